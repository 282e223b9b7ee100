import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x": "*i32", "out": "*i32", "n": "i32"}
ATTRS = {"x": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4}


@triton.jit
def kernel(x, out, n):
    previous = tl.make_tensor_descriptor(x, [32], [1], [32])
    for trip in tl.range(1, n + 2, num_stages=2):
        current = tl.make_tensor_descriptor(x + 32 * trip, [32], [1], [32])
        tl.store(out + 32 * trip + tl.arange(0, 32), current.load([0]) - previous.load([0]))
        previous = current
