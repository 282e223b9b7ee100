import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"out": "*i32"}
ATTRS = {"out": {"tt.divisibility": 16}}


@triton.jit
def kernel(out):
    i = tl.arange(0, 256)
    tl.store(out + i, (i - 128) // 2)
