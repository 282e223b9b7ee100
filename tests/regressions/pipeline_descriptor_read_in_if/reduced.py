import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x": "*fp32", "out": "*fp32", "seen": "*fp32", "n": "i32"}
ATTRS = {"x": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}, "seen": {"tt.divisibility": 16}}


@triton.jit
def kernel(x, out, seen, n):
    at = tl.arange(0, 2)[:, None] * 32 + tl.arange(0, 32)
    total = tl.zeros([2, 32], tl.float32)
    for k in tl.range(n + 1, num_stages=3):
        window = tl.make_tensor_descriptor(x + 64 * k, [2, 32], [32, 1], [2, 32])
        total += window.load([0, 0])
        if k == 0:
            tl.store(seen + at, window.load([0, 0]))
    tl.store(out + at, total)
