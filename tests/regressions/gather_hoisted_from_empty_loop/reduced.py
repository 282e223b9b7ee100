import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x": "*i32", "out": "*i32", "n": "i32"}
ATTRS = {"x": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4}


@triton.jit
def kernel(x, out, n):
    i = tl.arange(0, 256)
    count = n - 3
    table = tl.load(x + i)
    index = tl.load(x + 256 + i, mask=count > 0, other=1 << 20)
    for k in range(count):
        tl.store(out + k, tl.sum(tl.gather(table, index, 0)) * k)
