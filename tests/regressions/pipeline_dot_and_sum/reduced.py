import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"a": "*fp16", "b": "*fp16", "out": "*fp32", "sums": "*fp32", "n": "i32"}
ATTRS = {"a": {"tt.divisibility": 16}, "b": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}, "sums": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4}


@triton.jit
def kernel(a, b, out, sums, n):
    rows, k = tl.arange(0, 64)[:, None], tl.arange(0, 16)
    left, right = a + rows * 16 + k[None, :], b + k[:, None] * 16 + k[None, :]
    acc, total = tl.zeros([64, 16], tl.float32), tl.zeros([16], tl.float32)
    for i in range(n + 1):
        x, y = tl.load(left + 1024 * i), tl.load(right + 256 * i)
        acc = tl.dot(x, y, acc)
        total += tl.sum(y.to(tl.float32), 0)
    tl.store(out + rows * 16 + k[None, :], acc)
    tl.store(sums + k, total)
