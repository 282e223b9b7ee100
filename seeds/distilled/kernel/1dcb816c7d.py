import triton
import triton.language as tl

TARGET = "cuda:80"
SIGNATURE = {"stride1_0": "i32", "x_0": "*fp32", "stop_1": "i32", "n0_2": "i32", "x_2": "*fp16", "x_3": "*fp16", "x_4": "tensordesc<fp16[32, 128]>", "x_5": "*fp32", "n0_6": "i32", "stride0_6": "i32", "x_6": "*fp16"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 3, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stride1_0, x_0, stop_1, n0_2, x_2, x_3, x_4, x_5, n0_6, stride0_6, x_6):
    v0 = tl.load(x_0 + tl.arange(0, 16)[:, None] + tl.arange(0, 128)[None, :] * stride1_0)
    v10 = v0
    for i1 in tl.range(0, stop_1, 1, warp_specialize=True):
        offsets0 = tl.minimum(i1 * 128 + tl.arange(0, 128), n0_2 - 1)
        v3 = tl.load(x_2 + offsets0[:, None] * 3 + tl.arange(0, 32)[None, :] * 765)
        v4 = tl.load(x_3 + tl.program_id(0) * 1024 + tl.arange(0, 32)[:, None] * 32 + tl.arange(0, 32)[None, :])
        v5 = tl.full([128, 32], 0.5, tl.float16)
        v6 = tl.dot(v3, v4, v5, out_dtype=tl.float16)
        v7 = x_4.load([0, 0])
        v8 = tl.dot(v6, v7)
        v9 = tl.dot(v10, v8, v10, input_precision="bf16x6")
        v10 = v9
    offsets1 = tl.program_id(0) * 128 + tl.arange(0, 128)
    v11 = tl.load(x_5 + offsets1)
    v12 = tl.expand_dims(v11, 0)
    v13 = v10 + v12
    v14 = v13.to(tl.float16)
    offsets2 = tl.program_id(0) * 16 + tl.arange(0, 16)
    tl.store(x_6 + offsets2[:, None] * stride0_6 + tl.arange(0, 128)[None, :], v14, offsets2[:, None] < n0_6)


SPEC = "c09252ed:eJytlsFu2zYYxyknbdM07XIsMGAx9gCDnazesAfYE3SXXghGomyikiiQUmzkZHfAgAHDYMlZh90KRLKSNkW23XYTqKt92Av0TYaMtCTLTp2k6XYSJUrkx__v_32ffnz69Nvvnj3b1MBzzBxsAfBV8pP_S6L7Bvrm68YPp45vwy5iLl9_rYbcQ23M1xIb9RyG2-nv2EH7FoamC02fE-pkf3DkEI8cYkgPMDMt2hWxgff9djqqadr07O_R8NeXkUWREYQgjEx3bzfcnvSH78BnSZcRz8OOiBm1cCONbbkEHwEAItSTg4uLi1O1aAc57UY6HzbTmDIDs1ADCXeRTpy2lrjIMOQAxLxDTA-MOXY4bmj5tanF8iDMAwnuyf08riJIuMeIgXmobctZ7M42Pme-4xEbw-LFbP6geDs768oLpKbJscfFie90iONhIxvrHUp0LCIDeSjmNrKs2EKsjcWp7yCLtB1siARx7tuYi3Ovw6jf7kD1cRszMc6XERGjXS7e6tR2fXkPbcSfi0hNpi9O8xiasHE05jqSq2-LY7K3e9yDjd_G-75pYjYTeLoBRB5ClqXp8OWxSVkQblbqB-DnmEkp8QjUpEYe8oguXruYccLVucXb6thSN3FW3WJ38Y662VwCseCY9E-LUhf6jiRrQRPpHmXpXwbhMibahUjXoe1bHoF51CIxLTSzwrkyH-Qu1okU7RBnZ-ojZTmL6LZIdMQYwQYYjNXmsFkqUcuUEsEoDLVQjYZhrTru3IBr6lmzFU76dWnAz98zoLrsgdyHR9IOk_7MiUfSiaCyonadFddua8XJRX1uxbVp7Z_cjGr3m90o_psbqQP3EcdZqeoH-zPGRhs3Yt1Ctrvaq5HTgLslnMlF6dPdBZ82W1P4asmnBaX1glJdQapfghSpiHNQaQUKzDldXzKAdkPJaGolr8uc6hWmulZAmq5_DKYr4WQr4Ihbw1kJZCDF31sWvyoSQol_olNHHtnxgvDOQpoM4gNk-fi48cWTvqwkBpXzd6v50dr6ncEbmc--zGfkyQIp3zqXZ9YZcWXSwxzpvRLprPI_VofrUO5lqzPwJrAbC2A_mufjhRYw6WsLabfMx1CfF8nzfsacWRipXaEKExzLGKJDzKiS-8tlubeAyNfKspHaXG2q9EhLVTeKgjXpy8m795ZUFXPt71dlbVTbqL04dZmslaoVj_fNZqvXugQjuF-m1YP8y2CG4NNLyhdFbzTpl90XLKVSnj_BzR33kszBVJXGXOZAu0WjvS5nTlzK5T_HAf6fO6yi9mS5k2pAzHfLi9Qb3HORY0CD2DwItwocmmyqDwZSOcKBYiXFCcKHFatwc6svn0c64hLioyIdVCt-ODiRgTpKy1S-ISWiDA-DR-_ATskoW2a0vRLRiq60otppH5gdO4vZMbgNuKv-kMTVaXUrfie8I_lYcpR3oUgBXInze9WEWmUT2pn9IRT_UAvPJ4OsaE6t5YT95FVWJqzkPvwXk4f-MA=="
