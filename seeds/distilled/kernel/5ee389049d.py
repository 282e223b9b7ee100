import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"x_0": "*u32", "n1_1": "i32", "n2_1": "i32", "x_1": "*u32"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "n2_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 5, "enable_fp_fusion": False, "sanitize_overflow": False, "kpack": 2}


@triton.jit
def kernel(x_0, n1_1, n2_1, x_1):
    offsets0 = (tl.arange(0, 16)) % 1
    offsets1 = tl.minimum(tl.arange(0, 1), 1 - 1)
    v0 = tl.load(x_0 + offsets0[:, None, None, None] * 32 + tl.arange(0, 32)[None, :, None, None] * 32 + tl.arange(0, 32)[None, None, :, None] + offsets1[None, None, None, :] * 32, tl.arange(0, 32)[None, :, None, None] < 0, 3, cache_modifier=".cv")
    v1 = tl.max(v0, 3, keep_dims=True)
    v2 = tl.max(v1, 3)
    tl.make_tensor_descriptor(x_1, [1, 1, 16, n1_1, n2_1], [19076, 19076, 1192, 36, 1], [1, 1, 16, 32, 32]).atomic_xor([0, 0, 0, 0, 0], tl.reshape(v2, [1, 1, 16, 32, 32]))


SPEC = "f072fe56:eJyFUrtuE0EUnXVCQ0Nqqo0ELfLaNPABFJQoNDSjye7d3ZF3Z1bzsC0qUGigsmMTiRK8a8dRohCERLuM6_xC_oCOPsw6jh0SHtU9unPPzJl7ztutrSfPX7y47aAWCAYJQj-eff_0_iCm2eMo7D562Hg3ZTrFHSIyuX5QQalIBPLWZ2BkOwEcZjjUknJmTiRhVNGXgHkbRJjwjikC2NZRedghbZA4A4FBl19TogTtYsqkEphx1gpoWhatjPit2heSWCIOEy1jHADjIi2PpB9DoO1jMWWqHDiOc_rz26A33MsTToL-Ltod6WZjuOG6Tu8M3Z90BFUKmClSq0QOEEI56Vpwfn4-rbTFhEX1O0vouUvYKJewiQouAhDDNQfVJtKqoyxyJhkJAgtQIWMaKjSWwCQ0nItaX1RvUZtOYdclFJpA1wpScugg15nYf9MA5NDqde0AZHONx0IzRVPAi1mzbCzmzWHHFszDUII9Hvsxpz6YPCCK7Gdc2uW3oUiIiMBMNSMJjRgEZkKk1KmlH6tYcB3FdvMKIhBmXO3TTuSCd6QpIIignncEyebQy1MiW3PYLPyEpNmRz9NMWwauTkxe0UcP_HYe0iQxBVcxiI_N16Murn8Yb-swBFEZ45qlutmsLHt7B8La6YO9pdvfdVbm9dHOtAWQYRsIObOeUbk29rVUPDWvrtFqc9rA0vrOFZa5wTqxm_MFzRQX-OKCXr92hu7mLcqCUZeLCWc45lKZy9zM_pmbVUK8VbeBbiTE-WNCvGVSriVjsLHpXgZjcLq-f8_5ezJm_0nGvmYLZ3_LiLWJXebjMAFSqcTVB2s7OfOwNxxLn9jjzdmINhs5a6xa7rxljfWuGnv69M1sfunc1t4vLRfbVg=="
