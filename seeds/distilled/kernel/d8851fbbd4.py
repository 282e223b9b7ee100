import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"n2_0": "i32", "x_0": "*i8", "stride0_1": "i32", "n1_1": "constexpr", "stride1_1": "i32", "stride2_1": "i32", "x_1": "*i8"}
CONSTEXPRS = {"n1_1": 1}
ATTRS = {"n2_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride1_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 16, "num_stages": 1, "enable_fp_fusion": False, "waves_per_eu": 2, "matrix_instr_nonkdim": 16}


@triton.jit
def kernel(n2_0, x_0, stride0_1, n1_1, stride1_1, stride2_1, x_1):
    index0 = tl.arange(0, 2)
    v0 = tl.broadcast_to(index0[:, None, None].to(tl.int8), [2, 2, 64])
    v1 = v0 * v0
    v6 = v1
    for i2 in tl.range(0, 5, 2, num_stages=3):
        index1 = tl.arange(0, 2) + -64
        v4 = tl.broadcast_to(index1[:, None, None].to(tl.int8), [2, 2, 64])
        v5 = v6 >> (v4 & 7)
        v6 = v5
    v7 = tl.abs(v6)
    tl.assume(n2_0 > 0)
    tl.assume(tl.program_id(0) >= 0)
    tl.store(x_0 + tl.program_id(0) * 256 + tl.arange(0, 2)[:, None, None] * 128 + tl.arange(0, 2)[None, :, None] * 64 + tl.arange(0, 64)[None, None, :], v7, tl.arange(0, 64)[None, None, :] < n2_0)
    tl.assume(stride0_1 > 0)
    tl.assume(n1_1 > 0)
    tl.assume(stride1_1 > 0)
    tl.assume(stride2_1 > 0)
    tl.assume(tl.program_id(0) >= 0)
    tl.store(x_1 + 16 + tl.program_id(0) * 256 + tl.arange(0, 2)[:, None, None] * stride0_1 + tl.arange(0, 2)[None, :, None] * stride1_1 + tl.arange(0, 64)[None, None, :] * stride2_1, v6, tl.arange(0, 2)[None, :, None] < n1_1)


SPEC = "647ffc50:eJy9k79v00AUx89u0kpM-Rf4D5IgJGBAnVhZytLldLGf7VPtO-vu3KRMEVIHxBI7UImVxEkTUhUqFjbLWanEwMy_Us755VCpQgiJ6d69d-_uve_n3euDg2cvDg_vGegIBAMfoefx0-q7qUfDJ67Tefyw_nrCogC3iQhlbVqYUhEXpPEJGGn5gJ0QO5GknOWfJWFU0ZeA-TEIx-ftLLWhFbnZrE2OQeIQBIbI_BIQJWgHUyaVwIyzI5sGtSvi6wzs-JH0sA2MiyC7kJYHdqRf8ShTWd80jOsf037v7CylzIZOnKDkA33UN8393umQdKhEI-44EhSatk5wKLgrSJCPBYRAlDRGxTVg593e2XkQ-YqG_kmcGOs7EoS6OjRwuIiT3bU3Nt6kgjAX-qhqXoiIKRpAoYJQ-azcQri942G-JdbOlc95iCMmuO9jh1iKi-yrTeWyZ2JZeFEObkWOAyIfOz5RClh-WeiOZQgWJb5WNp8VSYXsPrV0YxYRgoKNunE_ScxkQB80e8nOpp-NTJU7ZPqe_Umnj9KjjsKCup6Kk-rm6p2Kliqung1IS8bJ3kas3ULBVAsgoBfv_UT3x21Bi17mqW4e6sMWkZAGekJkHyGkq9HGzc3NpJgZT8tczzZmozSbKOXCBtFHhjmWIbEoc41xSGxbGyhdFIlGEpiEprFcG6u1bqQLWGgMHV2HkkWdYz161NZPf-vuF3EIZf_a0AVdrhmuDs8vS6iLjHzW1gte6ifz84itxBpZHqcW5EObKKIHXz-d-kS4kE8ipum5TB8aEymjAPS1yhM8cj1cJLua-Vrzc-npIfC1lYLtQnMYEHl0YfEgjHQYF7t8uPgOr4asietvR9Ii-p39eUF_0MH196PlGGkk1yaaL0uZz7OsBLP7j2CMEky2AmOYaA3GvAWmtgZxG9ASTK0EY5RgTI2j8ldk5v-XTONuMqeTZUl13FjjMRd4hqxRuoyFa3V0y6-73Y40y0hlzbjxG-PaNuPeL_Rdg3s="
