import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x": "*i32", "out": "*i32", "n": "i32"}
ATTRS = {"x": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4}


@triton.jit
def kernel(x, out, n):
    i = tl.arange(0, 256)
    tl.store(out + i * 2, tl.where(i.to(tl.int8) < 0, n, 7))
