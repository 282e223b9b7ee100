import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*fp32", "x_1": "*fp32", "x_2": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2):
    v0 = tl.full([64, 16], 0.0, tl.float32)
    v6 = v0
    descriptor0 = tl.make_tensor_descriptor(x_0, [64, 16], [16, 1], [64, 16])
    for i1 in tl.range(0, 2, 1, warp_specialize=True):
        v3 = descriptor0.load([0, 0])
        offsets1 = i1 * 16 + tl.arange(0, 16)
        v4 = tl.load(x_1 + tl.arange(0, 16)[:, None] * 32 + offsets1[None, :])
        v5 = tl.dot(v3, v4, input_precision="tf32")
        v6 = v5
    tl.store(x_2 + tl.arange(0, 64)[:, None] * 16 + tl.arange(0, 16)[None, :], v6)


SPEC = "dd4439c5:eJylkzFvEzEUx31t2oEpEhtCop8ApckEExMDc1m6WM7du4vVO_tk-5qqU2FBDEjJHURizl2uKakCbGwnZ-YTIPWrgJ00SalaENSLn_Vsv_d-7__e7u09f7m_f89BByAYhAgd_nhx_0PpJh55-qTxZsySCHeJiGXtzJpSkQBkdWptVxFZlRE5YgKC6jMw0g4B-zH2E0k5m32RhFFFjwHzQxB-yLu68KCdBFXmOA7Ketng1OXMfMlUP0Vp7setZvqs3ntVHJIwgWHjceOkNxj6XPTT7ZW7j94VgrAAMrThjMxrRV19FoOQVCpgSp-LhCkagU1WKD1ZHyG-euKxvlrT15DzGCdM8DDEPnEVF9U3j0oSmswxcV0cJaGiuJ34Pghd-iFRJp6eWjxYxuBSEppqZxP7yKIIqRvp0iVCUPDQST9LUycd0lazl26syskGUw-kK2hsAuKQE6-fbq5ZXKAHJWe4w6XSZVfQecjC5AitqogMWPkemZWTI2P9NGtsYXcMn0a1MnerUsbEpSxwyph4njFQITvUV2gkgUnYdRZ7wynm0FAJR5alNCmUUglqUkzr1gnxIuB0yfHyop6uwc6v60nXbJj7vgTjHrkdTl3QuUcUKWRkqBYhEQFoW16bSFiR0pMQiM0R26LQ0GScH4Pgr4ZHuPFxtOA_B_S9hvTir9msqnqDfIGvdomvbvE9ukbNWVOrr6g5N1MruPBApMj5b3z1nRW-nT_hm_0LvtynDC7pjRNmVBcwg20JcrYCWRIpk8h8NlUdwZOggylTEBj1jjrW8nQueFfqc5dHcWLOOCLyQOfWWVncu7_j3kB6HntBe-hxM7dbK62mm7XX41iYObDjnyu_1fxkxiYxY0OUSeKk198aGAZcQK-_fYEeLjszW7QkW-o4u1XGd2_IDXrO7ixnz8a6oSF_xX8qOwZvaKxbW9C8rvjZIty8B71fLziExg=="
