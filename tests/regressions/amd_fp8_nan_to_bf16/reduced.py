import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"out": "*bf16"}
ATTRS = {"out": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4}


@triton.jit
def kernel(out):
    i = tl.arange(0, 256)
    v = i.to(tl.uint8).to(tl.float8e4nv, bitcast=True)
    tl.store(out + i, v.to(tl.bfloat16))
