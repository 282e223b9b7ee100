import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"out": "*bf16"}
ATTRS = {"out": {"tt.divisibility": 16}}


@triton.jit
def kernel(out):
    i = tl.arange(0, 256)
    tl.store(out + i, i.to(tl.uint8).to(tl.float8e5, bitcast=True).to(tl.bfloat16))
