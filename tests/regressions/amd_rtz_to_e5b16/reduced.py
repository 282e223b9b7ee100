import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"x": "*fp16", "out": "*fp32"}
ATTRS = {"x": {"tt.divisibility": 16, "tt.pointer_range": 32}, "out": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4}


@triton.jit
def kernel(x, out):
    i = tl.arange(0, 256)
    narrow = tl.load(x + i).to(tl.float8e5b16, fp_downcast_rounding="rtz")
    tl.store(out + i, narrow.to(tl.float32))
