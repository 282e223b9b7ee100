import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"out": "*i32"}
ATTRS = {"out": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4}


@triton.jit
def kernel(out):
    i = tl.arange(0, 256)
    tl.atomic_max(out + i // 64, 100 - i * 2, sem="relaxed")
