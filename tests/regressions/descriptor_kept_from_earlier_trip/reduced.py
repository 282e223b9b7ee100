"""A tensor descriptor that outlives its trip of a loop turns into the last trip's

`tl.make_tensor_descriptor` gets one slot of global scratch memory, which each trip overwrites. A descriptor that is
kept from an earlier trip is a pointer to that same slot.
"""

import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x": "*fp32", "out": "*fp32", "n": "i32"}
ATTRS = {"x": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@triton.jit
def kernel(x, out, n):
    chosen = tl.make_tensor_descriptor(x, [4, 4], [4, 1], [4, 4])
    for i in range(n):
        current = tl.make_tensor_descriptor(x + 16 * i, [4, 4], [4, 1], [4, 4])
        if i == 1:
            chosen = current
    tl.store(out + tl.arange(0, 4)[:, None] * 4 + tl.arange(0, 4), chosen.load([0, 0]))
