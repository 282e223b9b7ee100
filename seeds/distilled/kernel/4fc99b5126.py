import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"x_0": "*u8", "n0_1": "i32", "x_1": "*u8", "x_2": "*u8", "x_3": "*u8", "stride0_4": "i32", "x_4": "*u8"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 2, "num_stages": 4, "enable_fp_fusion": False, "sanitize_overflow": False, "debug": True}


@triton.jit
def kernel(x_0, n0_1, x_1, x_2, x_3, stride0_4, x_4):
    v0 = tl.load(x_0 + tl.arange(0, 32) * 3)
    tl.assume(n0_1 > 0)
    tl.assume(tl.program_id(0) >= 0)
    offsets0 = tl.max_contiguous(tl.multiple_of(tl.program_id(0) * 32 + tl.arange(0, 32), 32), 32)
    tl.store(x_1 + offsets0, v0, offsets0 < n0_1)
    index1 = (tl.arange(0, 64)) // 8
    v1 = index1.to(tl.uint8)
    v2 = tl.load(x_2, cache_modifier=".cg")
    v3 = tl.minimum(v1, v2)
    v4 = tl.multiple_of(v3 * 64, [64])
    tl.store(x_3 + tl.program_id(0) * 258 + tl.arange(0, 64) * 2, v4, tl.arange(0, 64) < 129)
    offsets2 = tl.program_id(0) * 64 + tl.arange(0, 64)
    tl.store(x_4 + offsets2 * stride0_4, v3)


SPEC = "62b63794:eJytlD9v00AYh89JBsSAujEAov0CyGk7IKZObGxlgeF0iV_bp9hn685uAlOKxACTnUIFG6J20vSPCoidyF6pxCfoVynnOG7TkJBUMOWSu8v73vM--r3Z3Hz89NmzmwpqAGdgIfR86Vbj_aFJ3UeG3qpWVfVtn_k2bhLuitJBthQeMUBUvgAjNQuw7mLdF9RhyVdBGPXoS8DOFnDdcppJrEHNN9KjJtkCgV3gGPzBd5t4nLYwZcLjmDmsoVF7EDdcUm8MvhFLXsS65QsTa8Acbg-ORd0EzZfFTMq8wU5JUU4_PdkJPuxGlkO0sIM6n_2H4XJwhu70mpx6HrAk5o4F6iC2ZTNiByEUkZZcnJ-f97P2TMIMuetwDXiIekIWp8wo91yiaXKxFAuT6h7qCmACVCWWr-Ye6kFL_rcnwuWe7J1qIMKy3AJ3WOGE-8yjNuDRqeTih9Hh5KgpP7Cj6wLkdrduOrQOSaQRj8TClk-PLcINSPs-IxY1GGhJjwjh2_LuiWdyxzdMyc0DA3jSzWjIExF3miI5rju268vv2CaikURDVNt7Lax-7NZ8XQcuGblJXiZNBoNgV3bucAhCdIbuFdzSnBsacVsuuKFxbvcnuSkFNzSH28oFN2U2t3QOt32f5U9PrxLUspo5weSSYFoQTGcRTPeFKQlZkmUMmgFqlCGcCvRVxFRcfdcVdSLrrCR7dG1VMq6OMV5J80aSdMiYMg1aYUcZKroRvJY4qUDd_C3ooPYCu9wxOLGTHgcXiCduFINtB4Xgpex2IP2-vYDf-XCCmbOZmElQjCS4xkTS_2ryNNR7D-pGpu_qGFrlir49mzJq-3bYKedwO0qpLZkd2r7lUdfK2gs7lXwvLG93dVKXwm-0L82vnKG7E-ZHNSIl-ltq_PoxqX9pUf1_bl_4XxrRPlVK_5ocY96nU7yfnRyLe59NYm1sEqelSqH5lSgp_wm0iJKNqVEyO4LnsmwvksHzzF0gS66XxpdMpwdIP-9DxetFipSLFFkfB6y0R4CHsge_AcuEbe8="
