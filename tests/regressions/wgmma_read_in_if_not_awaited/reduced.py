import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"a": "*fp16", "b": "*fp16", "c": "*fp32", "out": "*fp32", "n": "i32"}
ATTRS = {"a": {"tt.divisibility": 16}, "b": {"tt.divisibility": 16}, "c": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4}


@triton.jit
def kernel(a, b, c, out, n):
    rows, cols, k = tl.arange(0, 64)[:, None], tl.arange(0, 16)[None, :], tl.arange(0, 16)
    left, right, at = a + rows * 16 + k[None, :], b + k[:, None] * 16 + cols, rows * 16 + cols
    acc = tl.zeros(at.shape, tl.float32)
    for i in range(n):
        x = tl.load(left + 2048 * i)
        tl.store(c + 1024 * i + at, tl.dot(x, tl.load(right + 4096 + 256 * i)))
        acc = tl.dot(x, tl.load(right + 256 * i), acc)
        if i == 1:
            tl.store(out + 1024 + at, acc)
    tl.store(out + at, acc)
