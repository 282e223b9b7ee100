"""A pipelined loop moves an `if` that loads below a later store to the same address

The pipeliner schedules each `scf.if` that feeds no pipelined op at the end of the loop's body. It does not ask
whether that passes a store, so the load reads this trip's value in place of the previous one.
"""

import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x": "*i32", "latest": "*i32", "out": "*i32", "n": "i32"}
ATTRS = {"x": {"tt.divisibility": 16}, "latest": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@triton.jit
def kernel(x, latest, out, n):
    i = tl.arange(0, 128)
    for k in tl.range(n, num_stages=3):
        new = tl.load(x + 128 * k + i)
        if k == 1:
            tl.store(out + i, tl.load(latest + i))
        tl.store(latest + i, new)
