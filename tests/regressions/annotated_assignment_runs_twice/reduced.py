"""An atomic in an assignment with a type annotation runs twice

`visit_AnnAssign` generates the value, and `visit_Assign` generates it again, so the counter rises by 2.
"""

import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"counter": "*i32", "out": "*i32"}
ATTRS = {"counter": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@triton.jit
def kernel(counter, out):
    ticket: tl.int32 = tl.atomic_add(counter, 1)
    tl.store(out, ticket)
