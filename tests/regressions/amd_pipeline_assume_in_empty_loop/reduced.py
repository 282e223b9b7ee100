"""AMD: a pipelined loop of no trips still runs the `tl.assume` of its body

The loop assumes that its index is below its bound, which holds in every trip. The pipeliner peels the last trip and
masks its loads and stores, but leaves the `assume` unconditional. With a bound of 0 the kernel thus assumes `0 <
0`, and LLVM may treat the loop as never empty.
"""

import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"x": "*fp32", "out": "*fp32", "n": "i32"}
ATTRS = {"x": {"tt.divisibility": 16, "tt.pointer_range": 32}, "out": {"tt.divisibility": 16, "tt.pointer_range": 32}}


@triton.jit
def kernel(x, out, n):
    at = tl.arange(0, 256)
    count = n - 3
    acc = tl.zeros((256,), tl.float32)
    for i in tl.range(count, num_stages=2):
        tl.assume(i < count)
        acc += tl.load(x + i * 256 + at)
    tl.store(out + at, tl.where(count == 0, -1.0, acc))
