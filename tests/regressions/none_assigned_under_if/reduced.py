"""A variable that starts as `None` silently stays `None` after a run-time `if` assigns it

`visit_then_else_blocks` skips every variable whose earlier value is no Triton value, so the assignment is dropped
and `bias` is never added. A loop refuses the same assignment with an error.
"""

import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x": "*i32", "out": "*i32", "n": "i32"}
ATTRS = {"x": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@triton.jit
def kernel(x, out, n):
    bias = None
    if n > 0:
        bias = tl.load(x)
    value = n
    if bias is not None:
        value += bias
    tl.store(out, value)
