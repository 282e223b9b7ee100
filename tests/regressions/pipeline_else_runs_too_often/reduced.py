"""A pipelined loop runs an `else` branch for trips that it does not make

The pipeliner predicates an `scf.if` by joining its condition with the stage's predicate. Past the last trip the
condition is then false, so the `else` branch runs with all its side effects.
"""

import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x": "*i32", "first": "*i32", "counter": "*i32", "out": "*i32", "n": "i32"}
ATTRS = {"x": {"tt.divisibility": 16}, "first": {"tt.divisibility": 16}, "counter": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@triton.jit
def kernel(x, first, counter, out, n):
    i = tl.arange(0, 128)
    total = tl.zeros([128], tl.int32)
    for trip in tl.range(n, num_stages=3):
        if trip == 0:
            row = tl.load(first)
        else:
            row = tl.atomic_add(counter, 1)
        total += tl.load(x + row * 128 + i)
    tl.store(out + i, total)
