import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"x": "*fp32", "out": "*fp32", "n": "i32"}
ATTRS = {"x": {"tt.divisibility": 16, "tt.pointer_range": 32}, "out": {"tt.divisibility": 16, "tt.pointer_range": 32}}


@triton.jit
def kernel(x, out, n):
    i = tl.arange(0, 8)
    tl.store(out + i, tl.load(x + i, mask=i < n, other=-0.0))
