"""A loop over a `uint8` count of 128 or more makes no trips

`visit_For` widens each bound with the signedness of the loop's index, not with the bound's own. The index is
`int32` here, so a count of 136 is sign-extended to -120.
"""

import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"counts": "*u8", "out": "*i32"}
ATTRS = {"counts": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@triton.jit
def kernel(counts, out):
    count = tl.load(counts) + 128
    trips = 0
    for _ in range(count):
        trips += 1
    tl.store(out, trips)
