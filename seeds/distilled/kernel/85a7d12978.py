import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "stop_1": "i32", "x_2": "tensordesc<fp8e5[64, 64]>", "x_3": "tensordesc<fp16[64, 32]>", "x_4": "tensordesc<fp16[64, 32]>"}
OPTIONS = {"num_warps": 4, "num_stages": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "debug": True}


@triton.jit
def kernel(stop_0, stop_1, x_2, x_3, x_4):
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), num_stages=2, flatten=True, disable_licm=True):
        v1 = tl.full([64, 32], -1.0, tl.float32)
        v10 = v1
        for i2 in tl.range(1, stop_1, 1, warp_specialize=True):
            v4 = x_2.load([tl.program_id(1) * 64 + i0 * 192, i2 * 64])
            v5 = x_3.load([i2 * 64, i0 * 32])
            v6 = tl.where((v5 > -32768.0) & (v5 < 32768.0), v5, 0.0).to(tl.int32)
            v7 = v6.to(tl.float16)
            v8 = v7.to(tl.float8e5)
            v9 = tl.dot(v4, v8, v10, max_num_imprecise_acc=0)
            v10 = v9
        v11 = v10.to(tl.float16)
        x_4.store([0, tl.program_id(1) * 32 + i0 * 96], v11)


SPEC = "a3c83edd:eJytk81u1EgQx7uZ4Ss8wGpvEXfQTBJWu3uaE0_AXhBS07HLMy3sbqvbTkZIK004LUhItmeIxDnjcRKC-BAXbpZ9zfAIvMWeZ7vtjJnwJYTWly7Z7qp__f5Vj-_cuf3X3btrGD0AycFF6N4__249Ox4w_8--M_zjVufxEQ89skulr9rHJlQB7YNqvwZOt10gjk-cUDHByzeKchawh0DEDkjHFbtFasN22C9PdukOKOKDJBDm7zwaSDYkjKtAEi74A5t5-Vvq6hvEcUM1IDZwIb38pbIGYIe6yoDxIB_jFp5f_3scxfsHjpBR9CSVlPdhjNr4WCdXTAXAg_JEhjxgHmipwi8PQ25ug12syL_w1hXCJyGXwnWJQ61AyPy9zVStgloW8UI3YGQ7dByQRea4NNDJy1eGBFE-WIy6utfixFwyIFxmeeXezNQknclMWdSlsl0esM2NeBwnKDFRNNk_tIRunPIgTnAydfzNjaS3Hu2lO9QNYXqje7Mziqr-4mSt-R7jp2e9Yt2rxqfjUOcvXn7qlcqgWGkd_OIHQOQ_CaL4HER5DkSRWVRKBjY6I9L9nEiSXKiJJK2my_39VzYoSzJfqyCuoHactJPU8X-HW0mvF31Ev2aCk4FQQZntSlYJSbVy6KLq2KyPLZx6egbVM9RDp3lvSoc6XqAFwkdmNAcaXidvwm6eKZ9ajPdx5lPb1gFK1YA5AZop4Aq6uD47OK0oowyGZtBUMm-hOUaZnmOmhSc6Nr-AryubZ2YNBLOgmNo0oKnyNNNUI-hDYdrYpgoaTsWJC9SUJkYsOtBCpg9Bir2DIdl4Pqvp1yQ-oBZCRZ2uLMdnIqriGlIefQXiRYO4-5sZtO8wzGuGuGaIlgwRWl8iXCww-r8RYnQ6agiejr4NMDsbtm8hLL-DcHOJsOIwH6Fima0iaDSY2hqQ5je1qNLbeamaT7N8F0ej5u3lBmV8aeX1lWZM1-PLe4dShNxIyc0u20L_cLWZ8nH7SuvREfN8qQUoQC_0koV6yWgAqhxF8dVlzmufSq2dT_l6xWG9XhKi-NpH9MsXxpa1sXhpbOXoBK2j-5WhkwVefH0l0E_72Zvj0cpCLP2cfLkPtknwg2YaD7fOe3gflXUK46CpWlWrHIyi_wCfze5D"
