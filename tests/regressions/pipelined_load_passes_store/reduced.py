import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"scratch": "*i32", "out": "*i32", "n": "i32"}
ATTRS = {"scratch": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@triton.jit
def kernel(scratch, out, n):
    for k in tl.range(n, num_stages=3):
        at = 128 * k + tl.arange(0, 128)
        tl.store(scratch + at, at + 100)
        tl.store(out + at, tl.load(scratch + at))
