"""Blackwell: a pipelined `tl.dot` under an `if` multiplies the tiles of a later trip

The pipeliner gives each operand two buffers, and starts the copies for trip `i + 2` into the buffers of trip `i`
before the `scf.if` that holds that trip's `tc_gen5_mma`. Here the last copies are masked, so the dot reads zeros.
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
    for i in tl.range(n + 1, num_stages=3):
        x, y = tl.load(left + 2048 * i), tl.load(right + 256 * i)
        if i >= 2:
            acc = tl.dot(x, y, acc)
    tl.store(out + rows * 16 + k, acc)
