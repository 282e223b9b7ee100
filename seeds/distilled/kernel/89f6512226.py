import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"x_0": "*fp32", "x_1": "*fp8e4b8", "n0_2": "i32", "stride0_2": "i32", "n1_2": "i32", "stride1_2": "i32", "x_2": "*fp8e4b8", "n0_3": "i32", "n1_3": "i32", "x_3": "*fp32", "x_4": "*fp32", "stop_5": "i32", "start_6": "i32", "stop_6": "i32", "x_7": "*i1", "x_8": "*fp32", "x_9": "*fp32", "x_10": "*i8", "x_11": "*i64", "stride0_12": "i32", "x_12": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "start_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_8": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_9": {"tt.divisibility": 16}, "x_10": {"tt.pointer_range": 32}, "x_11": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_12": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "waves_per_eu": 4, "kpack": 2}


@triton.jit
def kernel(x_0, x_1, n0_2, stride0_2, n1_2, stride1_2, x_2, n0_3, n1_3, x_3, x_4, stop_5, start_6, stop_6, x_7, x_8, x_9, x_10, x_11, stride0_12, x_12):
    v0 = tl.load(x_0)
    offsets0 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 8), 8), 8)
    offsets1 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 8), 8), 8)
    v1 = tl.load(x_1 + tl.program_id(0) * 64 + offsets0[:, None] * 8 + offsets1[None, :], cache_modifier=".cg")
    v2 = tl.load(x_2 + 23 + tl.program_id(0) * 32 + tl.arange(0, 8)[:, None] * stride0_2 + tl.arange(0, 8)[None, :] * stride1_2, (tl.arange(0, 8)[:, None] < n0_2) & (tl.arange(0, 8)[None, :] < n1_2), 0.0)
    offsets2 = tl.program_id(0) * 8 + tl.arange(0, 8)
    offsets3 = tl.minimum(tl.arange(0, 8), n1_3 - 1)
    v3 = tl.load(x_3 + offsets2[:, None] * -1 + offsets3[None, :] * -17, offsets2[:, None] < n0_3, 1.0)
    v4 = tl.load(x_4)
    v23, v24 = v3, v4
    address7 = x_10 + tl.program_id(0)
    address8 = x_11
    for i5 in tl.range(0, stop_5, 1, flatten=True):
        v13 = v24
        address4 = x_7 + 4 + tl.program_id(0) * 2
        address5 = x_8 + i5
        for i8 in tl.range(start_6, stop_6, 1, flatten=True, warp_specialize=True):
            v10 = tl.load(address4)
            v11 = tl.load(address5, v10, 1.0)
            v12 = tl.log2(v11)
            v13 = v12
        index6 = tl.program_id(0) * 8 + tl.arange(0, 8) + 8
        v14 = index6[:, None]
        v15 = v14 - v23
        v16 = v13 - v15
        v17 = tl.load(x_9 + tl.program_id(0) + i5 * 2, eviction_policy="evict_last")
        v18 = v13 >= v17
        tl.assume(tl.program_id(0) >= 0)
        v19 = tl.load(address7, v18, 0)
        v20 = tl.load(address8)
        v21 = v19 * v20
        v22 = tl.rand(i5, v21, 7)
        v23, v24 = v16, v22
        address7 = address7 + 2
        address8 = address8 + 1
    v25 = tl.dot(v1, v2, v23)
    v26 = tl.fma(v0, v0, v25)
    offsets9 = tl.program_id(0) * 8 + tl.arange(0, 8)
    tl.atomic_min(x_12 + 4 + tl.arange(0, 8)[:, None] * stride0_12 + offsets9[None, :], v26, scope="gpu")


SPEC = "2a9bcf70:eJzVl8tu20YUhoeKEqu5yrm5cVv0sizQQpLd1CnQoquuu0g32RAjckgNzBtmSFvpyk6RRQukkCjbQLpqIlGyVQdJg266I8ht-gp5hT6COrxLsuREibzoikNyOJz5_vnPOfPz7dvf_XDnzlkOrCOiIQWA5Re_39nt17DxlSzVb61WfjnQLJXfhMSg-X7QpCaUEXWfIQ1WFcRLBi9ZFOua9yeFGjbxj4jXNxCRFH3TdURUtWT3cBNuIMobiPDIyv-lQpPgOo81ahJe07V1Eauus25AYT33HCrsQ15SLFrjRaTpRHWfUKGGRIv9rIY1023lOO6f03yr8XCvo-hQbNrA7kjGSqXReAmWepsEmybSPIfoCiq5jspmQ1sAgA6ss8ZgMHB0IiLS6FH2R6zJXM-AosgaRYfWsGQChy2RmKCH6mwck7KObL4iog32AhnhWE-JpZlYRXzcx08fxH29w0124XVJosikXleo6VhAXkeEJtw3dMpAbSBHgURG3oGlQQXLGhK9HqTUUtnnT80a0S25xiiZSEbEeyLoqmGZSORVSNe9Tohiu13nSw-7VUuSEAkZcF46uu-7biNBxNk9yVhDq9U1u1BgnD4Y49SpQoomsDoItKxBTS65abPsRgRtwB1hCGKGXYo0ispcdC1xY0zZJBKqdoGLuX77llwdqrLdMwvUbkARiX6H6Jt0IuL254IcUC4nlBOML7a86H8jmHNjmD-ZGTPIMOdjzByYhrkY4x0kuCPMSxnmfIp5UIgxf_QamP1RzPuWFpGaE3AvAu4gUWZMAtphsxw2J-70joQVxXN0s4bIo9L9jlbiKztdKkD284LfxiuVg2jqQ88H4fOOVs4e5Ye7lseHYDpXxnX-fpLMp6KAM1ljEOtbSPQFw_oWM30XputbHLFRqu9g3EaBAxN9_33z8JTq64_oy6aFBAxjhf15KOwIClSNV0tc_imQeCXRB3iJlOkjzoslWxkJgB97yax9b0ix_P8rRTAW2nzSw-pYeghHjjZzW9KJbS-le9l-N4Zkn8o_cAjboqgF8lyf5W2KabAI70m2BrZ-7zC7RcbwnW74WcwYLhueK7pu8JbGyCu8BAVTJ-7fIqZR2oeCwKuWYmI-mrPXkxQYSOU_DSoQPlaW1RjeYfBRUIAoWFC9ngAJwUjktrvBz_kvRg3fbLXs03bQathnsvUuxOv9LUTRtC_E982FX4eWz9RibYsN5k1HMbTc46CcBAp_MgpwrxfOjL-ZmihkEQG6OQ7ItgsxoHdiCq3EO2ftx7gcOOe9idksaK644WU19tIuAImbdgeDo37KjeWxfOSn_DQ_7ebA2zpqaq7SNT5YRsrNfwOTfZmYjIEqTEoY55KddfZo6RWhW8lgvi7FI0XXK6JSMB43a-73X7t0jUH6M4P0n43c8tAEEdokFwSI10biWH5CmStXmvb5hPO5ra1G8_yegzUR1Zv2xXBvs1KzcZ_xxBR0o-UV-tW7vEF0mUDV7xFkIGhSLslhW409R8V1xAS8lEWNi2dYkLmrVnXl0Wesxz61qiZh9m3axazThUtsAon6i1nyWZ5uoaHacCcVfmcOuu9wAORmLfmmmsc_zjwzZqg-2sCCySuQmoHGt0Y0To0U5vFe8DkkqGlfDsORfWFxe58gFhPZ2fPxN19ntK-w92uN5uWX4P15wubmCfvYSCUGtd4Rg_nTI5X_lgYrbXfYCaeUBbE1xj6chTccxK4yE91cnbSL3ZPewUHkOgmocwj_Abr0dBgAysfsosCUBJBrETz7ytU0enwa7FlWZ7C315PK6_S17S77qybSha2GXby-1xZ1FllupJGlxeWWtv9g1YHFqgNoMvG3gkpOhU17OesEwI0g_vShqauYFRJYazSXX4IPE938SDdu_KjCzX7ij32Rn3ziz2dH0WJ6VFnkZiiTT_oouk9rTDqFtcb0bVOkug4VdAO1ZcO6108OmOX02LgYnTDZDqiMhK4XD_yhIqDxH3qVn3M="
