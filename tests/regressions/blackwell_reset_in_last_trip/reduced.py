"""Blackwell: an accumulator that is zeroed in a loop's last trip keeps its sum

TritonGPUOptimizeAccumulatorInit turns the reset into the `useD` flag of the next trip's MMA. After the last trip
there is none, and the loop's result is the sum from before the reset.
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
        acc = tl.dot(tl.load(left), tl.load(right + 256 * i), acc)
        if i == 2:
            acc = tl.zeros([128, 16], tl.float32)
    tl.store(out + rows * 16 + k, acc)
