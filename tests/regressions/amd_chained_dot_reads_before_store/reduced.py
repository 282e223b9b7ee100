"""AMD: with 4 stages, an attention loop multiplies a tile that it has not yet stored to LDS

An `if` in the loop stores the running result and moves the keys and values to another segment. The next loads need
that `if`, so the pipeliner takes it, the second dot and that dot's `local_load` into the first stage. The
`local_store` of the values stays in its later stage, and the dot reads unwritten memory or an earlier trip's tile.
"""

import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"q": "*fp16", "k": "*fp16", "v": "*fp16", "out": "*fp32", "n": "i32"}
ATTRS = {"q": {"tt.divisibility": 16}, "k": {"tt.divisibility": 16}, "v": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}
OPTIONS = {"num_stages": 4}


@triton.jit
def kernel(q, k, v, out, n):
    r = tl.arange(0, 64)
    tile = r[:, None] * 64 + r[None, :]
    queries = tl.load(q + tile)
    acc = tl.zeros((64, 64), tl.float32)
    start = 0
    for i in range(n):
        scores = tl.dot(queries, tl.load(k + start + tile))
        acc = tl.dot(scores.to(tl.float16), tl.load(v + start + tile), acc)
        if i == 1:
            start += n
            tl.store(out + 4096 + tile, acc)
    tl.store(out + tile, acc)
