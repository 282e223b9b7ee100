"""The variable of a list comprehension overwrites a local of the same name

A comprehension has its own scope in Python. `visit_ListComp` assigns its variable in the function's scope, so
afterwards `v` is the last item and no longer the loaded value.
"""

import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x": "*i32", "out": "*i32", "n": "i32"}
ATTRS = {"x": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@triton.jit
def kernel(x, out, n):
    at = tl.arange(0, 64)
    v = tl.load(x + at)
    low, high = [2 * v for v in (v - n, v + n)]
    tl.store(out + at, low + high + v)
