import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"a": "*fp16", "b": "*fp16", "c": "*fp32", "out": "*fp32", "n": "i32"}
ATTRS = {"a": {"tt.divisibility": 16}, "b": {"tt.divisibility": 16}, "c": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4}


@triton.jit
def kernel(a, b, c, out, n):
    rows, cols, k = tl.arange(0, 128)[:, None], tl.arange(0, 16)[None, :], tl.arange(0, 16)
    left, right, at = a + rows * 16 + k[None, :], b + k[:, None] * 16 + cols, rows * 16 + cols
    start = tl.load(c + at)
    acc = tl.zeros(at.shape, tl.float32)
    for i in range(n + 2):
        acc = tl.dot(tl.load(left + 2048 * i), tl.load(right + 256 * i), acc)
        if i == 1:
            acc = start
    tl.store(out + at, acc)
