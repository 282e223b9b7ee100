import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"x": "*fp32", "y": "*i32", "out": "*fp32", "n": "i32"}
ATTRS = {"x": {"tt.divisibility": 16, "tt.pointer_range": 32}, "y": {"tt.divisibility": 16, "tt.pointer_range": 32}, "out": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4}


@triton.jit
def kernel(x, y, out, n):
    i = tl.arange(0, 128)
    total = tl.zeros([128], tl.float32)
    for trip in tl.range(n - 2, num_stages=3):
        if tl.load(y) == 0:
            start = 0
        else:
            start = tl.load(y + trip * 100000)
        total += tl.load(x + start * 128 + i)
    tl.store(out + i, total)
