import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x": "*fp32", "out": "*fp32", "n": "i32"}
ATTRS = {"x": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4}


@triton.jit
def kernel(x, out, n):
    rows, columns = tl.arange(0, 8), tl.arange(0, 256)
    acc = tl.zeros([8], tl.float32)
    for i in range(n):
        acc -= tl.sum(tl.load(x + i * 2048 + rows[:, None] * 256 + columns[None, :]), 1)
    tl.store(out + rows, acc)
