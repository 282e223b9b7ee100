import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"x_0": "*fp64", "x_1": "*fp64", "n0_2": "i32", "x_2": "*fp64", "x_3": "*fp64"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 3, "enable_fp_fusion": True, "sanitize_overflow": False, "debug": True}


@triton.jit
def kernel(x_0, x_1, n0_2, x_2, x_3):
    v0 = tl.load(x_0 + tl.arange(0, 4))
    v1 = tl.sin(v0)
    offsets0 = (tl.program_id(0) * 4 + tl.arange(0, 4)).to(tl.int64)
    v2 = tl.load(x_1 + offsets0)
    v3 = tl.interleave(v1, v2)
    offsets1 = tl.minimum(tl.arange(0, 8), n0_2 - 1)
    v4 = tl.load(x_2 + 4 + tl.program_id(0) * 33 + offsets1)
    v5 = tl.interleave(v3, v4)
    offsets2 = tl.program_id(0) * 16 + tl.arange(0, 16)
    tl.store(x_3 + offsets2, v5)


SPEC = "c93c7d4a:eJyt089u0zAcB3BnzaQJCWl3NGk7cyndhAQPsCcYQtrFcpNfEquJHdnOWnEa3ODUdDDEuUm7TZsGiAeInDOvwJXHGE7_TAtlf5B6imM7_tkff_N-b2_31f7-Iwt1QDAIEXq98TT6dBbQ-KXv9V7stD6csiTCXSJiaZ9VTamID7LxFRhph4C9GHuJpJyV3yRhVNE3gPkBCC_kXZ270E788rxLDkDiGASGpPgRESVoD1MmlcCMs45LoyLvxMTpFN9JaD7EXpjIALvAuIiKC-kE4CamWECZKo5WLOtn6_FR__NxFnLipgM0yLz4-U5q93-hJ-OuoEoB07ngITSLPDLbkUcIoYz0TOPq6uq02mBAmG9GuXBBpGgsTXnKfGscE9c1DZTLgHoKjSQwCU0rN-cWCo2hZ9ZWMrXHZvfUBZlWQxBPKlyKhCkaAZ7NKq87ZpP1edc8MPc8CUrqkRNw6oDOXKJILiNz-DwkwofyNGEkpD4DV4-JlElkvr1UgeCJHxg5BT4IPao8zIxM8K7UFw6P4sS844jIjs4mWG-HPdz8MmonngdiomTraaFSF0X_eCgpSwfWHDBFh4f9OevKHaxoxmrPWdFyWNeWwFrWWDOPMpiq6mWqPquprulJnbKsUM-qBUQIJvXpoDFTXBtYKzdw7Xm3wd34CzdrEwl35vb3fcB2Hdi-Bt5aAN56AHBZz-1JwqZIdWrzu5uaCwkuH2qdg-tDM3dCEsX_dH-XsSZufRxJh5giW3pIt1vmKlq1q9jV031ovXAXqzP09UHDru7CCHAB_XT1RsDLesDXlxzwzYcEXN_jf6v6_yX8RAaGLTStW1O-XaPdLKfFJjHv_wFgH8LC"
