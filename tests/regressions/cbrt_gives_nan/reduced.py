import triton
import triton.language as tl
from triton.language.extra import libdevice

TARGET = "cuda:90"
SIGNATURE = {"bits": "*i32", "out": "*fp32"}
ATTRS = {"bits": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@triton.jit
def kernel(bits, out):
    i = tl.arange(0, 8)
    subnormal = tl.load(bits + i).to(tl.float32, bitcast=True)
    tl.store(out + i, libdevice.cbrt(subnormal))
