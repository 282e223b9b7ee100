"""A variable that starts as an alias of another is not carried by its loop

`_find_carries` compares each variable's value before and after one pass over the body. After that pass `a` holds
the old `b`, which is the very value that `a` started with, so `a` is taken to be unchanged.
"""

import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"out": "*i32", "n": "i32"}
ATTRS = {"out": {"tt.divisibility": 16}}


@triton.jit
def kernel(out, n):
    a = tl.full([], 1, tl.int32)
    b = a
    for _ in range(n + 7):
        a, b = b, a + b
    tl.store(out, a)
