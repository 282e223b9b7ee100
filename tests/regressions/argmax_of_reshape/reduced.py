"""`tl.argmax` of a reshaped tile returns the wrong index

TritonCombineOps sets `allow_reorder` on a reshape whose user is a reduction. That reduction pairs each element with
its index, so the order matters. A masked `tl.histogram` of a reshaped tile goes wrong in the same way.
"""

import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x": "*i32", "out": "*i32"}
ATTRS = {"x": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@triton.jit
def kernel(x, out):
    i = tl.arange(0, 32)
    peak = (i[:, None] == 3) & (i[None, :] == 5)
    tile = tl.load(x + i[:, None] + 32 * i[None, :]) + 1000 * peak.to(tl.int32)
    tl.store(out, tl.argmax(tl.reshape(tile, (1024,)), 0))
