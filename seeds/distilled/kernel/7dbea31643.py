import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"n0_0": "i32", "x_0": "*i16", "stop_1": "i32", "x_2": "*i1", "x_3": "*i16", "n0_4": "i32", "x_4": "*i16", "n1_5": "i32", "x_5": "*i16", "programs_6": "constexpr", "x_7": "*i16", "x_8": "*i16"}
CONSTEXPRS = {"programs_6": 1}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_7": {"tt.divisibility": 16}, "x_8": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False, "matrix_instr_nonkdim": 16}


@triton.jit
def combine_max(a, b):
    return tl.maximum(a, b).to(a.dtype)


@triton.jit
def kernel(n0_0, x_0, stop_1, x_2, x_3, n0_4, x_4, n1_5, x_5, programs_6, x_7, x_8):
    offsets0 = tl.program_id(0) * 512 + tl.arange(0, 512)
    v0 = tl.load(x_0 + tl.arange(0, 8)[:, None] + offsets0[None, :] * 8, tl.arange(0, 8)[:, None] < n0_0, 0)
    v3 = v0
    for i1 in tl.range(4, stop_1, -2, num_stages=3, flatten=True, warp_specialize=True):
        v3 = v3
    v4 = tl.load(x_2 + tl.program_id(0), eviction_policy="evict_last")
    if v4:
        v5 = tl.load(x_3 + tl.arange(0, 8)[:, None] * 48 + tl.arange(0, 32)[None, :])
        v7 = v5
    else:
        offsets1 = (tl.arange(0, 8)) % n0_4
        v6 = tl.load(x_4 + offsets1[:, None] * 32 + tl.arange(0, 32)[None, :])
        v7 = v6
    v8 = tl.gather(v3, v7 & 511, 1)
    v9 = tl.associative_scan(v8, 1, combine_max)
    tl.store(x_5 + tl.program_id(0) * 128 + tl.arange(0, 8)[:, None] * 16 + tl.arange(0, 32)[None, :], v9, tl.arange(0, 32)[None, :] < n1_5, cache_modifier=".wb")
    if tl.program_id(1) >= programs_6:
        return
    v10 = tl.load(x_7 + 16)
    tl.store(x_8 + tl.program_id(0), v10, cache_modifier=".cs")


SPEC = "4e8e96c8:eJy1lrty20YYhQGKtmhVTJUqE6VMkyFty7mUKfIETuNmZwn8AHYE7GJ2FyTHlWRXnjQAmGgm6WLeJI00Sjxp0mGA1mryAHmUMAuSICGKsm5JhSUWe_vOOf_yzfPn333_4sWWru0Cp-Bq2l_w7elPxw7xv7Gt7tc7jTdHNPBQB3NfVI_zppDYBpH8BhS3XECWj6xAEEbT3wWmRJKXgFgbuOWyTjo0oRXYyUkHt0EgHziCIPnDw5KTLiJUSI4oo7sm8ervsKtGIMsNhINMoIx7yakwHDADtYpDqEx6FV0_r3_eC385GLgMm1GsxX3SfBbXzita-Lf22bjDiZRA0yFnLjT0oad2InqqV9MGuKua-mRylO_OwdRu6ItmMxkybgKPdW0sfGwQautjH5tm3hgKh1hSGwmgQk06ezbVa4m51MbQVStKEW-eV9VgdTITRKzXVDf4oqdWPuMBlcQDNP8yW7yYf52edNQDMcsSIEV6GND8uGCmI8NhxIB0YGKJBxahMHQxtyE9Cih2iU3VN2MsROCpSc6kw1lgOygfawNPR_NZBpx1RDoE04bGwMNi99Rgnh-oLpT_SgdTuGp6102HTDrAf228GtAGavw4EgZWK25mffLkcb-LGj-PWoFlAc-xn2_r6XRTWZYk4UHfYjyKN5aKRNoPQ67gQq86-ed0eWZFLT1Z_mR-tjhxVnLYxjuXMR8FVGnpIgsbkvHkT5OImVGwYSAvcCVBsx2lY8vFufjZWW5WJHwwiIL0ErKTfFDuVZcYXjo2MOcETG1_lC-OmsUpJ2l-yqgXx3qct8K4UrJXVClMV43fkmao_Pbxit8GLSxg7rmF4yaTycxb4SVnaXNnrTgpLFwUzj2kX_ZQeo2HLjjn0GdCBbN9K_esM8kxtIkhkYuF3FdueFy4QfGopItVZnZ4S6wo3pwD3I6qr4YU2rlMBf69uBdGBdMHxYcK6ycrWJM1SJchTi6HWNMvoa5fCHFTL8K8GuLa9iLC0847Rviq4GZ3CO7atOb4n1wIox7Ow5gq-tGDEtuHJbaf3opt9UZstRuyrS7Zbt-D7bJY3N_ka0tkh2N_LfRpUXxalItqOi-KT8s6vN9bCUL08GBk47yqRnGtUCLe2NxXvInQ98KDQzUfVet0o_jRIi-117P-Mc9TI0BZKlDlysvUAMWOcQijRyU9sw-XoLV5qd9f01p9oWm90PT93n8mqvr_oJa9i6KHwlGauKo1VbV55cXX_6LTUsI20U4hbL0QdudiwLRstp1ZfRtxkAGnYVgI5QJu5wiX1_f-sc-ZzbEn0LNicn16lYZFNremgq-7TNYl85qLpD5Tp37lRXLfSraSsZtVsyvr15dlvB-VYpNXsIXJt0porjH5_3DPXsKTfQDP7d263pCGyPF8VcZTKXsv_BdqnDKe"
