import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_ctas": 4, "enable_fp_fusion": True}


@triton.jit(noinline=True)
def function0(x_0):
    v0 = tl.full([1, 2, 2, 64], 0.0, tl.float32)
    v1 = tl.sum(v0, 0)
    v2 = tl.sum(v1, 0)
    tl.store(x_0 + tl.arange(0, 2)[:, None] * 64 + tl.arange(0, 64)[None, :], v2)
    return


@triton.jit
def kernel(x_0):
    function0(x_0)


SPEC = "f678152a:eJx9kb9u2zAQxkkjU5-hc4EshdJO7ZQpT5AuWQhaPEmEJVLgkbHRLjY6FN30JzXQOZZlBy3SvoEgrX2GvkAfwqXiIEOHTvfD3ffh4x0_X15evLu6ekbJDIyClJA_H16cfmlDJ_jbN8GnvXIZm3OT48ndiGh5DNjtRg4tx5M24wtlIO5-gOLTFFiUs8ih1Gr4iVxJK98D09dgolTPu0bA1MVdTSkldVGuNyFP06JY7ZSWKpUKhmVZFzfrXaiVj1K2rEi1ifLXr27oZHJerJprnjq4DV4Gy2J9Z0C4EBi6rKzoUVd7WUk-7mcAORMyw37DFxLJNnRoddb_a5scbZV30f-6Gg8GinLymzxv50ZaC2poMr8a1oQQr_dwOBz247IJV3HQPeFZ12gjwFSEtpjzUKqYtjkXwgNpMJGRJVsEhXBGjzWgPo8bS1pY-CCL_oEtWiMFYHU-DiF_yL03TlmZAXvU9U-NR3X_be4L01GE4MfbMNEyhH4juOX-O3xWk3ITQ793iqcyViD6lqM_jvfe28RoFydMKgsxmH6bjCT6HSYuilJP30Od5c73WMZx1m9GQbe6XbDg63bqNWAeDvxrORzThqHriqL4C5FPFLQ="
