import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*i32", "x_1": "*i32", "x_2": "tensordesc<fp16[16, 16]>", "x_3": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2, x_3):
    v0 = tl.full([64, 16], 0.0, tl.float32)
    v7 = v0
    for i1 in tl.range(0, 2, 1, num_stages=2, warp_specialize=True):
        v3 = tl.load(x_0 + tl.arange(0, 16)[:, None] * 64 + tl.arange(0, 64)[None, :])
        tl.store(x_1 + i1 * 1024 + tl.arange(0, 16)[:, None] * 64 + tl.arange(0, 64)[None, :], v3)
        v4 = tl.full([64, 16], 0.0, tl.float16)
        v5 = x_2.load([0, 0])
        v6 = tl.dot(v4, v5)
        v7 = v6
    tl.store(x_3 + tl.arange(0, 64)[:, None] * 16 + tl.arange(0, 16)[None, :], v7)


SPEC = "5c183b0b:eJzNlD9v1DAUwJ3-oYjpNhYkvgG6ayUGpk58Ali6WG7ykrNI7Mh2ehVTOyEGpFwClZBY0F0uLbQ6YGOLnJkvwMBXgee79npVxUJBwkPyrGf7vfd7f14-efL46c7OHY88AyUgJuT7--rdm2M_C9ijXrf74kRkCR0wleq1D07UhkWgm2Mn-4bppk7YvlAQNZ9AsN0YaJjSMNNcivazZoIb_hyo3AMVxnJgqwB2s6gpPc8jZV4eHftS4JPCDAtSjMN0a7PY7uSH1R6LMxh1H3QP8qNRKNWw2Fioh-RVpZiIoCQr3gRvG-7bDykozbUBYeyZyoThCThnlbGnl1tIl3cytUsxrXyJpUxpJpSMYxoy30jVfA24ZjF6Tpnv0ySLDae7WRiCsnUYM4P27NThoToFn7MYo21P3SWHIuZ-YmufKcUhIAfDsii8YsS3NvNiZRHOm6NxLFkwLFZnqqKznf8g9-uB4rPXK3QHtpoqQYb6NcE1Zvso_cR14rj2EUW3WYi9ppIqAFUQr9Yp87mIvDplQYACqXSfh4ZMNAgNPW_-73rVDBSpYd_x0-hCrY3iAehi2ykhnVueXrA7P2inlzBnx-3pAH9UhqEGVE_8vuQ-2HHADKvPCVUxUxHYk0wgrUhAYGsp6C7TsEBla6Z1luB7U9NXMov6lAsDEVKf9J0U2LGSA23PfJmkGe5pwvQzO3bK5nC0T7tvJ_M0OaTf1oi9sN62TZMfYUxSQT5cXSLdzkmPnSf_A230-ka8sdXQ3N-hfaz7SDNG6bfEe1eI3ybt3P6c91Kbr7nC7z283uZTjMdXPMXM0HlDrJ8f7XSwI-46v_tSm_YGrfHnOeosctRZ7oirxHWCs-Kc-HXMpzEwZ5M6J8kIPRg_ByUdvM0LeLOAv3nEzt9q2xJNo0n8IsZRIJHgrcXoKNbWDz_iYMpwMDGDCTzIh7cWxb3xg9y7LO4ZpPKCUfkP63n7OqvypsPjt8X8N0p3a4n-bFos127-C7jwIWE="
