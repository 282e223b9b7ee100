import triton
import triton.language as tl

TARGET = "cuda:80"
SIGNATURE = {"x": "*fp8e4b15", "out": "*fp32"}
ATTRS = {"x": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@triton.jit
def kernel(x, out):
    i = tl.arange(0, 512)
    values = tl.load(x + i)
    tl.store(out + i, (values * values).to(tl.float32))
