import triton
import triton.language as tl

TARGET = "hip:gfx1250"
SIGNATURE = {"x_0": "*i1", "n0_1": "i32", "x_1": "*i64", "x_2": "*i64", "x_3": "*fp16", "x_4": "*fp16"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False, "waves_per_eu": 2, "matrix_instr_nonkdim": 32}


@triton.jit
def kernel(x_0, n0_1, x_1, x_2, x_3, x_4):
    v0 = tl.load(x_0 + 4 + tl.program_id(1), eviction_policy="evict_first")
    v1 = v0.to(tl.float16)
    v2 = v1.to(tl.float8e4nv, fp_downcast_rounding="rtne")
    v3 = v2.to(tl.float32)
    v4 = tl.where((v3 > -2147483648.0) & (v3 < 2147483648.0), v3, 0.0).to(tl.int32)
    v5 = v4 <= 2
    if v5:
        v6 = tl.make_tensor_descriptor(x_1 + tl.program_id(1) * 256, [n0_1], [1], [256]).load([0])
        tl.assume(tl.program_id(0) >= 0)
        offsets0 = (tl.arange(0, 256)).to(tl.int64)
        tl.atomic_and(x_2 + tl.program_id(1) * 256 + offsets0, v6, sem="relaxed")
    else:
        offsets1 = tl.minimum(tl.max_contiguous(tl.multiple_of(tl.arange(0, 256), 256), 256), 192 - 1)
        v7 = tl.load(x_3 + offsets1, eviction_policy="evict_first")
        v8 = tl.add(v7, v7, sanitize_overflow=False)
        tl.store(x_4 + 16 + tl.program_id(1) * 272 + tl.arange(0, 256), v8, cache_modifier=".cg")


SPEC = "adf3074f:eJytlTFv20YUx0nLiY1O3jokQz9BITluUBQtkKlD53TJcjiTj-RB5B1xd5SULLXTqUtBUq2LrhYpybGDtEWArgS52ltnr_0Y7jvJciIbSeS20KDD8e7eu9___9798Pjx198-efKRbXVBcggt65u_7_k_Hwcs_sL3Bp3tz9o_HvEkIn0qY7X5wgyVpj6oamrGjqaq-g043Q2BeDHxEsUEb35XlDPNngERPZBeKPp16cJu4lcnfdoDRWKQBJK11xHVkg0I40pLwgXvuiz6pOzG1OlWf9AQNxIvTFRAXOBCRtVL5QTgJhgsYFxXx30_Jk5CIuFC9Xp2ShIB11RjFvPZP70YkyGBiPAn44A5xKFKq2pot-yz7_4apr8cFKGgbpZb-SHrpOm59fGkL5nWwOtSihA6xS5VUEZ4FzW0LKugAxxcXFyUQrog04nCfBn37UlMXRcHVqkC5un1ElFJvT6BAZ6lFS7E27qgUvwAMZ5lW69kwjWLgFyuqa8mLtc2J338I8LzFGjVjJ1AMAfqwqWaIlOOiYVU-lAfJZyGzOfg1hOqFHLAw3QgReIHCFiDD7J-6YgoTjS4JKKqWxeG4jH0mKOJx6TS-6MBaf863k08DyTS2KjnMZqmqtKDwpDLcjsvvLjzMM2svb2rybV84sWfww7vpZm9P8Ww3KAopObwZlXLbH2wnWZrb21dz0fMzLXM3InJkEogfaaDLL8z0yRb_34qIZzJevjlV5OQaZA0XJsKj0jK8fa485B5aXbneckBPVdPA6oIhJj6Xj5M84NXyNKRLNZCkrncdzHsw53szLZmkgtjEqXrFbU_Ms4OMHbbfpf-1lgZdm177gNr4YPs9GLhhMxeWAHTuGGG5roZ6iUz1NOEGwFR8SVbFB7jC1echEBNSsTkbY0wweIZSPG84G3S-WmsHIrrTi8aowBq31lob9Cctax6dtZc_RdUiwjLh3I3ze6eW_cXpJpVSVXzgsmsWxNDOqshu1E_9Xvqp-CUq3eXT3OjfMaXuKcqQEohjq4V1EhBNDFOHYBbKkfEUJmS2r6GtZlFnmFNh-lw0YA25oV1acn715xYvZfto3_N9rS6iXYFsMuNadmB01go7P-9W_WmS7hNIUVf1SW4PrRLJ6RRvErXerBAPEN4WtVXOczdO0IYWb75hnC-sbE_UU_x0XkaTb2EO6a5YBtBBEJCmm2eW_f-R4dvzVXYWlZh60MO37qtw-v_-EJ80OIz-qNPHd9Q31miftZ61Lz1XqTpP5v2vvM="
