import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "x_1": "*fp32", "x_2": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 2, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 16}


@triton.jit
def combine_min(a, b):
    return tl.minimum(a, b).to(a.dtype)


@triton.jit
def kernel(stop_0, x_1, x_2):
    v0 = tl.full([8], 0.0, tl.float32)
    v6 = v0
    address0 = x_1 + tl.arange(0, 8)[:, None] * 128 + tl.arange(0, 128)[None, :]
    for i1 in tl.range(0, stop_0, 1, num_stages=3, flatten=True, warp_specialize=True):
        v3 = tl.load(address0)
        v4 = tl.reduce(v3, 1, combine_min)
        v5 = tl.minimum(v6, v4, tl.PropagateNan.ALL)
        v6 = v5
        address0 = address0 + 1024
    tl.store(x_2 + tl.arange(0, 8), v6)


SPEC = "a110320d:eJylkr1u1EAQx9f5QCcqaGngCdAlEQU8AE8ATZrVxh7bq9i71n7kTlSJqFIgnX1wEnXO5yRKFIho6Cy7TWq61LwFzJ5zSRBCKdhmZ707_s_8f7P_5s3rt5ubDz2yDUpAQshP-ph8Oo559ioKhy9f9PePhE3pgKlM945dqA2LQC99AcG2EqBhRkOruRTtV80EN_wdULkDKkzkoCkD2LJRfTJgO6BpBoqCrb-lzCg-pFxoo6iQYjvg6aNzlmAGDROrYxqAkCqtT7UfQ2BRJebC1GPP8y5_XIxH48mhLzGbCZMXpJiG2cZ63hvtlTsssXDQf97fHU0OQqny4sHiNicfSsVEBGPS846xFM21AWGaU2WF4Sm4xpRpTm6PkN09yaw9tMIVAkFzx4nl80TKjFqhZJLQkPlGqvp7wHXXEPN9mtrEcLplwxBUU4UJM6jcnjlTqc7A5yxB29oTl-Q8TbifNpXPlOIQkL2ZE6f9jzPts4SpXnvAsaNxUXiFi0bF0qLJ8WSaSBbkxXL3pehd7I6uyNNqoLjTbEosEjamW0xDmSIm_ZHgmrIhRr9wHTl0MdrUr2_CtbqUKgBVEK_SGfO5iLwqY0GAASl1zENDZhqEhjWv2_teOTeTVDB0HmtXR4W0eQC6uNh115DNtS9XyNnC4-vHzdmt6fOM5mSAG5VhqAGvZ34suQ_NNGCGlTpFn0u0JYLmyAp0MhIIqJKCui5vbGwrprVN8W9nJlbSRjF1KCMkMruGOlVyoJtTX6aZxTNNmd5upvPR2zsY0rXPsw7h3NrLZ6TpxNu2rkeTY4WT6gNNuciLlZupW35_tA2QURxx3aDPXHsz3yLQtMUZrfA1T22aF6uLjGJpZe80UzJjETNABRP4MF-doGVSwSh_cEWeLHC2HcPxAuH4T4IdtpzcQ-0vWnlvwSq_JuUU_g9T4JQ6TO1dTPdCOdQxmp5g9E8w63-A6bWdWNsgltFvzTwnUg=="
