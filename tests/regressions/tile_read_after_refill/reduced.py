"""A pipelined loop's tile is read in an inner loop after its buffer has been refilled

The loop copies a tile, and under an `if` an inner loop stores it again, transposed. `TritonGPUReorderInstructions`
sinks the tile's `local_load` into that inner loop without looking at the writes that it passes. One of them is the
asynchronous copy of trip `i + 2` into the same buffer, so the inner loop stores a later trip's tile.
"""

import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x": "*fp32", "out": "*fp32", "n": "i32"}
ATTRS = {"x": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@triton.jit
def kernel(x, out, n):
    rows, columns = tl.arange(0, 32)[:, None], tl.arange(0, 32)[None, :]
    for i in tl.range(n + 3, num_stages=3):
        tile = tl.load(x + i * 1024 + rows * 32 + columns)
        tl.store(out + i * 4096 + rows * 32 + columns, tile)
        if i != 1:
            for j in range(n):
                tl.store(out + i * 4096 + (j + 1) * 1024 + columns * 32 + rows, tile)
