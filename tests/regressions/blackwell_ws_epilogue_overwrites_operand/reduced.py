"""Blackwell: the epilogue of a warp-specialised matmul overwrites an operand that the last MMA still reads

The K loop of a persistent matmul has `warp_specialize=True`. Its operands' buffers count as free once that loop has
ended, but the last MMA is asynchronous, and is awaited only just before the accumulator is read. A reduction in
between gets the same shared memory as its scratch space.
"""

import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"a": "*fp16", "b": "*fp16", "scales": "*fp32", "out": "*fp32", "n": "i32"}
ATTRS = {"a": {"tt.divisibility": 16}, "b": {"tt.divisibility": 16}, "scales": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@triton.jit
def kernel(a, b, scales, out, n):
    left = tl.make_tensor_descriptor(a, [128, 128], [128, 1], [128, 32])
    right = tl.make_tensor_descriptor(b, [128, 32], [32, 1], [32, 32])
    at = tl.arange(0, 128)[:, None] * 32 + tl.arange(0, 32)
    for tile in range(n):
        acc = tl.zeros([128, 32], tl.float32)
        for k in tl.range(n, warp_specialize=True):
            acc = tl.dot(left.load([0, 32 * k]), right.load([32 * k, 0]), acc)
        tl.store(out + 4096 * tile + at, acc * tl.max(tl.load(scales + 64 * tile + at)))
