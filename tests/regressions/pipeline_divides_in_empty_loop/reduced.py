"""A pipelined loop of no trips still computes `% count`, so LLVM concludes that `count` is not 0

The kernel sums `count` rows in rotated order, and stores -1 if there are none. The pipeliner copies the first
trip's address computation in front of the loop and masks only the load, since it takes every op without memory
effects to be safe to run. The remainder by `count` then runs when `count` is 0, and LLVM folds the later `count ==
0` to false. The kernel stores 0 instead of -1, on AMD too.
"""

import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x": "*fp32", "out": "*fp32", "n": "i32"}
ATTRS = {"x": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@triton.jit
def kernel(x, out, n):
    at = tl.arange(0, 256)
    count = n - 3
    acc = tl.zeros((256,), tl.float32)
    for i in tl.range(count, num_stages=2):
        acc += tl.load(x + (i + 5) % count * 256 + at)
    tl.store(out + at, tl.where(count == 0, -1.0, acc))
