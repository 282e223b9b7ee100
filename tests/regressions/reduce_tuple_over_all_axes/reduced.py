"""`tl.reduce` of a tuple with `axis=None` mixes up the elements of its members

The front end flattens each member with a reshape that may reorder. Members in different layouts are reordered
differently, so a value meets another element's index.
"""

import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x": "*i32", "out": "*i32"}
ATTRS = {"x": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@triton.jit
def larger(a, i, b, j):
    return tl.maximum(a, b), tl.where(a > b, i, j)


@triton.jit
def kernel(x, out):
    r = tl.arange(0, 32)
    at = r[:, None] + 32 * r[None, :]
    values = tl.load(x + at) + 1000 * (at == 163).to(tl.int32)
    _, place = tl.reduce((values, at), None, larger)
    tl.store(out, place)
