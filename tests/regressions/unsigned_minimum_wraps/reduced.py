"""A masked load from a ring buffer misses the wrap of an unsigned `tl.minimum`

The kernel wraps a position into a ring of `size` elements with `minimum(pos, pos - size)` in `uint64`. Axis
analysis takes the minimum of two contiguous values for contiguous, although `pos - size` wraps inside the range.
The lowering addresses a thread's four elements as offsets from the first one's pointer, so the elements just after
the wrap come from past the ring's end.
"""

import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x": "*i32", "out": "*i32", "n": "i32"}
ATTRS = {"x": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@triton.jit
def kernel(x, out, n):
    at = tl.arange(0, 512)
    size = (n * 99).to(tl.uint64)
    pos = at.to(tl.uint64)
    slot = tl.minimum(pos, pos - size)
    tl.store(out + at, tl.load(x + slot, mask=slot < size, other=0))
