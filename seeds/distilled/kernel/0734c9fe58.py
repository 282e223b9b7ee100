import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*i32", "x_1": "*i32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 2, "num_ctas": 2, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.load(x_0 + tl.program_id(0) * 64 + tl.arange(0, 64))
    v1 = tl.histogram(v0 & 15, 16)
    tl.make_tensor_descriptor(x_1, [32], [1], [16]).store([tl.program_id(0) * 16], v1)


SPEC = "d694e5a1:eJydkLFu2zAQhimPnbJ06pJHUNqtk6c-QbpkIWjpRBGRSIFHVUYnZyq6SRZqoHMkKy5SJH0DgVrbrXNexSVhp2iRqZ348-7w33_fx_PzN28vLp4F5BK0hIwQvtLFp5uojNnrszD8sJNlTiumC5x98RIN44DjjdeRYTgbcraUGvh4D5ItMqBJQZMShZLTN2RSGPEeqHoHOslUZfsYFiUf21kQ_Pi5aet202WKxc2arK_Fq5fNvH4gL4ZKC2NA2l6rDMJuwRD63HlgSwjp2NKJ_X6_864pkzwce6Vj0A0ZsGCRkDwYChbHTpAeU5EYskWQCGHQu_zakAGWzt9gMx_QaBEDNr4FBbZzQu50KY3IgR6n7O_CcXi6rdxDVZIguPY2SpWIwHYxM8xd6Db1GdMcpl0pWSa4hNgODLHMwZmZVKuSp1RIAxy03aZexbbTqkL7NVJ5Ubo_zRle2s43x6vrJQ0_bxdlkoD2oL6v7GHRZMex3uxSgUZxzfJmHRxInjTkaustnPOq3ty72JEWhVHaXaE01E3wQJ4PStJUobGPzKcDc3LkffLIm_zF-585nz7hTJ5ynv6Xs73NgPkY1GclntbZn7ROpyOsycGqfwEMnk3f"
