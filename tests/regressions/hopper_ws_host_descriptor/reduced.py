import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "tensordesc<fp16[128, 16]>", "x_1": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.full([128, 16], 0.0, tl.float32)
    v6 = v0
    for i1 in tl.range(0, 2, 1, warp_specialize=True):
        v3 = x_0.load([0, 0])
        v4 = tl.full([16, 16], 0.0, tl.float16)
        v5 = tl.dot(v3, v4)
        v6 = v5
    tl.make_tensor_descriptor(x_1, [128, 16], [16, 1], [128, 16]).store([0, 0], v6)


SPEC = "2e0f4d52:eJydkz1vEzEYx330RRVi6ICAT4GSRkKCgZFPUJYulnP3XGLh2Cfb10Sd0gkxIN0LRGJOLteWoBQ2tpNvpV-hX4QB7LyQVCwIL358j-3___n5uXfHx69en5zc99AbkBwYQi9_Dh5-LP04IC-eN95e8riH-0RGavfKhUqTDqjqwsW-Jqoqe2TAJXSqa-CkzQCHEQ5jRQWvvyrCqaZngMUpyJCJvikCaMedKvc8D-VJPrrwBbdXcp1mKJuEUeso-zE8TM6LU8JiGDeeNobJaBwKmWb7m3yK3heS8A7k6J43tec19c1VBFJRpYFr80XGXNMeOLtSm9lmCdH2SkRmu6pvTIgIx1wKxnBIfC1k9T2gijDrHRPfx72YaYrbcRiCNGXIiLZ6Zu4AYRWBTwmz9dYzd8jBYNTvmdInUlII0DDNs8zLxrR1lGT3NvXko3kAypc0soqYCRKk2Y5LN58tcNyix6XguCuUrsu-pAvRwrqEVlX0LFz1AdkxIQMb_bLj0gHvWkKN6k_YrEoVEZ_yjldGJAhcUKguDTWaKuAKmt5ybtjPDhsqYeBoKuehVFpSazJ74rIQLRWnfldQH8wkIJpMQsqhYER2wDi7baKgXtduZgyI08TOJBpbB5MzkOJ8PMCNT9Ml0UXFNw8OzOKqus6dslV0U5VsN8vuis7hX70SCJve27DNdnbPP9uni-3TEQ3KDJN0b3S9xdu2gYQk3b9Fj9aUzZpyvcSbr-nm_w4X_QfcwxVcpzdft-lqo5lv-nax28z6dsIiDBXY9J23sP-ZFVs9xl30jnhzi3jr6OYA1csDdV1VSfIbDBjIpg=="
