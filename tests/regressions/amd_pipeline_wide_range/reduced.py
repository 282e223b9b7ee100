import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"x": "*i32", "out": "*i32", "n": "i32"}
ATTRS = {"x": {"tt.divisibility": 16, "tt.pointer_range": 32}, "out": {"tt.divisibility": 16, "tt.pointer_range": 32}}


@triton.jit
def kernel(x, out, n):
    i = tl.arange(0, 256)
    total = tl.zeros([256], tl.int32)
    for _ in tl.range(-n * 500000000, n * 500000000, 500000000, num_stages=2):
        total += tl.load(x + i)
        x += 256
    tl.store(out + i, total)
