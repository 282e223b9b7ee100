"""A load whose result is overwritten keeps its first trip's pointer, under the masks of the later trips

The pass finds that the loaded value is never used, and so stops advancing the pointer. It leaves the load itself in place.
"""

import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x": "*i32", "y": "*i32", "out": "*i32"}


@triton.jit
def kernel(x, y, out):
    i = tl.arange(0, 128)
    source = x - 127 + i
    for k in range(3):
        row = tl.load(source, mask=128 * k - 127 + i >= 0, other=0)
        for j in range(2):
            row = tl.load(y + 128 * j + i)
        tl.store(out + 128 * k + i, row)
        source += 128
