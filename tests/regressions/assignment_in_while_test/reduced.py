"""An assignment in the test of a `while` is lost after the loop

`visit_While` looks for carried variables only in the body. `left` is assigned only in the test, so after the loop
it has the value from before the loop.
"""

import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"out": "*i32", "n": "i32"}
ATTRS = {"out": {"tt.divisibility": 16}}


@triton.jit
def kernel(out, n):
    done = 0
    left = n
    while (left := n - done) > 0:
        done += 1
    tl.store(out, left)
