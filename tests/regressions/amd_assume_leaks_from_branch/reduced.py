import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"out": "*i32", "n": "i32", "mode": "i32"}
ATTRS = {"out": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4}


@triton.jit
def kernel(out, n, mode):
    is_large = n > 100
    if mode == 7:
        tl.assume(is_large)
        tl.store(out + 1, n)
    tl.store(out, tl.where(n > 50, 1, 2))
