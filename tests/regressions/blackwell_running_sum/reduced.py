"""Blackwell: a matmul loop that stores its running sum under an `if` stores a later one

The pipeliner issues the next trip's `tc_gen5_mma` before this trip's `tmem_load`. Both use the same buffer of the
accumulator, since it is never reset.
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
    acc = tl.zeros([128, 16], tl.float32)
    for i in range(n):
        acc = tl.dot(tl.load(left + 2048 * i), tl.load(right + 256 * i), acc)
        if i == 1:
            tl.store(out + rows * 16 + k, acc)
