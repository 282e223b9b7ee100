"""Blackwell: an operand that is loaded with a nonzero `other` is overwritten while the MMA still reads it

Such a load goes through registers into a single buffer of shared memory. The pipeliner still leaves the MMA in
flight across trips, so the next trip's tile is stored there before the wait.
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
    for i in range(n + 2):
        y = tl.load(right + 256 * i, mask=k[:, None] < n, other=1.0)
        acc = tl.dot(tl.load(left + 2048 * i), y, acc)
    tl.store(out + rows * 16 + k, acc)
