import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"lengths": "*i32", "out": "*i32", "n": "i32"}
ATTRS = {"lengths": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4}


@triton.jit
def kernel(lengths, out, n):
    for i in tl.range(n - 3, flatten=True):
        for j in range(tl.load(lengths + 100000)):
            tl.store(out + 16 * i + j, j)
    tl.store(out, 0)
