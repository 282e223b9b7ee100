import triton
import triton.language as tl

TARGET = "cuda:80"
SIGNATURE = {"stride0_0": "i32", "x_0": "*i32", "n1_1": "i32", "x_1": "*u32", "x_2": "*fp32", "x_3": "*fp32", "x_4": "*fp32", "x_5": "*fp8e4b15", "x_6": "*fp32", "x_7": "*i1", "x_8": "*fp32", "y_8": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}, "x_8": {"tt.divisibility": 16}, "y_8": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 3, "enable_fp_fusion": True}


@triton.jit
def kernel(stride0_0, x_0, n1_1, x_1, x_2, x_3, x_4, x_5, x_6, x_7, x_8, y_8):
    tl.assume(stride0_0 > 0)
    tl.assume(tl.program_id(0) >= 0)
    v0 = tl.load(x_0 + tl.arange(0, 2)[:, None] * stride0_0 + tl.arange(0, 2)[None, :])
    v1 = v0.to(tl.uint32)
    tl.atomic_min(x_1 + tl.arange(0, 2)[:, None] + tl.arange(0, 2)[None, :], v1, tl.arange(0, 2)[None, :] < n1_1, sem="acq_rel", scope="sys")
    v2 = tl.load(x_2 + 4)
    v3 = tl.load(x_3)
    v4 = tl.load(x_4)
    v5 = tl.join(v3, v4)
    v6 = tl.min(v5, 0)
    v7 = tl.div_rn(v2, v6)
    v8 = v7.to(tl.float8e4b15)
    tl.store(x_5, v8)
    v9 = tl.load(x_6 + tl.arange(0, 2))
    tl.assume(tl.program_id(0) >= 0)
    v10 = tl.load(x_7)
    if v10:
        address0 = x_8 + tl.arange(0, 2) * 2
    else:
        address0 = y_8 + tl.arange(0, 2) * 2
    tl.store((address0).to(tl.int64).to(tl.pointer_type(tl.float32)), v9, cache_modifier=".cs")


SPEC = "c54622f4:eJzNls9u40Qcx20n3T89cUAckBBIe2eTdhcqHoAnWC57GU3sn52h9tjM2E3DabdCSNxsFyrtZQ_EiZNdUOENrPEZiSeoeAuOZRzboUnrNLsbIU4e-zfzm_Hn-_szPzx58uVXT5_uqsohMAq2ojx88ODPn1I9MPAXB53vZzRw0AAzj7dfFUPuYwt4K3XwMWVgZb8BxT0bkOkhM-DEpfnvHFPik28BuUfATNsdZGMDeoGVnaqq-sdff5-GL88S28VGFCvxiOzvxZoWXigfpQNGfB-oGDtyJT9VFCXBx3JweXk5K3z1MbU62WLYzcYuM4DFippyD-uEWmrqYcOQA2XM-8T0lQkHyqGrls-OOpbnZ76SwrHcyOdy55T7jBggh4URvPm-5yygPnEAVfPE4kM1O_9lIB_INU0O0jwNaJ9QHwwx0fsu0UEkBvbxmDvYtsc2ZhaIWUCxTSwqJ6WY88CRXs79PnMDq4-KxRYwMancJMwdcPGr7jpeIN-Rg_mhSApjdjIrz9BBnR8nXMfSu5YXGEfHqPNi0gtME1jx3hbl_nmeZeFZomPuR7Eaj4I58Uh59iw8e4V91yE6cggNI_VC-bgWId9UBHULIqgLEdQ1IuSrIogGEfIlERKTUCg1yP_VIK81EI0aTHlfsrTlaAyGBd2kEGFFkhEHJ8X6N4iBPea668GID_lJQruoW6ujikqd7kIdKYGWzw8mxFycMh20ODG9_b1QZsMH67KhRB42AW-XgNs14LDGG7493A2QimakNwbyc4lkr0Yy__EdMfecX2XS2g4TZSXo3opJvobJ1HO5LHtH2-Gyv8RFFQvvS2za_yM26-Jlu2we3cLma5fQKN4p2URa3GrPKx0DI9ChqHRRfKcCF-18N5UVEhWgxOwQwEMGcbiQ5AhXJnrAZXkUcvXEIEeIyZV3q5WxdqfwWlXVe_HU9A7gUa_7OIzuPp_KP6EF4ExOkQxdBmF074pIN1XXFZFa_7VIsknL6tzcrN5Aoce1Qgsqrbx0X_WiMnzv1xLJ-P1ww-5fUoqUW5rNtSYTLRp99A4tphHYZiG9QXcv8H22FOCaqNBdzfzd-GfSfdO830ZI3XYTarz_3ETo-v2nkcnnNRP53636YjMnUuVXfH_3Qvlkw-vLahRpNZn3No4i7Z2jKJ-VT4R9dW0GTgojGpbmdG5Gw_z1YgIainPpSh4Z9YZo0AcGInXlC-bQHI359XvOTfRHn-r8RApwsBSU71_J59GwyVjoE_4DKwyMDg=="
