import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "*fp64", "n0_1": "i32", "x_1": "*fp64", "n0_2": "constexpr", "x_2": "*fp64", "x_3": "*fp64"}
CONSTEXPRS = {"n0_2": 1}
ATTRS = {"x_0": {"tt.divisibility": 16}, "n0_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 4, "enable_fp_fusion": False, "sanitize_overflow": False, "waves_per_eu": 2, "matrix_instr_nonkdim": 16}


@triton.jit
def combine_max_sum(a, a2, b, b2):
    return tl.maximum(a, b).to(a.dtype), a2 + b2


@triton.jit
def kernel(x_0, n0_1, x_1, n0_2, x_2, x_3):
    v0 = tl.full([64], 3.0, tl.float64)
    v1 = tl.load(x_0 + 4 + tl.arange(0, 64))
    v2 = tl.make_tensor_descriptor(x_1, [n0_1, 64], [80, 1], [64, 32]).load([0, tl.program_id(2) * 32])
    tl.assume(n0_2 > 0)
    tl.assume(tl.program_id(0) >= 0)
    v3 = tl.load(x_2 + tl.program_id(0) * 32 + tl.arange(0, 64)[:, None] * 32 + tl.arange(0, 32)[None, :], tl.arange(0, 64)[:, None] < n0_2, 0.0)
    v4, v5 = tl.reduce((v2, v3), 1, combine_max_sum)
    v6 = v1 % v4
    limit0 = tl.abs(v6)
    v7 = tl.clamp(v0, -limit0, limit0)
    offsets1 = (tl.arange(0, 64)).to(tl.int64)
    tl.store(x_3 + tl.program_id(0) * 64 + tl.program_id(2) * 128 + offsets1, v7)


SPEC = "dcae953f:eJytlM9v3EQUx-3t0kqccuCEOKw4I7RJAAku7Alx5BAukarRxH62R7FnRjPj7NJTWvWCxGHtlAjECa29m20TFVAlrtb4woH-C_wr4Xl_uFmS0lIhH_w8M89v5vO-8_12b--Lr_f333adQ1AcYsf54Mu7P33_OGLyszAYffpx_7s5TxMypErq7uMm1IaGoLu_AKcHMZBAkiDVTHD7q6acGXYPiDgCFcRiaEsfDtKwOh_SI9BEgiKQdp4l1Cg2IoxrowgX_NBnydZvNMYMEsSpjogPXKikutBeBH6KVSLGTfVkGEripSQRPlTPFulpAtxQg-WXo78HEndBIpHgo2TEPOJRbXR10nE7z__YPxn_cHrmCUyl3GS5kxeB_OSjbDC-Xx7ROIXJ7of94_FpEQvqZ7nbTv_lvDcbKmYMcFsqEUO_Wrx2qjLB0-oTx3EKOsLg8vJy3pw_ojzERUL5oDJnpiX1GA_dmaS-j8FWqSMWmO5UA9fQd0vckTLdGYywhNHZYIanYz7orJkCuajwVKXcsATIapVtB1aL7fkQX0QEgQacnnqRYB7YwqeGljpBxGVMVQj1POU0ZiEH386o1ogRf2YiJdIwwsYYCEHZaUMdVxRKDLW98EQiU_wmCdWHtli05P5kRPo_Tg_SIAC1gLVnl4VqW1Xj06e4KU8xaYQiS6adJdN80EOo785E0yxt7M103ZZub03XfUHXacPt6mWAnSXgbXcTtLMGnQ9a0vlX_4K6fgXqs5SvaG1AP5NC4504giV3ex4DbXZHmtM4E9xrcQ-UeFDwPtl-NNUexXWDesJ2d5Ds9gbZ5-9s2fZ_dd3gXen01lWm7_8DZXFANbyOWD-_gnOp29xxr3F1XpOr22u59tZce_8b16titi_EXK_FXL9CzCX4IaJplHyjrouAxbEthYlA_dxftGdn3R533Z6djfYMVsK3i848UWhcHhBJmcrz7tpI8rfaqHPr4fwQQBJ0P22xH0y7ZcCUNpOEjhAr2pQ_wdM0fhSgu2X57TbZ7R7jcOnFNJFZfqcdd24_uJBKSBpSA4RTbuf6myQBZOvVTYbGmwjj7M4VQ6uv6WQZvpmxberjmi5uMLaB8-fxf5RFvSkGvyn1Js52piNsYIzRS91td_MOuk69LLfwt_HfFC4zzw=="
