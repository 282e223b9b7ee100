import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"x": "*i32", "out": "*i32", "n": "i32"}
ATTRS = {"x": {"tt.divisibility": 16, "tt.pointer_range": 32}, "out": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4}


@triton.jit
def kernel(x, out, n):
    i = tl.arange(0, 64)
    offsets = (i + 64).to(tl.int8) + (n + 97).to(tl.int8)
    tl.store(out + i, tl.load(x + 128 + offsets))
