import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"x_0": "tensordesc<u8[4, 64]>", "x_1": "*u8", "x_2": "*fp64", "n0_3": "i32", "x_3": "*fp64", "n0_4": "i32", "x_4": "*fp64", "x_5": "*i32", "stop_6": "i32", "stop_7": "i32", "n1_8": "constexpr", "x_8": "*u32", "x_9": "*i1", "n2_10": "i32", "x_10": "*fp64", "y_10": "*fp64", "n0_11": "i32", "n1_11": "i32", "x_11": "*fp32", "x_12": "*fp64"}
CONSTEXPRS = {"n1_8": 1}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "x_8": {"tt.divisibility": 16}, "x_9": {"tt.divisibility": 16}, "x_10": {"tt.divisibility": 16}, "y_10": {"tt.divisibility": 16}, "n1_11": {"tt.divisibility": 16}, "x_11": {"tt.divisibility": 16}, "x_12": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 3, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def combine_and(a, b):
    return a & b


@triton.jit
def combine_sum_min(a, a2, b, b2):
    return a + b, tl.minimum(a2, b2).to(a2.dtype)


@triton.jit
def combine_min_or(a, a2, b, b2):
    return tl.minimum(a, b).to(a.dtype), a2 | b2


@triton.jit
def kernel(x_0, x_1, x_2, n0_3, x_3, n0_4, x_4, x_5, stop_6, stop_7, n1_8, x_8, x_9, n2_10, x_10, y_10, n0_11, n1_11, x_11, x_12):
    v0 = x_0.load([0, 0])
    v1 = tl.reduce(v0, 0, combine_and)
    offsets0 = tl.program_id(0) * 64 + (tl.arange(0, 64) * 7 & 63)
    tl.store(x_1 + offsets0, v1, eviction_policy="evict_first")
    offsets1 = tl.minimum(tl.arange(0, 4), 2 - 1)
    v2 = tl.load(x_2 + tl.program_id(0) * 15 + tl.arange(0, 4)[:, None, None] * 7 + tl.arange(0, 2)[None, :, None] * 3 + offsets1[None, None, :], tl.arange(0, 4)[:, None, None] < 2, 3.0)
    v3, v4 = tl.reduce((v2, v2), 0, combine_sum_min)
    offsets2 = tl.program_id(0) * 4 + tl.arange(0, 4)
    tl.store(x_3 + tl.arange(0, 2)[:, None] * 12 + offsets2[None, :], v3, tl.arange(0, 2)[:, None] < n0_3)
    offsets3 = tl.program_id(0) * 2 + tl.arange(0, 2)
    v5 = tl.load(x_4 + offsets3[:, None] * 17 + tl.arange(0, 1)[None, :], offsets3[:, None] < n0_4, -2.5)
    v6 = tl.broadcast_to(v5, [2, 32])
    v7 = tl.expand_dims(v6, 1)
    v8 = tl.sum(v7, 1, False, dtype=tl.float64)
    offsets4 = tl.program_id(0) * 32 + tl.arange(0, 32)
    v9 = tl.load(x_5 + tl.arange(0, 2)[:, None] * 3 + offsets4[None, :] * 6)
    v10 = tl.gather(v8, v9 & 1, 0)
    v33 = v10
    for i11 in tl.range(0, stop_6, 1, num_stages=2, flatten=True):
        index5 = tl.arange(0, 2)
        v13 = tl.broadcast_to(index5[:, None].to(tl.uint32), [2, 4])
        v19 = v13
        offsets6 = (2 + tl.arange(0, 2)).to(tl.int64)
        offsets7 = (tl.arange(0, 1)).to(tl.int64)
        address8 = x_8 + offsets6[:, None] + offsets7[None, :]
        for i14 in tl.range(1, stop_7, 1, flatten=True):
            v16 = tl.load(address8, offsets7[None, :] < n1_8, 0)
            v17 = v16 % 2
            v18 = tl.broadcast_to(v17, [2, 4])
            v19 = v18
            address8 = address8 + 2
        v20 = tl.load(x_9 + tl.program_id(0) + i11 * 3)
        if v20:
            offsets10 = i11 * 32 + tl.arange(0, 32)
            address9 = x_10 + tl.arange(0, 2)[:, None, None] * 120 + tl.arange(0, 4)[None, :, None] * 240 + offsets10[None, None, :]
        else:
            offsets11 = i11 * 32 + tl.arange(0, 32)
            address9 = y_10 + tl.arange(0, 2)[:, None, None] * 120 + tl.arange(0, 4)[None, :, None] * 240 + offsets11[None, None, :]
        offsets12 = i11 * 32 + tl.arange(0, 32)
        v21 = tl.load(address9, offsets12[None, None, :] < n2_10, -0.0)
        v22 = tl.expand_dims(v19, 2)
        v23 = tl.broadcast_to(v22, [2, 4, 32])
        v24, v25 = tl.reduce((v21, v23), 1, combine_min_or)
        offsets13 = tl.minimum(tl.program_id(0) * 2 + tl.arange(0, 2), n0_11 - 1)
        v26 = tl.load(x_11 + i11 * 416 + offsets13[:, None] * 80 + tl.arange(0, 32)[None, :] * 2, tl.arange(0, 32)[None, :] < n1_11, 0.0, cache_modifier=".cg")
        v27 = tl.where((v26 > -128.0) & (v26 < 128.0), v26, 0.0).to(tl.int8)
        v28 = tl.where((v24 > -32768.0) & (v24 < 32768.0), v24, 0.0).to(tl.int16)
        v29 = v27 * v28
        v30 = i11.to(tl.float64)
        v31 = v29.to(tl.float64)
        v32 = v30 + v31
        v33 = v32
    v34 = v10 + v33
    offsets14 = tl.program_id(0) * 2 + tl.arange(0, 2)
    tl.store(x_12 + offsets14[:, None] * 48 + tl.arange(0, 32)[None, :], v34)


SPEC = "bbe0bc29:eJy9WEuP28YdH1LyeuM4jZ3EievYsZwilwQxJO3GcXvaU889pJdc2FlyJBHmCzOkV_Jp7aSHAi0gUmsDuTS19dq1HWwbFCh6Y8mr9yv4GvTWb-D-h-SQ1ErrfTgJFliOqCFn5vf4P_SnL7747e-__PKMhG4RahEDoU_-89_r97dVT8O_aTTrf96xPFPZwNRh1cd8yFzcJqyyzceqi1k4NXHXoqQd_p1YeN0gSstRWh7TbSv-B8OW7up3iGLfJrRl2BvRWCPrXjscqoYa7jC1Q7RV_uz32bOUtAyiukrLvRP-U7eYSz2TWC524XWKaWsk_FfLgbcqHduEP-p0dFVRMXNZOKhI0t4P3w763z7Y1QhTqe64NlUMG2t-gIJH3s2gutZ_ji5Mbf44c-PpBtVdl1jRmNoGqYdjE7bJBgihEe7C4MWLFzt84x1stethPmyEU-ZgVbfa0tTBmgYDNGYdveWiCSMWIw0pvdalMaBFXTQlXVjGZbCBKRxJh-0Fa_xL4iTLTdSOraskGmnYxaOWbpGxgWmbRE8Ngvn7Fb4fNITVRncIte8Ou0r9m8m612oRCgfbk1CUPBbHA1gD3g3_w_6Dx5RonkoUbAEEEofAX_PRVzu3CHEUTTdZBAfVGazvMdc2o83-A9iUTUnfl56jywKfOMUHZfisCXzQDD5jm2qE-ugQcOZA8Z-FAhS_hMku9SxXN4mSTYvzG9nk6OkGXBS71WLEZdEMhqAyWCoFMd7xLGzobYto0RQzBoJi0a7bobbX7ii65ZI2odGkw0datM06gKpBtHiajU5_p9qm48GXionZrWjEZz4ht3UuU50yl7PRKLHxLIzT9eMoBBJGqQLlYNRybqwOqnIVRPirfdobrWPY78v0J5f0lw-bcor6AEnyHO7SDO5N6RBxDmRZFkQMTlcEFW_OUxH9PFSMqL3BojHR2oAPhz4ZNseqgU1nESkheMAworHtdgh9uMJ5aQpeEvA_jcrEPMnc4WCdBkEl5SeQq0G1GMry13NuGSesD2H3gKRqW9rQ1K2SdSrP0dV91pEyaquCWqlMLSpRm_IZIOnEMUY-m8eYs6_gp23Pyng4kM7oZM4qU7qQxnsjq66sbE2YimEdOR7qK03gcmWGy4vCZHHJZKcEcxJ47No-j4n4JS-MX0cj4dwRSViSchLO_wQkMBMbxklImPPUoT4afdq8_lnCyKpgZEkwsjrDyO0o3VfKyM46BUp4avaDJUFLzT-1CU55QroO5KTEVH5wOouMslTzl-4lHgP0epZt9cxws8hicDQ_WC5edXrOmpJIZOLxseb2HLKZ6-O1gO8cHgZ5XNknD-HR2kKPhvPykPJUVzko1QmZzHn0D7k8Kks_Us4r1Q0nibMLhcBD6GeCZA7dnryWVRpJCJ20MdeIH5zJaQmWX7ubxkmAfdiy4ctrBWdn_jKmgCEZoKr02CGU6YyfNPquOCgAFT0tPhKn_Ml24sITpXpU_t6wbUfxLKDSUFpYhVAc_lvTGejR3lCwqiqmZ7i6kh4lmrYMnMTnXV7aKswhqg6I3YGSiz_ES1FDV0FIKqZUJxq6O-GLKzeEB6qJB_xBELyeaKofnM1P-dcHY93SSNcP3giGHtdbtf_HrNJKqUOP13uKQ-02xbAGJQ7BLqg3O1cO3Nvicf8NgZsEuIEWYOzBLk6EW1zCLfyZcPs8xy0SuP0iw-1NcciBcOm57A4P4h_NFen8spJeVrOQfh-8g-TEtfehaHqBFvoWvXpuXS7CupSF9WTt4zo3Pm5gh5aFV4g5rvGxQn3jaKH-YR3ifEO5KbiSRJy_mYcA4GV5JsxPoClT1nt-cF6Q5p-7NzV0l1BsyNt2S0l0yzVdzghv5co-DwnBf0tQ_07wSG_0gfdLCwvkhPtSrbyFRLG8xXlPCe4fSO8-OvuCzH5K5ZaEUOW4TB4pBmf0xYK-l0TlA-Pwr_MWQ2-cLQfhDLoLIo1Wa_47z9HHi40jF8DVcuDkxXmuaDOWszZDQvNtBlrYZhyY-2B_3bzN6D77X2ajrRO4aL48infSq4JdlBCy7dhMd_XbCyrWCf9e6eUzpskMpRc9yefAh114IRwEJK5sgEVIyYrHcWDzqMVW_Xr9q7HVVBp14cJu4sIR9Jj1mXJrrxJG-ea5GUe9Q6fsL73eTWwIlEj-22nlJZcrr7Jj3xNTa_67SQ030z1dLPL_LzNr14IL781XaFnzBB1T1jw9smlRn13irxEF2v7Qj-btL-f2RzPNsvSyqC8ft5g_Vcuj_u_kQq570t9-6qZqf9g_ZoWftsqHpIDhdbU9mwVAgHWl0RACPJUIcAyZobhXy0XZKCkO6sOlzWimL0vF8z6E9Zu8_rvEpZPdvAwFQOMGv3uR3x2bepeABq6I28H7l6F66JnrtvHw4-KxD1Kp9f3XS--6WpSYV_jtITDsB7VClR9cvVtStl_LZnxYzDhzrTwj7-Y_LHUK8VEayQWdwqs0koX26i9pJE_8k8xJe_jFaYoLYvYnlz2pXm7U-_8H8x7OXQ=="
