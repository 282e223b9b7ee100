import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "tensordesc<i32[64, 32]>", "start_1": "i32", "stop_1": "i32", "x_2": "*i8", "n0_3": "i32", "n1_3": "i32", "x_3": "*i8", "x_4": "*i8", "x_5": "tensordesc<i32[64, 32]>"}
ATTRS = {"x_2": {"tt.divisibility": 16}, "n0_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 3, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, start_1, stop_1, x_2, n0_3, n1_3, x_3, x_4, x_5):
    for i0 in tl.range(0, 2, 1, flatten=True):
        v1 = x_0.load([0, i0 * 32])
        v12 = v1
        address2 = x_3 + tl.program_id(0) * 992
        for i2 in tl.range(start_1, stop_1, 1, num_stages=4):
            offsets0 = tl.program_id(0) * 32 + i0 * 64 + tl.arange(0, 32)
            offsets1 = tl.program_id(2) * 64 + tl.arange(0, 64)
            v4 = tl.load(x_2 + i2 * 16384 + offsets0[:, None] * 128 + offsets1[None, :])
            v5 = tl.permute(v4, (1, 0))
            offsets3 = tl.minimum(tl.arange(0, 32), n0_3 - 1)
            v6 = tl.load(address2 + offsets3[:, None] + tl.arange(0, 32)[None, :] * 32, tl.arange(0, 32)[None, :] < n1_3, 0)
            v7 = v6 ^ v6
            v8 = tl.load(x_4 + tl.program_id(0) * 3 + tl.program_id(2) * 6)
            v9 = v7 ^ v8
            v10 = tl.dot(v5, v9, out_dtype=tl.int32)
            v11 = v12 + v10
            v12 = v11
        x_5.store([tl.program_id(2) * 64, tl.program_id(0) * 32 + i0 * 64], v12)


SPEC = "1db77ab7:eJytlU1v2zYYx8k4TdI0hx03YECNXXa1kwwodplP-wTZpReBkShbqCRqpNQEvczZDsOAopDkJtiOmyUryVKk2203gbom-wjFvon3ULL8kpelKeYLKcrU8_D_-z98ftrZ-fqbp0_XMXpGuUtthM7kzpPDYz0wyJftVuvHEzdwtD3CPbF2qqbCJ10qGsdqrvtE5JlD9l1Ou_lb6pJdm2qmp5mBsJhb_CGIa_nWC6qx55SbNtuTqUF3g24-WMJLl9-agzA6GpqMh-HLlBO3SwdoCY8ghG_p8tSjXFjCp64v3_DA9S2HqvDcl2ezR-rNPzFPzmWZ_2kz5mmBy5ltaybRfcbzvwxLEBty0Yiua05g-5a2G5gm5TIzbeJDvOJcHVgTHtUtYkP-8kxtUoezLd2R_WgQxSgeWlub4eDo3KBC55YHH9dsRowoxuWruNMM36FPMuZqPSb8Itvjlvq6TCEd2srLYbMatnDqgEbiNUKomZB9mI3HY3yidOuBMK18Om3nmfCIbrldnHnEMGCCUtGzTB-NBHUFbeNqbOG0VAtldF-JKOJOJxM-tyDfuKNeUq8MiEZ6j1k6lYlBfAKEYHNqE96lUiW_SwRMdMK5RY3izKZExdRUkmgIGSQvKGcHw32t9cuoElKd_vIjJKtPFcUAIkNEECQPS95RvFFLFOFXNfplfArZwTyA4P-BvzgO3J7l-iqb241QzBlh-QONIO8wQq0K-j4rM9Par0dCJ5A-kup8I5XIbHG5XIwGcbxUmSdu1DL8fJRU3lmOf7OexM0OWOezK45BlWNw5ZjqaTtReCrzHDZRp4NK9xyiMUbjm-2TMm5QHiP8wT666F_0p0666E-sdKisdNlB5zWFyd_l-QxLuUWe7cGgMdMUFF4vuO_YYwKujOe1AU8CF4TvutS47kWZESECBz547vc4C7o9TbmiCwBHlT9kwtmekG905ngBPGsOEc9kol7myrGbtWNB878RRkhO4xdFDmbNwIQO7IziByUX8OvywURAjPphTW2loqYK_vMr1CpA87VeDdv5hJqSbUJtrH4zamhGDU-D3kGthWt6V6k1H0-Z4eYE2WXjHxX9KrLiDmTTAlyElwoHCuo9yBXvSy6lRpe2Ut0mjlfO24lCeCPQxLRsW6bM71H-a-uHxG1pW3XlNQtVZ4nbni09LpfABFtzJrhczWV1ior_cF9dVqsTuvHKSn_GfE2thkD809uJz6Z3Ua_4hjXdRk0XT-heoRnWLMMJyQZauc7xXqUH-rnXy664T9ndWmjbcxpvyDKSnBP4YS3w6poSeGgwP4rX67sxfvDw4He4owO4o4kPcdVfQJ0ofjT9S2MdNkaPjt7ONWO4fDkNo4136ONrTbioUFV36SZabMLqHq2aMB6juSaM_48m_N1Nd-d927BcbMNK4i8Wuu9X_WLWfSGkClX23zD8FyeaXO0="
