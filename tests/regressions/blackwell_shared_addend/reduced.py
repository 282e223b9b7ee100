"""Blackwell: dots in a loop that all start from one earlier dot add up instead

The dot in the loop is given the tensor memory of `base` as its accumulator, and adds into it in place. From the
second trip on, it starts from the previous trip's result.
"""

import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"a": "*fp16", "b": "*fp16", "out": "*fp32", "n": "i32"}
ATTRS = {"a": {"tt.divisibility": 16}, "b": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@triton.jit
def kernel(a, b, out, n):
    rows, k = tl.arange(0, 128)[:, None], tl.arange(0, 16)
    left, right = a + rows * 16 + k, b + k[:, None] * 16 + k
    base = tl.dot(tl.load(left), tl.load(right))
    for i in range(n):
        total = tl.dot(tl.load(left), tl.load(right + 256 * (i + 1)), base)
        tl.store(out + 2048 * i + rows * 16 + k, total)
