"""Keyword arguments are evaluated before positional ones

`visit_Call` generates the keyword arguments first, against Python's order. The load in the first argument therefore
sees the store that the second argument makes.
"""

import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x": "*i32", "out": "*i32"}
ATTRS = {"x": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@triton.jit
def increment(pointers):
    value = tl.load(pointers) + 1
    tl.store(pointers, value)
    return value


@triton.jit
def change(old, new):
    return new - old


@triton.jit
def kernel(x, out):
    at = tl.arange(0, 128)
    tl.store(out + at, change(tl.load(x + at), new=increment(x + at)))
