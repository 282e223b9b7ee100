import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x": "*i32", "out": "*i32", "n": "i32"}
ATTRS = {"x": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4}


@triton.jit
def pick(a, i, b, j):
    return tl.maximum(a, b), tl.where(a > b, i, j)
@triton.jit
def kernel(x, out, n):
    r = tl.arange(0, 32)
    at = r[:, None] + 32 * r[None, :]
    v = tl.load(x + at) + 1000 * (at == 163).to(tl.int32)
    m, k = tl.reduce((v, at), None, pick)
    tl.store(out, k)
