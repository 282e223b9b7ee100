"""A masked load at a `uint32` index that wraps below zero reads 16 GB past its tensor

The kernel loads each element's left neighbour, with one unsigned comparison as the bounds check. The first index is
2^32 - 1 and is masked off. Axis analysis keeps the index's contiguity through the zero extension to 64 bits, and
the lowering addresses a thread's four elements as offsets from the first one's pointer. Elements 1 to 3 are
therefore read at `x + 2^32` and after, not at `x`.
"""

import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x": "*i32", "out": "*i32", "n": "i32"}
ATTRS = {"x": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@triton.jit
def kernel(x, out, n):
    at = tl.arange(0, 512)
    left = (at - 1).to(tl.uint32)
    tl.store(out + at, tl.load(x + left, mask=left < n, other=0))
