import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"a": "*fp16", "b": "*fp16", "out": "*fp32", "n": "i32"}
ATTRS = {"a": {"tt.divisibility": 16}, "b": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@triton.jit
def kernel(a, b, out, n):
    rows, k = tl.arange(0, 64)[:, None], tl.arange(0, 16)
    left, right = a + rows * 16 + k, b + k[:, None] * 16 + k
    ahead, acc = tl.zeros([64, 16], tl.float32), tl.zeros([64, 16], tl.float32)
    for i in tl.range(n + 1, disallow_acc_multi_buffer=True):
        x, y, z = tl.load(left + 2048 * i), tl.load(right + 256 * i), tl.load(right + 4096 + 256 * i)
        ahead = tl.dot(x, y, acc)
        acc = tl.dot(x, z, acc)
    tl.store(out + rows * 16 + k, 2 * ahead + acc)
