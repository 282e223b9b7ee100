"""A pipelined inner loop whose start the outer loop advances makes misaligned copies

The kernel sums three rows whose starts lie `n` elements apart. Axis analysis first sees `start` as 0, and so takes
`j` for a multiple of 128. When it learns that `start` may be any number, it updates `j` but does not revisit the
users of `j`. The pipeliner then copies 16 bytes at a time with `cp.async`, from addresses that are aligned to only
4.
"""

import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x": "*i32", "out": "*i32", "n": "i32"}
ATTRS = {"x": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 1}


@triton.jit
def kernel(x, out, n):
    at = tl.arange(0, 128)
    acc = tl.zeros([128], tl.int32)
    start = 0
    for row in range(3):
        for j in tl.range(start, start + 512, 128, num_stages=3):
            acc += tl.load(x + j + at)
        start += n
    tl.store(out + at, acc)
