"""A loop's index is silently poison after the loop

`visit_For` binds the index to a `ub.poison` placeholder before it looks for carried variables, and that binding
outlives the loop. Python, and Triton's interpreter, give the index of the last trip. An error would do as well.
"""

import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"out": "*i32", "n": "i32"}
ATTRS = {"out": {"tt.divisibility": 16}}


@triton.jit
def kernel(out, n):
    for k in range(n):
        tl.store(out + 1 + k, k)
    tl.store(out, k)
