import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"out": "*fp8e4nv"}
ATTRS = {"out": {"tt.divisibility": 16}}


@triton.jit
def kernel(out):
    tl.store(out + tl.arange(0, 256), tl.full([256], 3.3, tl.float8e4nv))
