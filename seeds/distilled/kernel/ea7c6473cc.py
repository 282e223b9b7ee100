import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"stop_0": "i32", "n0_1": "i32", "x_1": "*i32", "n0_2": "constexpr", "n1_2": "i32", "x_2": "*fp16", "n0_3": "constexpr", "n2_3": "constexpr", "x_3": "*fp16", "x_4": "*fp32"}
CONSTEXPRS = {"n0_2": 1, "n0_3": 1, "n2_3": 1}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "kpack": 2}


@triton.jit
def kernel(stop_0, n0_1, x_1, n0_2, n1_2, x_2, n0_3, n2_3, x_3, x_4):
    v0 = tl.full([16, 32], 0.0, tl.float32)
    v12 = v0
    for i1 in range(3, stop_0, -1):
        v3 = tl.load(x_1 + tl.program_id(1) * 127 + tl.arange(0, 16), tl.arange(0, 16) < n0_1, 0)
        v4 = tl.reshape(v3, [16, 1])
        v5 = v4.to(tl.float16)
        v6 = tl.load(x_2 + tl.arange(0, 1)[:, None, None] * 62 + tl.arange(0, 32)[None, :, None] * 2 + tl.arange(0, 2)[None, None, :], (tl.arange(0, 1)[:, None, None] < n0_2) & (tl.arange(0, 32)[None, :, None] < n1_2), 0.0)
        tl.assume(n0_3 > 0)
        tl.assume(n2_3 > 0)
        tl.assume(tl.program_id(0) >= 0)
        v7 = tl.load(x_3 + tl.program_id(1) + i1 * 3 + tl.arange(0, 1)[:, None, None] + tl.arange(0, 1)[None, :, None] + tl.arange(0, 2)[None, None, :], (tl.arange(0, 1)[:, None, None] < n0_3) & (tl.arange(0, 2)[None, None, :] < n2_3), 0.0)
        v8 = tl.minimum(v6, v7, tl.PropagateNan.ALL)
        v9, v10 = tl.split(v8)
        v11 = tl.dot(v5, v9, v12)
        v12 = v11
    tl.make_tensor_descriptor(x_4 + tl.program_id(1) * 992, [31, 32], [32, 1], [1, 32]).scatter(v12, tl.arange(0, 16), 0)


SPEC = "b70049aa:eJytlU9v5DQYxp2Z_dPd9tAjt1YrJG5oZrpCgsOKE59guezFchMnsZrYkZ10ChLqDpyAyyRZKriBmsy0y1SFigu3KDlX4guw4itw5bK8zkxmptut2pWaS17biV_7-T1-_e3Tp599_uzZQwPtUMmph9Cn7z_674eXLgs-cey9jx_3vjvmkY_7RAZq5aUOVUgcqorfKCfbHsV2gO1IMcGr3xXhLGRfUix2qbQ90S9yi25HTjHpk12qcEAlplHxh09CyfYw4yqUmAu-YzG_yHcCYu60zogHP2Lbi5SLLcqF9IsTZbrUiiCZy3hYpEbbOP_7i3SYHhyZAiYhPIwTlGR2sNVL1jeHg3yXeBE97HzYeT48OLSFjJO1-XCMvs8l4Q5N2-j1iYx4yHyqdyXDcrJoiqA6irhOSK1qeeNnnhABjrgUnodtYoZCFn9aTE0XTkwT-5EXMrwd2TaV5dj2SBhSXp5qDbEKqMmIByqVE_2TltBjpl-OTSIloxYajHRy3HkxUibxiETlIdvqxWmSGImOhklrvpcfDzJPECtO2vVQvD58hR6N-5LVGXNYIu1m20TROtwqch_QqBcInozsQfQanmONywVFOn_FuZAWlTEaK6DBuGOMA2JZEKBcucwO0UhRrmjHyGvB0JjuQaZQxftjgMksqmI9RANIso_QaaPn7LPqdCFw_XU56cMLC9tWNFTlXPFyZLqCmbTMLBISsBEkzUEMh5bHEQf9HA4fjQXHendVI145JkpFPsx7GrpSRI6L9XQOcBjNJs6k6Ksyp5ZDO5lP1M6JKfwggiGsW2VWeyyzmeeVuQhdKn_pfJ3xDu42QPYrrfXhHu7-NJpC1u1z46tyus6qKorhwVhS5ZKAxsmdmk2ybsTt5-DHzCQK_HpXQ-x-pLvv1N1TkPem3amx2QKWH7zBsrgZRzQPu8Y87BVTuCkyWtfg7RnTd9e4AndqbLQa4OmT1hw5ujXkAIDPiFcL4tWtEK_D7k3hf6Ph9xr4Rg0_491F10bjh17jhxrhk7LeQ1lqN8zo3m_oGm-ju3RSp-GNKRcLysaMcsu4_hBfpNy7TNkw5pQhbigbqH37lN92rstLlKt3pNx7J8pbb1LuvdkFlLcuUF6bUp6deZ9x5kd-nKwsjnFy7_7gJJAiIA4JKeaEV3DccxV4LEySB7MyYGwmD-dhvDKYKAp3m4VtJlVY6mvMElA1VuelP737oDX4Fa6bCK4bmFjBrPHqwRlob0oWwK2EYeHgLjmM116h97SmroC5GtNVy6arnZY2Rksv-OzfJZ9dY6krC0aysdk4KdmcGSlF5-1_LtWL8honXX0xTDxK9JKw3gI6Ui5Q8sAZA4D2eAka1OrVn6ulWj38H2UW8Ug="
