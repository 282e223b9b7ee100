import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"a": "*fp16", "b": "*fp16", "out": "*fp32", "n": "i32"}
ATTRS = {"a": {"tt.divisibility": 16}, "b": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@triton.jit
def kernel(a, b, out, n):
    rows, k = tl.arange(0, 128)[:, None], tl.arange(0, 16)
    left, right = a + rows * 16 + k, b + k[:, None] * 16 + k
    x, step = tl.load(left), 0
    for i in range(-n * 2**29, n * 2**29, 2**29):
        tl.store(out + 16 + 2048 * step + rows * 16 + k, tl.dot(x, tl.load(right + 256 * step)))
        tl.store(out + step, i // 2**29)
        step += 1
