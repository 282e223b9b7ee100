import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"stop_0": "i32", "x_1": "*fp32", "x_2": "*u32", "n0_3": "i32", "x_3": "*fp32", "x_4": "*i32", "x_5": "*fp8e4b8", "x_6": "*fp8e4b8", "x_7": "*fp32", "x_8": "*fp32"}
ATTRS = {"x_1": {"tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_6": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_7": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_8": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "num_stages": 3, "enable_fp_fusion": False, "waves_per_eu": 2}


@triton.jit
def combine_min(a, b):
    return tl.minimum(a, b).to(a.dtype)


@triton.jit
def kernel(stop_0, x_1, x_2, n0_3, x_3, x_4, x_5, x_6, x_7, x_8):
    for i0 in tl.range(0, stop_0, 2, num_stages=4, loop_unroll_factor=3, disable_licm=True):
        tl.assume(tl.program_id(0) >= 0)
        v1 = tl.load(x_1 + tl.program_id(0) * 3 + i0 * 6 + tl.arange(0, 2))
        offsets0 = (tl.program_id(2) * 2 + tl.arange(0, 2)).to(tl.int64)
        v2 = tl.load(x_2 + offsets0, offsets0 < 3, 0)
        v3 = v2.to(tl.float32, bitcast=True)
        offsets1 = tl.program_id(2) * 2 + tl.arange(0, 2)
        v4 = tl.load(x_3 + 33 + i0 * 33 + offsets1 * -1, offsets1 < n0_3, v3)
        v5 = tl.reduce(tl.cat(v1, v4, can_reorder=True), None, combine_min)
        v6 = tl.sqrt_rn(tl.abs(v5))
        v7 = v6.to(tl.int32, bitcast=True)
        tl.store(x_4 + tl.program_id(0) * 2 + tl.program_id(2) * 4 + i0 * 8, v7)
    v8 = tl.load(x_5)
    v9 = v8.to(tl.int8, bitcast=True)
    v10 = v9.to(tl.float8e4b8, bitcast=True)
    v11 = tl.broadcast_to(v10, [16])
    tl.make_tensor_descriptor(x_6 + tl.program_id(0) * 16 + tl.program_id(2) * 32, [16], [1], [16]).store([0], v11)
    v12 = tl.load(x_7 + tl.arange(0, 1), cache_modifier=".cv")
    v13 = tl.expand_dims(v12, 0)
    offsets2 = tl.program_id(0) + tl.program_id(2) * 2 + tl.arange(0, 1)
    tl.store(x_8 + tl.arange(0, 1)[:, None] + offsets2[None, :], v13)


SPEC = "3503c045:eJy1lk1v3EQYx8fepE3TVsoJIYEKgQsntHkBAgfEiU9QLr2MZu3xehR7xszY2RWnpjfKxfaGih7LvjgpGyVUXLit7Ct8hVz4Dkicwoy93tckm9BiadePPbZn_Pv_n-fx9w8ffv3No0erGtjFnGIHgL__CZ7--NIm3hd1q_n59ubTIxq4sIG4J1ZeqlD4qI5F5RRTVHMwtDxoBYIwmv4qECU--Q5Dtoe55bDGoGviWlAf9BtoDwvoYQ5xoP_mIp-TJiRU-BxSRndN4g66ux4ydgevkCNvhJYTCBuamDLuDo6FYWMzkJPZhPqDlq7pf375ohU-f9a2GA_DH7oc0TpugWX9mAfUJy5Wq-R-2h8fYm_yiHnZYUDV47CZTrzW0iuHMQ8GlDPHgRYyfMYrv5tEFMtChgHdwPEJrAWWhXmaWA7yfUzTE0UICg8bBDmSQdpXNylADjHcbL-n5oTVg54wkIP4ctYmW5tRK4pBrKLwp2cdhyEzirW4Y3lySA_PwHtJg5P88V25Hlzt1JDAebg5yHdbxRlXAhcHQG4d1JTRudyOlAi25FIddBk3MY9AIiRiQuta4iHTVEFX2MTyQU9gKnBVHipqIMFNOacvIj2RChETi0gNYU8cVAC4dVJiHF6WnYy55len_YbcQWZZAvsi7Rk2IwZOOybyUcciFHclgTpOjwIqWdUpNrOEUaheJU0MxDmRoiRIiMDF8um-zVlQt6ESqy6Z94aydThriPTYYK4XyGPoIrGbdnKL7LebcON5rxAp5_kgzWdOs8EgLFHrcTsYkv5ghnSBdxMUlAcjwvqIMJggrF1KGCwgXJkjrFScJZzOEs6mCGdThLvClWYtEGdjxOnliNMFiLvYrEvzKb4X0pZkHSftMt_G_EVVsd8s2SvAlbRYUpYq9kmN-AYSfhRXSqdH-uPHI1GWRmcrZ-DDK2WZNv_F0vy1SBptKM15Ic36SJr1kTTnY2nWb2r-cZW5Rhr83xplifqHyAdPOrQKt8pqtJ5XI6nb1lTO_NErkibLk-aUyxpsYMhxThRLrZYLrcJYW3pyKGetyYt52yW0bzBqIAlI_kQmxU3Et9yHnEbxreE90bISfeyG20UdjG6p0xI44ziMbp-Bd0oLZHM1cBxeUQcL_cNSfn02M2cyMixVD4ei62Bp5Yb5OC217IHSX6-Xj5cWue1Rokl4H2XFXHmijRJqJU4sbwdv13ZCWejevjijhhWuVaJrzZObq2kLyLUuKGRvoFX8F0qflJRKEtqksccevBP_THbCaGXamatjgNEdNXRU45JsMXh3NBitRatq9FS-lsGJJx0Mhza-ewbeUnLbTPjpIj_PCzHRym_cYNZmG0xrDbz_WrJM-jntOxipZUC1VqBYfzrL-qvSlZOt996wymvSku9e35LX-ahZRESbI3Ido16Z4RMd93pOXfwJ0_7Y2FM4P5uqyFrZSnOWv-Cmh6gJ5eeziOL7BdJY06J7-5IYEWCikt4_Aw9mnKcVnLUhZw3oBWftXJvgPAo3hshjbTHzYr8xy172iRK-XOYbKhNTfrwR_UNhS7SOjC6tHDtT-JcmrRz-C9kZ444="
