import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"out": "*i32", "n": "i32"}
ATTRS = {"out": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4}


@triton.jit
def kernel(out, n):
    for i in tl.range(n, flatten=True):
        for j in range(-n * 500000000, n * 500000000, 500000000):
            tl.store(out + 16 * i + 8 + j // 500000000, j)
