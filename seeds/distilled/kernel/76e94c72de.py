import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "*fp16", "x_1": "*fp16", "programs_2": "i32", "x_3": "*u8", "n0_4": "i32", "stride0_4": "i32", "n1_4": "i32", "x_4": "*fp16"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 2, "enable_fp_fusion": False, "sanitize_overflow": False, "instrumentation_mode": "fpsan", "fpsan_homomorphic_casts": True}


@gluon.jit
def kernel(x_0, x_1, programs_2, x_3, n0_4, stride0_4, n1_4, x_4):
    layout0: gl.constexpr = gl.BlockedLayout([1, 1], [8, 8], [2, 1], [1, 0])
    layout1: gl.constexpr = gl.BlockedLayout([1, 4], [32, 2], [1, 2], [1, 0])
    layout3: gl.constexpr = gl.amd.AMDMFMALayout(4, [32, 32, 8], False, [1, 2])
    layout4: gl.constexpr = gl.amd.AMDMFMALayout(4, [32, 32, 8], True, [1, 2], tiles_per_warp=[2, 2])
    v0 = gl.load(x_0, cache_modifier=".ca")
    v1 = gl.load(x_1 + gl.program_id(0), eviction_policy="evict_first")
    v2 = v0 >= v1
    if v2:
        if gl.program_id(0) >= programs_2:
            return
    gl.assume(gl.program_id(0) >= 0)
    v3 = gl.load(x_3 + gl.arange(0, 16, gl.AutoLayout())[:, None] * 7 + gl.arange(0, 8, gl.AutoLayout())[None, :] * 0, gl.arange(0, 8, gl.AutoLayout())[None, :] < 7, 1)
    v3 = gl.set_auto_layout(v3, layout0)
    moved2 = gl.convert_layout(v3, layout1)
    v4 = gl.fp4_to_fp(moved2, gl.float16, 1)
    v5 = gl.convert_layout(v4, layout3)
    moved5 = gl.convert_layout(v5, layout4)
    gl.store(x_4 + gl.program_id(0) * 496 + gl.arange(0, 16, gl.SliceLayout(1, layout4))[:, None] * stride0_4 + gl.arange(0, 16, gl.SliceLayout(0, layout4))[None, :], moved5, (gl.arange(0, 16, gl.SliceLayout(1, layout4))[:, None] < n0_4) & (gl.arange(0, 16, gl.SliceLayout(0, layout4))[None, :] < n1_4))


SPEC = "1d8e60ae:eJy1VkFv40QUttutFnHKjeNWQkhUqqqkLaggLVIBVUKit3Jgq9Voaj_bQ-0Za2acFE7bXS5wctxVBRckWjtJt7tbFiFxQSgaX6nElUt_A_yCMnachmTbpXtYRcmM30zmffN933vJNxsba5_dufO6aWwDp-AbxsPf6Ef7jzwSvu86O--9U__2iEYBamEeiqmfgOItH5ATIicShFH1TGBKJPkKEGsCd3zWUpkNW5Hbf9zCTRAoBI4g6v-Mfb2GHD8SHrKBMh70nwjLAzvS53mEyv5xyw2RFaGA2dD_hVAheRQAlVjqRGU0c0Kd7tfyE3ks0C8eesRCFhZS5HvTpnn6w-978Xf7qc-w3U6MJHXCxrtxfGa80W1xIiVQlXHmQ72fBRqx2DMMI8U7enJ-fp4xbgOPuyLEFqGu2Q2xbeuJkQmPOFIPEnNpdGFHnyOF3ig5sUHEegHC8qwTHlFJAkDVnvwiUO3NH7f0gJjjCNDLHctjxAKV2ljiXsiEJrMJmY-5C_lRRLFPXAq26mIhNBtCnUiPs8j1kKYMXODqicWCMJJgowCLbZUWXB4uWHj3cAfVv-9sRY4DvKTBVBcJctXvx0OWzKtZSrewgFfAlPk8U2qSKTXGlHo1TB1Dk1gSOYQLWTDWGGNsepKxbnEE5tBOppID0ogTw9ztcfBLjx58cPtevH9AnLg9dT-joAtC9TwsEPgC1L32Xtze73CQEadx_EBzSYTR9QE3CwZ7ES3wgJ3vPgo5czkOBFp82BEW1lecUodkaTG-kGw6OYhWktprWrK3rmHso6I4PUzdev9i2jAHIuorXCljRwAV0KjGujkha1K7ORQ2uWlcXQQvJa1uHzrXQFd1ia75c7p2BsSplLOWUBnYLjTSQuLLBO-nDvF9lTHpAf-x0fHxlyyS3S2fWdtgPx08oibmBFP5x9lxFZD6Kn_VXX_hw8HGT8vw25uN-dnG3fnZzZX52ZViXKyedbx-d65DqLaSyHvlyME-0SesRpJVX58rLLc0tJyWNFSD6-d54bYjJ1xGkul2205uDIo0qdXa0_cnYJ6aX4zhbFyKc7nAtaQBLlYAF0dAtW-fWoxqa0g0OKmdzIwy3nhQ8dQJsFZwZ5KmZ2Ppl3R6HNgLq-sfr6-tr1YQlqvsxbugag3rqhgCKQBo_zAOcXvmzHhz6On8xW1o5Ot_Rr42ru1r8ypf36pd-LpmVr4-Nf9-6fauRlV9pcev17uGHu8JT3vF17PS5_XS5_9n-ReKd2p-PqbeJ9dSb4NHMHKRJH71U1_8T7i9WZps7uuU1tHysIXdKlvY0YCn_8RrZTyljcmQLo3lsW58OvNnXpVH0YzjzPUjRv8FO1_CqA=="
