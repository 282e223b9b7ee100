import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x": "*fp32", "out": "*fp32", "n": "i32"}
ATTRS = {"x": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@triton.jit
def kernel(x, out, n):
    at = tl.arange(0, 2)[:, None] * 32 + tl.arange(0, 32)
    previous = tl.make_tensor_descriptor(x, [2, 32], [32, 1], [2, 32])
    for k in tl.range(1, n + 2, num_stages=2):
        current = tl.make_tensor_descriptor(x + 64 * k, [2, 32], [32, 1], [2, 32])
        tl.store(out + 64 * k + at, current.load([0, 0]) - previous.load([0, 0]))
        previous = current
