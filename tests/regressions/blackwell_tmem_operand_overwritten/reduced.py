import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"a": "*fp16", "b": "*fp16", "out": "*fp32", "n": "i32"}
ATTRS = {"a": {"tt.divisibility": 16}, "b": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@triton.jit
def kernel(a, b, out, n):
    rows, k = tl.arange(0, 64)[:, None], tl.arange(0, 16)
    left, right = a + rows * 16 + k, b + k[:, None] * 16 + k
    gate, up = tl.zeros([64, 16], tl.float32), tl.zeros([64, 16], tl.float32)
    for i in range(n + 1):
        if i > 0:
            x = tl.load(left + 2048 * i)
        else:
            x = tl.full([64, 16], 1, tl.float16)
        gate = tl.dot(x, tl.load(right + 256 * i), gate)
        up = tl.dot(x, tl.load(right + 4096 + 256 * i), up)
    tl.store(out + rows * 16 + k, 2 * gate + up)
