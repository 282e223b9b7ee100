"""Blackwell: the last dot of a loop is replaced by the addend of the next trip

The loop carries the dot's result and, separately, the addend for the next trip. TritonGPUHoistTMEMAlloc keeps both
in one buffer of tensor memory, and moves the store of the addend to the end of the previous trip. The last trip
thus overwrites its result, and the kernel stores the addend in its place.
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
    y, bias = tl.zeros([128, 16], tl.float32), tl.zeros([128, 16], tl.float32)
    for i in range(n):
        y = tl.dot(tl.load(left + 2048 * i), tl.load(right + 256 * i)) + bias
        bias = tl.full([128, 16], tl.load(c + i), tl.float32)
    tl.store(out + at, y)
