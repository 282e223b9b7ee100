import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x": "*fp8e5", "out": "*fp32"}
ATTRS = {"x": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@triton.jit
def kernel(x, out):
    i = tl.arange(0, 256)
    tl.store(out + i, (tl.load(x + i) + tl.load(x + 256 + i)).to(tl.float32))
