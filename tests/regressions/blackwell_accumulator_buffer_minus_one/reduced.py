"""Blackwell: the first MMA uses buffer -1 of an accumulator that does not start from zero

The accumulator gets two buffers, since it is stored and zeroed under an `if`. Their index starts at -1 and advances
when the accumulator is reset, which it is not in the first trip.
"""

import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"a": "*fp16", "b": "*fp16", "out": "*fp32", "n": "i32"}
ATTRS = {"a": {"tt.divisibility": 16}, "b": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@triton.jit
def kernel(a, b, out, n):
    rows, k = tl.arange(0, 128)[:, None], tl.arange(0, 16)
    left, right, at = a + rows * 16 + k, b + k[:, None] * 16 + k, rows * 16 + k
    acc = tl.full([128, 16], 1, tl.float32)
    for i in range(n + 1):
        acc = tl.dot(tl.load(left + 2048 * i), tl.load(right + 256 * i), acc)
        if i % 2 == 1:
            tl.store(out + 2048 * i + at, acc)
            acc = tl.zeros([128, 16], tl.float32)
