import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"n1_0": "i32", "x_0": "*fp16", "stop_1": "i32", "n0_2": "i32", "x_2": "*fp16"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "n0_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 1, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(n1_0, x_0, stop_1, n0_2, x_2):
    v0 = tl.make_tensor_descriptor(x_0, [64, n1_0], [16, 1], [64, 16], padding_option="nan").load([0, 0])
    v7 = v0
    for i1 in tl.range(0, stop_1, 1, num_stages=2, warp_specialize=True):
        v3 = tl.broadcast_to(i1, [16, 16])
        v4 = v3.to(tl.float16)
        v5 = tl.dot(v7, v4, out_dtype=tl.float16)
        v6 = v7 + v5
        v7 = v6
    tl.atomic_add(x_2 + tl.arange(0, 64)[:, None] * 16 + tl.arange(0, 16)[None, :], v7, tl.arange(0, 64)[:, None] < n0_2, sem="acq_rel", scope="gpu")


SPEC = "7789fd65:eJy1VMFu3DYQpZx1AhQ57LXopZ-gdYseevKpX5BeciFoaiQRkUiWpGInJ7u3Ai2w0iYL9FZAq9Wu68BtUCDITZDO-YX8ijtc766NnIIChQ4aDt8M38w88pcnT3748enTLwLyDIyEjJCvLg_V6xUvIvb9JAx_Xcsip6fMaDu69KZ1LAEbrLzNHbNdm7MzaSDp_gLJTjKgsaZxYYWSw9-WSeHES6DqOZg4U6d9E8FJkXQ1z3i3tjyF6Fsf-3YbayDOgDsau5fdP0JaZ4ocpGMO09FcRdC9izVmpanK8TM6FZxyZp3tZgdB8EH9MZvO5tcRWG6EdsrQTLGorEi1iPXku-p4PP1IvmyVT2Bd354a4RzIvjEqg7BrciRqZ4SQBTtD4-bmZu2pp0wmYbc3J6PWasaFTIJWsyhCgzQ2FbEjSwvSwiS4_YdBg_0yjrRwhsc4Wx0_brEogQSrsd8EvTnu2hTSiRzoFjfsHVt0f3WKP6ri2IKz_aqQqZAOon7JUyU49IuIObbSymLDn0OTMZNAf5UB8-yor4bUyLWWTP68kBMavlpazhD2eKjFN0f1GQ1_X54UcQxm06oPI9Lv0w1D103ndaxMWT3at7IkvzUG2wEzMgouNRgrrGffv7kjj8X3V3dL0PdXSg_7QoZ76jp4mymlaSFxKhmNGcdBdu8jYVmGGqKMc5oXmRP0lm_fxhnbjPHaC5VaDVywDHU3XPkgL6xM8LxvOTNGQEQulv5wOtn1YNT7HpSzqgoqb02rg32Vr-brE4Mi8iorqweb_Wo8LoPz8-l8cesdbdHofuDddaTQe7jPUR2MLv5E2gXSZg6n6TEonLJ6eA9zeNHaF1LJF3l3Pi0fzi-ZUznqG4HT8tFH8vVOrsPnyJXcybVrlInAVCT477od_5-6bbcj28p2XUgcXyIR1jJr8Qmw_bVLjSqSlPrwBIe-3CZa2RRVkKHVQJRAuMiZffaGq1wXuE39qq8t5C3jP-H7kjWWKw11ogu8ByE92mngeHcPjj69B8OO3uYaTP8FGOdCQA=="
