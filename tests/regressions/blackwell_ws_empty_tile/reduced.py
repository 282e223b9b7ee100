"""Blackwell: with `warp_specialize`, a tile whose K loop makes no trips gets an earlier tile's sum

The persistent matmul's K loop gets shorter with each tile. NVWSHoistTmemStore moves the zeroing of the accumulator
out of the loop over tiles unless the K loop's bounds depend on that loop's index, and it overlooks bounds that
depend on a carried variable. A tile with no trips then stores what an earlier tile left in tensor memory.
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
    steps = n - 1
    for tile in tl.range(n, warp_specialize=True):
        acc = tl.zeros([128, 64], tl.float32)
        for i in range(steps):
            acc = tl.dot(left.load([0, 32 * i]), right.load([32 * i, 0]), acc)
        result.store([128 * tile, 0], acc)
        steps -= 1
