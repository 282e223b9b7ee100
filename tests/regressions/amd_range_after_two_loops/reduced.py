import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"out": "*i32"}
ATTRS = {"out": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4}


@triton.jit
def kernel(out):
    count = 0
    for i in range(20):
        count += 1
        tl.store(out + 1 + i, count)
    for j in range(3):
        count += 2
        tl.store(out + 32 + j, count)
    tl.store(out, tl.where(count < 25, 1, 2))
