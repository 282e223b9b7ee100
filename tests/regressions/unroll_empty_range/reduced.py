"""With `loop_unroll_factor`, a range whose start is past its end still makes trips

The range from 11 to 2 is empty. Its trip count comes from an unsigned division of that negative distance, and the
remainder loop then runs.
"""

import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"out": "*i32", "n": "i32"}
ATTRS = {"out": {"tt.divisibility": 16}}


@triton.jit
def kernel(out, n):
    trips = 0
    for i in tl.range(n + 8, 2, 3, loop_unroll_factor=4):
        tl.store(out + 16 + i, i)
        trips += 1
    tl.store(out, trips)
