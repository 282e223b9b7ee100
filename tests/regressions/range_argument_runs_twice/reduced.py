"""The argument of a one-argument `range` is evaluated twice

`visit_For` generates all arguments of `range`, and generates a lone argument again for the upper bound. Here the
first call takes the count and clears it, and the loop gets the 0 that the second call finds.
"""

import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"pending": "*i32", "out": "*i32"}
ATTRS = {"pending": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@triton.jit
def take(pointer):
    count = tl.load(pointer)
    tl.debug_barrier()
    tl.store(pointer, 0)
    tl.debug_barrier()
    return count


@triton.jit
def kernel(pending, out):
    trips = 0
    for _ in range(take(pending)):
        trips += 1
    tl.store(out, trips)
