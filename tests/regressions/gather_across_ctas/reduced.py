import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x": "*fp32", "out": "*fp32"}
ATTRS = {"x": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}
OPTIONS = {"num_ctas": 2}


@triton.jit
def kernel(x, out):
    i = tl.arange(0, 256)
    tl.store(out + i, tl.gather(tl.load(x + i), 255 - i, 0))
