import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "*u8", "stride0_1": "i32", "stride1_1": "i32", "x_1": "*u8", "x_2": "*u8", "x_3": "*u8", "stride1_4": "i32", "x_4": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "stride1_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "waves_per_eu": 2}


@triton.jit
def kernel(x_0, stride0_1, stride1_1, x_1, x_2, x_3, stride1_4, x_4):
    v0 = tl.full([128, 128], 0.0, tl.float32)
    v9 = v0
    for i1 in tl.range(0, 4, 1, num_stages=2):
        v3 = tl.load(x_0 + i1 * 8192 + tl.arange(0, 64)[:, None] * 128 + tl.arange(0, 128)[None, :])
        tl.assume(stride0_1 > 0)
        tl.assume(stride1_1 >= 0)
        tl.assume(tl.program_id(0) >= 0)
        offsets0 = tl.program_id(0) * 128 + i1 * 256 + tl.arange(0, 128)
        v4 = tl.load(x_1 + offsets0[:, None] * stride0_1 + tl.arange(0, 64)[None, :] * stride1_1, tl.arange(0, 64)[None, :] < 64, 0)
        offsets1 = tl.max_contiguous(tl.multiple_of(i1 * 128 + tl.arange(0, 128), 128), 128)
        offsets2 = tl.max_contiguous(tl.multiple_of(tl.program_id(1) * 4 + tl.arange(0, 4), 4), 4)
        v5 = tl.load(x_2 + tl.program_id(0) * 4240 + offsets1[:, None] + offsets2[None, :] * 528)
        v6 = tl.load(x_3 + tl.program_id(0) * 641 + tl.program_id(1) * 1282 + i1 * 2564 + tl.arange(0, 128)[:, None] * 5 + tl.arange(0, 4)[None, :])
        v7 = tl.dot_scaled(v3, v5, "e2m1", v4, v6, "e2m1", None, lhs_k_pack=False, rhs_k_pack=False)
        v8 = v9 + v7
        v9 = v8
    v10 = tl.full([128, 128], 0.0, tl.float32)
    v11 = tl.maximum(v9, v10)
    offsets3 = tl.program_id(0) * 128 + tl.program_id(1) * 256 + tl.arange(0, 128)
    tl.store(x_4 + offsets3[:, None] + tl.arange(0, 128)[None, :] * stride1_4, v11, tl.arange(0, 128)[None, :] < 128)


SPEC = "217db443:eJzNlj1v20YYx4-0nDjO4rVTnaFAp0KyU6Dt5KmfIF2yHM7kUTyYvCPujpbQiW6noB0kyjFQoEsjybJcG06DLt0EcpX6EfIF-iHchxQlUbYMO0iHcrkj7-W5-_-eF7568eLb716-3DTQAZWcegh9-uYT9_W5y4Jv6k7z6y-rr4Y89HGDyEBtnGddpUmdqtFbysm-R7ETYCdUTPD0D0U40-x7isUhlY4nGqO-TffD-uiiQQ6pwgGVmIbmnz7RkjUx40pLzAU_sJk_ekc8WIEdL1QutikX0h9dKsuldghWXMb1qGOaxuSfXzut1ydnloDVhOt2jOKeE-zuxONoHLWO-ofEC2m3-kU1ap10HSHb8ZPShDb6uS8Jr9MOqhjncCDFlKZcJ5cy5Jr5NLue1MnF4pUG5TcRJCUVzHeeEAEOuRSehx1iaSFHf9lMTS9DLAv7oacZ3g8dh8pk4HhEg73kKhMUq4BajHggWXKRLcr09JjlJwOLSMmojaJ2J46NuMt2d1qxWbrIyUnPE8Rux2vxm_CreA_u_h49GzQky_fvw4FodZQ3tWmz29snivZ9gKOOETw90oTeNTzDDJgLslRH8y6sEtKmMkbGQAXEYrxuDAJi29BBfeUyR6NTRbmiNWPaVo1-Lh4a0GamqcpONQDGzKYKDp0N0yC3PdlGVzNNi8np1ULkfEVy0YAGC8dRVKvk1HIFs2jSs4km4FdgsO8RWafJMOSgYZ1TOxkIjrNbzgVMBkSp0IfdrrQrRVh3we00rQOL08ynYEZPioZKLi3hByG8Y5-og6SXO9xRt4mrv5xO4YHMkwglU9NpOhq1ZggqOYJxtAcIPruBAC0hQIX84wg0MAoC6PoarSSAHkwA3UVgUkF7cwR7aEHglv7JTf3TZf3PQj4VLP0gEuktEuk9JPrUrtNaL8OwEkrPYZ6X9IV2qfyt-uNwetwqrh2fKovAQfaSLFyK77XFd5R_B6S1EtK_kYFWQl0voFZWxNU0knKwxjJYVEHjqAgs4w6ss8Ay0C2sW0tYq8YswG5hNdHGHKsxMbcKsJOt1gq0HxRaQ9oMBM-WTaGmHxde6T3htVMOr2fbycJ8mpRoPHoYjUX3P8x2xgOzHZxuzmR9luwm5tFk3USTzcr_icp9SW-3TOXzrVtUzm2hcRZVFNg8LpWl47XK-qOfIJwC7Y6jrueqHt3xa2-hg0HWAwU1UQql0q6cDcmbQ8Nscr55ejHvYqLNoVwMyNLA2u9QaEMotETDnYcOURoupN0k-wUAhu14o3TE2HwcRa32RvkfYvPuf4iBT5rMD_12_LS8yZPNo8tAioDUwSjmhGfGgLmQtNV--h5tz5w0XaoDRZ7ojCNI_1Of7CC02iXR3XkCPTxPlEowJIqiAnQ-pgDcXYqXvPJeHzxTLvgYuNC9Kf-HeTJ_PkvmcJW0SOfPZ86a48kTelok9MxZW_8C8TrToA=="
