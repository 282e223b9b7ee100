import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x": "*i32", "out": "*i32"}
ATTRS = {"x": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4}


@triton.jit
def kernel(x, out):
    i = tl.arange(0, 1024)
    tl.store(out + i, tl.load(x + 64 + (i - 512) % 64))
