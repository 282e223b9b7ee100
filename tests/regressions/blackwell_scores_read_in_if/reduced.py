"""Blackwell: attention reads its scores under an `if` before the wait for their MMA

The loop has two dots, and turns the first one's result into weights only under an `if`. The pipeliner leaves that
MMA in flight, and puts its wait after the `if` that loads the scores from tensor memory.
"""

import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"q": "*fp16", "keys": "*fp16", "values": "*fp16", "out": "*fp32", "n": "i32"}
ATTRS = {"q": {"tt.divisibility": 16}, "keys": {"tt.divisibility": 16}, "values": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@triton.jit
def kernel(q, keys, values, out, n):
    tile = tl.arange(0, 128)[:, None] * 32 + tl.arange(0, 32)[None, :]
    block = tl.arange(0, 32)[:, None] + tl.arange(0, 32)[None, :] * 32
    query = tl.load(q + tile)
    acc = tl.zeros([128, 32], tl.float32)
    for j in range(n):
        scores = tl.dot(query, tl.load(keys + 1024 * j + block))
        if n > 1:
            weights = tl.clamp(scores - 648, -2, 2).to(tl.float16)
        else:
            weights = tl.zeros([128, 32], tl.float16)
        acc = tl.dot(weights, tl.load(values + 1024 * j + block), acc)
    tl.store(out + tile, acc)
