"""Blackwell: the addend of a dot in a loop is stored to tensor memory while the previous MMA still runs

Each trip stores `bias` into the accumulator's tensor memory. The pipeliner has moved the wait for the previous
trip's `tc_gen5_mma` below that `tmem_store`. An accumulator that is set to a loaded value under an `if` has the
same race.
"""

import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"a": "*fp16", "b": "*fp16", "c": "*fp32", "out": "*fp32", "n": "i32"}
ATTRS = {"a": {"tt.divisibility": 16}, "b": {"tt.divisibility": 16}, "c": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@triton.jit
def kernel(a, b, c, out, n):
    rows, k = tl.arange(0, 128)[:, None], tl.arange(0, 16)
    left, right, at = a + rows * 16 + k, b + k[:, None] * 16 + k, rows * 16 + k
    bias = tl.load(c + at)
    acc = bias
    for i in range(n):
        acc = tl.dot(tl.load(left + 2048 * i), tl.load(right + 256 * i), bias)
    tl.store(out + at, acc)
