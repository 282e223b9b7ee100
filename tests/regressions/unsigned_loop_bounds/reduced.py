"""A loop over unsigned bounds makes no trips if they lie on both sides of the sign bit

The front end gives the bounds to `scf.for` as they are, and does not mark its comparison as unsigned. The same
happens with `uint16` bounds around 32,768.
"""

import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"out": "*i32", "n": "i32"}
ATTRS = {"out": {"tt.divisibility": 16}}


@triton.jit
def kernel(out, n):
    start = tl.cast(2**31 - 2, tl.uint32)
    trips = 0
    for _ in range(start, start + n.to(tl.uint32)):
        trips += 1
    tl.store(out, trips)
