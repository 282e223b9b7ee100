import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "x_1": "*i32", "stop_2": "i32", "step_3": "i32", "stop_3": "i32", "x_4": "*i32", "x_5": "tensordesc<fp8e5[16]>", "n0_6": "i32", "x_6": "*fp8e5", "x_7": "*i32"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, x_1, stop_2, step_3, stop_3, x_4, x_5, n0_6, x_6, x_7):
    for i0 in tl.range(0, stop_0, 1, num_stages=3):
        tl.store(x_1 + 4 + i0, i0, eviction_policy="evict_last")
    for i1 in tl.range(0, stop_2, 1, loop_unroll_factor=2):
        for i2_constant in tl.static_range(0, 3, 1):
            i2 = i2_constant
            v7 = i1
            address0 = x_4 + 4 + i1 + i2 * 4 + 3 * 12
            for i3 in tl.range(3, stop_3, step_3, num_stages=3):
                v5 = tl.atomic_add(address0, i2, sem="relaxed")
                v6 = x_5.load([0])
                offsets1 = i2 * 16 + tl.arange(0, 16)
                tl.store(x_6 + i1 * 31 + i3 * 124 + offsets1, v6, offsets1 < n0_6)
                v7 = v5
                address0 = address0 + step_3 * 12
            tl.store(x_7 + i1 + i2 * 4, v7)


SPEC = "db161629:eJy9lcFu20YQhndtOUGLAHVPRYuibt9Aie206AP0CZJLLos1uaQWIbnE7jI2gh4aX4oCDUBKsYCeJYq24MBtbz0UIJbnvEGhvkHRN3BnRdGSFalJACPUgSNpuTvzzf8Pf3rw4LuHjx59iNFjJiMWIPRF9edfJ6dO4tJv77bbP55FSUgOqYxVa2xDpanPVHlqY0dTVRYhPYok88tfWUQPAka8mHiJ4iIyvykacc2fMiKeMOkF4tDkLjtI_LKHMX71z9-9tNsfeEKm6c-5pJHPemgLj2MmFVeaRdq8lEmkecjssVKb8_lXFi9-E3F1mkQdHmnmmoU8N38PhIhJEkkRBMSjjhay_MPligaQDaGOQ8Ik0JwcJJ7HpCm8gGo42VzYkomKmcNpABWYc_uQLS_gTmiejeyZpP1ipBwaULlVDfjuvayXdVHXRmnWz2GFZGmGJujT4lByu22VQx5sd3hAFctDgKJeILiG9AiiS7hyIV0m00LF1OGRj4uYui4EKFcd7ulWPuXQKtiRxaNgoZbcZSrNLZHpbviiwTJbZC7mnKaLq_NDuBHheYrB3yOnI7jDzNClmkJ_IsgNSvKZOUsiKN6PgGkhImKzNoVDpeT2F6pUEjLYXnekSPwOsfR9gPjSEWGcQCdISNVjM7RtGbMn3NEkoEo_GxyRu7-MauIW1gdVfWpVlWWaLguidaOCKFcIYuPmBHGvEUTrShC4EURd13FT1yaGR6jmTvWDXbZRL6v9kHVvz57Cz2frNzEeQ_sgTmD7_-Uwr7y6TuQ9GKORBzoe2VTIbgMEG1tQTWnpx6zX7W7Oym_V915_TLUIuUNA_1l3a0ZjY4I-X-klG-7Nw_0Fh_URuvJY__LyBlxmd8StO8s-q5Z9Zt7dZ9VrPqve2mcDxcJCsgAKdXPliJiV1mp7i1bbm1nNWKv1LyBJR_IYek8CQQH0rW7uxd-w_Ww7naBPbDIdoXTVMDc187LmXd_2y7Wcz-zY74Bk2x-9xnq7Zo1GyubTxjVz1DDPcAM9w3PqcK2luALdecCoPYvYnNAATh4-ZVJYKvsNlbreL81sBJlehuGzDXSaAX5rgr5aLzq0WnDbCyDQAoiPa-1laJ341gLZWQVkB33_Rhkujfv5WLzxwT-abXyqOsA2gChnrs_aQ6vPVW-F8ngYtcn9ZhzsTIcmdOf-9e68wv8uviKyrave3J6gz940EKZNOZmL8-RtZgBawr88A06mM-Ad2Vfv5VU7df3Xi66_c-0Fm6b_ATl1cQg="
