"""Blackwell: a plain fp32 matmul through descriptors overwrites its right operand while the MMA still reads it

A tf32 MMA cannot transpose, so each row-major tile of `b` goes from its TMA buffer through registers into a second,
single buffer. The pipeliner takes every operand that comes from a descriptor to have several buffers, and leaves
the MMA in flight across trips. The next trip's tile is stored before the wait.
"""

import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"a": "*fp32", "b": "*fp32", "out": "*fp32", "n": "i32"}
ATTRS = {"a": {"tt.divisibility": 16}, "b": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@triton.jit
def kernel(a, b, out, n):
    left = tl.make_tensor_descriptor(a, [64, 128], [128, 1], [64, 32])
    right = tl.make_tensor_descriptor(b, [128, 64], [64, 1], [32, 64])
    acc = tl.zeros([64, 64], tl.float32)
    for i in range(n):
        acc = tl.dot(left.load([0, 32 * i]), right.load([32 * i, 0]), acc)
    r = tl.arange(0, 64)
    tl.store(out + r[:, None] * 64 + r, acc)
