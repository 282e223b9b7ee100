import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "*u8", "x_1": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.full([16, 64], 0, tl.uint8)
    v1 = tl.load(x_0 + tl.arange(0, 16)[:, None] * 4 + tl.arange(0, 4)[None, :])
    v2 = tl.reshape(v1, [16, 1, 4])
    v3 = tl.sum(v2, 1).to(tl.uint8)
    v4 = tl.full([64, 16], 0, tl.uint8)
    v5 = tl.dot_scaled(v0, None, "e2m1", v4, v3, "e2m1", None)
    tl.store(x_1 + tl.arange(0, 16)[:, None] * 16 + tl.arange(0, 16)[None, :], v5)


SPEC = "d3792e6a:eJy9UsFu00AQXbfphVM-AP4hKUICLvTEjVu59LLa2mN7FXvX2tltIk6tOJVT4ogijlA7aUKrFsQHWM4VfoFfKeOkjQoSF4Q47VvPjN_se-94d_f5y729ex7rgVGQMPbg2Yvy7TyW2dMoHDx51DmeKZfyvjAZtuYNRCsiwOoKlNhPgIcZDx1KrRafUShp5Svg-gBMmOh-XQaw76LqvC8OAHkGhoOrvqbCGjngUqE1XGnVC2RafREJTfAwcRjzAJQ2aXWBfgyBI5ZYKluNPc9j4-G7kzNf06xQdpSz_KN7nLd3hkflgUgcfOgcDk-KRItglHurWmv4g92f9o20FlRdprQdjhljhRgQuL6-njX7xkJFnWoNu1WpTQAmZ94UM-FLFXnTTAQBAVZiLEPLJggKoeutzo5X0k7GsikMiMgiMU_phTIAzFtNEbIl76VxysoU-E1fvf5w012f9-ngOgwRqDzxYy19qItAWFFiSkKViTAR1DOnRCIjBUE9FYgupdlLGxvtopjktRCBqSeNdtRRGN3H-sLXaebozlOBvbpYCnt0OuCd95N9F4ZgSLOdekWzWFTV8GRqAGORwSjfaAQdt73WyDskmeeGzPFpbZeO8s0bsUcbr2c9gIyTqViTxhK9ie_Q6rSmmTvWtZYTO-1frJsH2nL0RQJk4FZehNnD7bzdHrPW5htKU2bjb4enSYwFbKfdKwKczOkhF77RiPWpuS2Z30uzpnn553pmbuHifA25sBufhO-71CXCkpKzUKAlmWzcLE7-aQPD0dadMC3-Z5ja6zC1_1mYgobrb8J0hjGFhUz6c6C6t4FaevjdY4sV3TJUw5-1o_ZH"
