import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"out": "*i32", "n": "i32"}
ATTRS = {"out": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4}


@triton.jit
def kernel(out, n):
    for i in tl.range(n + 8, 2, 3, loop_unroll_factor=4):
        tl.store(out + 16 + i, i)
    tl.store(out, 0)
