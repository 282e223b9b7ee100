"""Ampere: an inner loop's `tl.dot` multiplies a tile from a later trip of the outer loop

The outer loop is pipelined and reads `q` from shared memory once. An inner loop under an `if` has `q` as a dot
operand. `TritonGPUPrefetch` follows that operand to the `local_load` outside the inner loop, and replaces it with
new loads in and just before the inner loop. By then the copy of trip `i + 2` has been started into the same buffer.
"""

import triton
import triton.language as tl

TARGET = "cuda:80"
SIGNATURE = {"x": "*fp16", "y": "*fp16", "out": "*fp32", "n": "i32"}
ATTRS = {"x": {"tt.divisibility": 16}, "y": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@triton.jit
def kernel(x, y, out, n):
    at = tl.arange(0, 32)[:, None] * 32 + tl.arange(0, 32)[None, :]
    total = tl.zeros([32, 32], tl.float32)
    for i in tl.range(n + 3, num_stages=3):
        q = tl.load(x + i * 1024 + at)
        total += q
        if i != 1:
            for j in range(n):
                tl.store(out + (1 + i * n + j) * 1024 + at, tl.dot(q, tl.load(y + j * 1024 + at)))
    tl.store(out + at, total)
