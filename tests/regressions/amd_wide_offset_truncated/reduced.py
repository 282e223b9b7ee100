import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"x": "*fp32", "out": "*fp32", "n": "i64"}
ATTRS = {"x": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4}


@triton.jit
def kernel(x, out, n):
    i = tl.arange(0, 256)
    rows = tl.maximum((n << 32) + i, 0)
    tl.store(out + i, tl.load(x - (n << 32) + rows))
