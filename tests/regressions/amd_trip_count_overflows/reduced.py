import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"out": "*i32", "m": "i32", "n": "i32", "k": "i32"}
ATTRS = {"out": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4}


@triton.jit
def kernel(out, m, n, k):
    for a in range(0, m, 16):
        for b in range(0, n, 16):
            tiles = 0
            for c in range(0, k * 16, 16):
                tl.store(out + a + b + c, tl.where(tiles > 0, 1, 2))
                tiles += 1
