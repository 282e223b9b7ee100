"""Blackwell: an addend that is zeroed for the next trip is dropped in this one

Each trip prepares the next trip's addend, which may be zero, before its own dot. TritonGPUOptimizeAccumulatorInit
turns the zeroing into the MMA's `useD` flag. Since the zeroing stands above the dot, the pass applies it to this
trip's MMA, and the next trip gets the addend that should have been zeroed.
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
    addend = tl.full([128, 16], 1, tl.float32)
    for i in range(n):
        following = tl.full([128, 16], i + 5, tl.float32)
        if i == 1:
            following = tl.zeros([128, 16], tl.float32)
        tl.store(out + 2048 * i + at, tl.dot(tl.load(left + 2048 * i), tl.load(right + 256 * i), addend))
        addend = following
