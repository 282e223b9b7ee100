import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"step_0": "constexpr", "x_1": "*i32", "n0_2": "i32", "x_2": "*fp8e5", "n0_3": "i32", "n1_3": "constexpr", "x_3": "*u8", "stride0_4": "i32", "x_4": "*u8", "stop_5": "i32", "stop_6": "i32", "x_7": "*u8", "x_8": "*fp16"}
CONSTEXPRS = {"step_0": 1, "n1_3": 1}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "stride0_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "stop_5": {"tt.divisibility": 16}, "x_8": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(step_0, x_1, n0_2, x_2, n0_3, n1_3, x_3, stride0_4, x_4, stop_5, stop_6, x_7, x_8):
    v0 = tl.full([32, 128], 0.0, tl.float32)
    v21 = v0
    address2 = x_3
    for i1 in tl.range(0, 5, step_0, disallow_acc_multi_buffer=True):
        offsets0 = i1 * 32 + tl.arange(0, 32)
        v3 = tl.load(x_1 + tl.arange(0, 32)[:, None] * 160 + offsets0[None, :])
        offsets1 = tl.program_id(0) * 128 + tl.arange(0, 128)
        v4 = tl.load(x_2 + i1 * 12560 + tl.arange(0, 32)[:, None] + offsets1[None, :] * 49, tl.arange(0, 32)[:, None] < n0_2, 1.0)
        offsets3 = tl.minimum(tl.arange(0, 1), n1_3 - 1)
        v5 = tl.load(address2 + tl.arange(0, 32)[:, None] + offsets3[None, :] * 33, tl.arange(0, 32)[:, None] < n0_3, 0)
        offsets4 = tl.minimum(tl.arange(0, 1), 1 - 1)
        v6 = tl.load(x_4 + tl.program_id(0) * 257 + i1 * 514 + tl.arange(0, 128)[:, None] * stride0_4 + offsets4[None, :])
        v10 = v6
        for i7 in tl.range(3, stop_5, -1, num_stages=4, disallow_acc_multi_buffer=True):
            index5 = (tl.arange(0, 128)) // 4 + 1
            v9 = index5[:, None].to(tl.uint8)
            v10 = v9
        v11 = v10 - v10
        v16 = v11
        for i12 in tl.range(1, stop_6 + i1, 1, num_stages=4, disable_licm=True):
            offsets6 = i1 * 128 + tl.arange(0, 128)
            offsets7 = tl.program_id(0) + tl.arange(0, 1)
            v14 = tl.load(x_7 + i12 * 1280 + offsets6[:, None] + offsets7[None, :] * 640)
            v15 = v16 + v14
            v16 = v15
        v17 = v3.to(tl.float32)
        v18 = v17.to(tl.float8e4nv)
        v19 = tl.dot_scaled(v18, v5, "e4m3", v4, v16, "e5m2", None)
        v20 = v21 + v19
        v21 = v20
    v22 = v21.to(tl.float16)
    offsets8 = tl.program_id(0) * 128 + tl.arange(0, 128)
    tl.store(x_8 + tl.arange(0, 32)[:, None] * 256 + offsets8[None, :], v22, tl.arange(0, 32)[:, None] < 33)


SPEC = "f7e7e344:eJy9l89z20QUx1eOU2hK2_TncGIcBo4wdn6Uwh_AmUO59KLZSCtLU2ml2ZUSwwWnDIcOw4wtJ5lhuBRi2XFIJ9DphZtG4hj_C_0vOIe3kiU5jvOLTjlppdXqvf1-3tv39OzRoy-_fvx4TkJPCKPEROjV-35na083nC_qWuPzleqzAfUseR0zh5f3xJC7uE54-AeheNUksubImscNm8Z_ckwN1_iWyPYaYZppr0eBSla9eri_jtcIlx3CZOKFryzsMqMhG5S7TKY2faIaVvgSm7BC1kyP67JKqM2s8AVXdKJ6YEU3qBt2SpI0_O7vTmtze1exYTWmbttHfldzlhb9ymGztRGsYdMjO9VPq83W9o5ms7Z_r5hvo58ChmmddNCstAfucIO7hLrRC-ZR17CI2Bxzo_3iljjxrkeFeaKOP7edaFyNl6ZtO7JHmW2asoYV12bhX6rB001hRZEtz3QNedXTNMLivmZiFyxHB0JYmTtEMbAJ0kX7YpHQ1TQUK-ormDGDqGijJ1yRq5s9rmATMyneMZYW2x3fl3wxavmlYpu_bHdNG6ttfyaZ8yuV1mtU6a8zI7EZgJOkGiaXJSmwgBbfRAhVurgBo6OjI2kgCOqgVDXMh7UwsJlKmI-kPnewYtC61HewqsIABVw3NBf1OKGc1KT0WpWCRE_UJw0hMwfnnvcBuqES7h8-F9PESWyjg0za0avxQaF18n60vw4X2dY0Tlwe9RTdNhQSdVXs4oBbIHQAutRJPPAoSFmnwKtvU3kVcxJnOkZ9zLlnwdcOXJ3ZXl2XBdk6YVFvxLjL7HUevVBsy_HgXrYwfxJ1k_jb2GnItZ97KUOh7PAuilLbcRSGrUz2sh9ozkOykoTka_TRhPJSqnxXeDZS_7AJEqTyS6B_If_RSfkldEL--WPyV6UMw6T8C0OxeKS_VCvkH9bmLwsgz4r4GIquZlByOono0iQCotZJtSswTIUCBk0zCmxXJ-zX2tMurcqLWZYsRIISUFvMqKVghv98FSWOHsM26__mPfQrEiD7eHqyhEWyoDxZptNCp9NCF6UlFawW3iBVivPrUkmTo4r_A6pkWAsUE1vO-diq3wtsSzm25HDr0lrxKD3vgORSRhJYLUxLvisJxcOmwPjhBMY05U5k32k4w5M4p5x90vSzD03iBJdynig7-oaSBNlXKk0yjSaZxhdiuuvYHErw2hkZePmz8FyWTwepk1V5OeOFMl7LY7yGc3NR7mEKLS3Rcxmz9pUfRwV6Bh2dXpTt8aI8VobL_0cZBgMrx7cpyvA7ozL8br6V7cCgKmm0_at5RP4AUWZw1EspSnur38gOs-sMgwlGHIJdXs60b7baV7d3ubfqMthH27-WfcWfm2vmzc18bu5a1tpIZWkPcMDYAw_js1qbt6BpdEFN40lNH2SalnNN3xtpej3fepbkN8aSfGF6eUXJZXksz7cg1aDQJpm-BWUWTU_1M-rsRU_uYalZKs5uuEuzfUscNMPZN-t1BqTh2FQsO5Hj8Vvodz4bz99PUFSYj9IEBmXa_s2c0PUbEJztm9tdBXOI2ltZV1ppz4ioHT2-7fdFIV6ma2Lm1sYu-EaFwiG8s6farixigcCX7xRt7ebt8uz8M_ilcFy9smPqvEuWraUdJgYr1uIAnqTL4v18KGO3NGDFBBubmPkdgteD4MUuCDTQwDPYvatHzWxbdwvjfumO2NjdbAf3xVTtQfJXce-4_wDbZqTVvv8afZDFZpzFZhKJHdHvJXHYkc7p9t6g2T7W7cF4VHM6U1qIE-XmzG5bFfbS6IvGK8y5sbbLdYgl4HpuVydC72EWeonSwwUUp5bjGAKv9S_ApYW1"
