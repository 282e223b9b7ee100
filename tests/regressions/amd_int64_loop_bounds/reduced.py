import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"out": "*i32", "start": "i64", "length": "i64"}
ATTRS = {"out": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4}


@triton.jit
def kernel(out, start, length):
    tiles = 0
    for k in range(start, start + length * 16, 16):
        tl.store(out + k, tl.where(tiles > 0, 1, 2))
        tiles += 1
