import triton
import triton.language as tl

TARGET = "cuda:80"
SIGNATURE = {"stop_0": "i32", "x_1": "*fp64", "x_2": "*fp64", "n0_3": "i32", "x_3": "*fp64", "x_4": "*fp64"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True}


@triton.jit
def kernel(stop_0, x_1, x_2, n0_3, x_3, x_4):
    for i0 in tl.range(tl.program_id(0), 4, tl.num_programs(0), num_stages=2, flatten=True):
        v1 = tl.full([32, 32], 0.0, tl.float64)
        v7 = v1
        for i2 in tl.range(0, stop_0, 1, num_stages=3, flatten=True):
            offsets0 = i0 * 16 + i2 * 64 + tl.arange(0, 16)
            v4 = tl.load(x_1 + tl.arange(0, 32)[:, None] + offsets0[None, :] * 32)
            offsets1 = i2 * 16 + tl.arange(0, 16)
            v5 = tl.load(x_2 + i0 * 1536 + offsets1[:, None] * 32 + tl.arange(0, 32)[None, :])
            v6 = tl.dot(v4, v5, v7, out_dtype=tl.float64)
            v7 = v6
        tl.assume(n0_3 > 0)
        tl.assume(tl.program_id(0) >= 0)
        offsets2 = (i0 * 32 + tl.arange(0, 32)) % n0_3
        v8 = tl.load(x_3 + offsets2)
        v9 = tl.expand_dims(v8, 0)
        v10 = v7 + v9
        offsets3 = i0 * 32 + tl.arange(0, 32)
        tl.store(x_4 + tl.program_id(0) * 4096 + tl.arange(0, 32)[:, None] * 128 + offsets3[None, :], v10)


SPEC = "943f338a:eJy1lb9v3DYUx0mf4ySebuyo_gOFnDOKIlOn_gXpkkWgJUpHRCIFUvIdOt2lQIFMlXSOgc4nnWzHgZNuXQqBWn1Dl475L7I1cCjpdD9SO0aTdOITRem99_3o-_Ts0aMffnz8eBeCJ5hT7ALw9m_25_PcDC308Dv9l1MaesYAcV9sn1WhCJCDRZF7aEg5dopXmKIDFxu2b9ihIIyWrwWiJCA_YYMdYm67bFBkFj4InWKyBeH8qZhE8fHUZjyKnmUcUQdPwDY88zEXRASYBuU5D2lAPKySMV-upd363WXMN0LKmesaNjIDxos_LCKQq9IYyDQNL3QDYhyEto25zG0XBeqV5UXVgSF8bBLkqtLkefVQVbdLTE-O4kmcgGRKeg-i4-MTk1GVjwZxApPU9r_dTzQtGmeHyA3xVP9GH0V1_XFyd3k7hr-2vXTgTD0dEFOeBZyovdBFXK71J1-u-kM8kGvtYl9uNF-ehLRPaICtdRk6_5MMuYk4J9gC41mV3NCPZsJEqvpOWUkTT5JkqxEp6Sw7nxynLkNWnGy3W93oDfg6H3BS5ZSZKhLrRb30YL3sw8xT34Z4DgDofp-ioQqvrq4gPK2-mL6STC-W4V6RMW5hnkCQCx-ZhDow95FlqQBkok_sAMwEpgLrsFn3YFYLC3I8rPQWiXZZ5ELBsLBIoJZVOtfJAbho1V4cLS9W8tfn5flALQazbYEDIWdmnxETy9RCAcqEpxTPlEAOLk9DqjR1qEKVM2ocIIHLVlCZIyFCT73tIuhzFjp9o4LqKDazBd6Us4GQL03m-aG6Njwknsi0ulmMp0Nj77dZA7PWeP4VkE3yUhZF1BK4syDQ1W4mkFaFNRTAigLoLilcgY9SAPAWCnuwpfEhBV1bQtDgCsJ8598Y5KdikNdgkF8Ow4ObMJQVhqnF1MzYWVlj-05n_ELZMVR2RAEW5SiKd1pa95pzcQVLux7WgtCRUkmrAR1t8vnrn58bLPHt3viARjzvvGtxxAsaR5_iiNWE2oBy4jOh_gKH-L9wKW_hkmHLwXo64Mi_FtHTlOpGr51aqsN6biluvU1unXdyWV-D7gUe-ohahkU8ESf3FwihFt8bK-GJANXMV8LGye4Sb3L3_khtK-0Yx1G8u4axbDCuzNaD16H8-MD7DKtpl6Ol1y5HLd559_NHnlUl_DJeOxF9xcRV0Y1-29_kpoGyKaCGFkXvAVcZ25Q="
