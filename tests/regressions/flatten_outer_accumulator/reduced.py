"""With `flatten=True`, the outer loop's carried values change in every inner trip

The fused loop yields the outer loop's new values in each of its trips, and not only in those that end an outer
trip. So `previous` already holds a part of this row's sum when it is read.
"""

import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x": "*i32", "out": "*i32", "n": "i32"}
ATTRS = {"x": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@triton.jit
def kernel(x, out, n):
    previous = 0
    for i in tl.range(n, flatten=True):
        total = 0
        for j in range(n):
            total += tl.load(x + 4 * i + j)
        tl.store(out + i, total - previous)
        previous = total
