"""Blackwell: with `warp_specialize`, a persistent matmul with K = 0 stores unwritten tensor memory

Every tile should be zero. The accumulator is zeroed once, before the loop over tiles, and then gets two buffers, of
which only the first is zeroed. With no MMA to overwrite the second, every other tile stores whatever it held.
"""

import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"a": "*fp16", "b": "*fp16", "out": "*fp32", "n": "i32"}
ATTRS = {"a": {"tt.divisibility": 16}, "b": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@triton.jit
def kernel(a, b, out, n):
    left = tl.make_tensor_descriptor(a, [128, 128], [128, 1], [128, 32])
    right = tl.make_tensor_descriptor(b, [128, 64], [64, 1], [32, 64])
    result = tl.make_tensor_descriptor(out, [512, 64], [64, 1], [128, 64])
    for tile in tl.range(n, warp_specialize=True):
        acc = tl.zeros([128, 64], tl.float32)
        for i in range(n - 3):
            acc = tl.dot(left.load([0, 32 * i]), right.load([32 * i, 0]), acc)
        result.store([128 * tile, 0], acc)
