import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"n0_0": "i32", "n1_0": "i32", "x_0": "*bf16", "n0_1": "i32", "n1_1": "i32", "x_1": "*bf16", "x_2": "*i1", "x_3": "tensordesc<fp32[8, 8]>", "y_3": "tensordesc<fp32[8, 8]>"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.pointer_range": 32}}
OPTIONS = {"num_warps": 1, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False, "waves_per_eu": 1, "kpack": 2, "allow_flush_denorm": True}


@triton.jit
def kernel(n0_0, n1_0, x_0, n0_1, n1_1, x_1, x_2, x_3, y_3):
    descriptor0 = tl.make_tensor_descriptor(x_0 + 32 + tl.program_id(0) * 1680, [1, n0_0, n1_0], [3392, 208, 1], [1, 8, 64], padding_option="nan")
    descriptor1 = tl.make_tensor_descriptor(x_1 + tl.program_id(0) * 1528, [n0_1, n1_1], [8, 1], [64, 8], padding_option="nan")
    for i0 in tl.range(tl.program_id(0), 4, tl.num_programs(0), flatten=True, warp_specialize=True):
        v1 = tl.full([8, 8], 0.0, tl.float32)
        v7 = v1
        for i2 in tl.range(0, 3, 1, flatten=True):
            v4 = tl.reshape(descriptor0.load([0, 0, i2 * 64]), [8, 64])
            v5 = descriptor1.load([i2 * 64, 0])
            v6 = tl.dot(v4, v5, v7)
            v7 = v6
        v8 = v7.to(tl.int1)
        v9 = v8.to(tl.float32)
        v10 = tl.load(x_2 + 4 + tl.program_id(0))
        if v10:
            address2 = x_3
        else:
            address2 = y_3
        address2.store([i0 * 8, tl.program_id(0) * 8], v9)


SPEC = "4c11031d:eJy1lTtv5DYQxyU_dQ4CuA4SwJ8g0NpBilSu8gmc5hqCK1ErwhIpkJTXTuVLqgOCQKu1DaTNvs4v7OUQIEhlgWptIHWKfIaU6ZKhtE_Yd8gD0RYkRuTOzP83M3p5cPD5F8-fb9nWIRGMRJb168H19fl1SJPPWsFxo-G631yyNEZtLBJpX5mtVLhF5PprwnAzIihIUJBKyln5g8SMKvolQfyIiCDibT3wSTNtFTdtfEQkSohAJLV_jLES9BhRJpVAjLNDn8bF4DDB3uHKGxzBRRREqQyRTxgXcXkrvZD4KTgLKVPFdbuVIC9FMfdJ8VOQgFsU8hh-IgmphzwslSy6K7b98OFON-tc9AIusuzlQGDWIl1rzb6CSCSVijBV3oiUKRoTyIsneiHD4k3EeYJSJngUoQB7ioviZ5_KOkLseShOI0VRMw0CIvQoiLCCvyzHRiwkE-JRHIEc5Y25ZLSKqBfr0063k1t5j-7tZhcXrzwOMmCmOrmd94Nkbzd3nOzF4AhHKem5H7unWRV_J9-cve7Y305zWbWHcFtRT1-BpmBLIyz0Qn76dp4fFkovpEsS_f8nr5eTH3lYCEp8C1TI85VahXx1llr3YuwT6QmagEMUcex38rW83wwan-bOfvab9dGIG9pS6VFbUONSDyBG4vabWJJqu1dUyyf2IIZClOcWPPt9fAzbP-GxL015hqCVa822DXskof4oa9mjBPs-bLYHMqSBWhtKwiRp2PXq2oNKyJ0ROTb6yty5vxtBIVOIO7__xbwmiTx_2MiM3_FU4MnpcjxXvLqib9qwIB4EkiipX6XM1Djxy6EXcuoR3fexwn2GmRwA2hYpjQAm13Kqpb6JCDYRI5Oj3YP4e3D-6z5zkXs2lB6Gi442UvdZY266v6tsvWPkfjesOVZCP7y_ryuHpS6K7Akg6xMg-84_A2I9DWROwbXfBcSqgVhPA7FmQO7vNmdAnBmP9T_-Ew-9xAPmGriugegpEP00EGsJSGOufjklMrNtlhMgjWUg7_2ua49laYj0fA7jYmPeNGvrqy-uoSdT6EmsiCxPs87GRd8Mwk7u5N_Thpkam6cwSybGZ_Nh4lTmmuyWOZsB1Q_eBbOieGbkrCCeGYgDLnwiskfQ7EkX1ZDWppCyKaGs5nNm_x045TKctyO5TBlMnxaDPnpMZ4SlTGNAPVah4GkrRIZwC6bYrcfjJAXaKMbyUPerz80L4LE75QHybExY6IrF64XugCEqSJY_2zL6TbqinApZ1kLatYiTVjhzLMupRbSXGqGYN0LxrxthZ3vWB9uTPqioTXQrL-sVYWU_lnBoLOikto0qGzopx3AFvKHmCWqHRCwU_3LNfwWi7c2K2JTaw4pVTou4C6FBSFB9Re_k7ef0wrksy_4C4iDHqg=="
