"""AMD: with 8 warps and 4 stages, an attention loop reads a tile that other waves have not waited for

The kernel has two chained dots in a loop, as attention does. `TritonAMDGPUBlockPingpong` makes waves 4 to 7 run one
barrier behind waves 0 to 3, but its schedule for chained dots leaves only one barrier between each `async_wait` and
the `local_load` of that tile. When waves 0 to 3 pass that barrier, waves 4 to 7 have only reached the one before
their own wait. Their part of the copy into LDS may thus still be in flight when waves 0 to 3 read it.
"""

import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"q": "*fp16", "k": "*fp16", "v": "*fp16", "out": "*fp32", "n": "i32"}
ATTRS = {"q": {"tt.divisibility": 16, "tt.pointer_range": 32}, "k": {"tt.divisibility": 16, "tt.pointer_range": 32}, "v": {"tt.divisibility": 16, "tt.pointer_range": 32}, "out": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "num_stages": 4}


@triton.jit
def kernel(q, k, v, out, n):
    r = tl.arange(0, 64)
    tile = r[:, None] * 64 + r[None, :]
    rows = tl.arange(0, 256)[:, None] * 64 + r[None, :]
    queries = tl.load(q + rows)
    acc = tl.zeros((256, 64), tl.float32)
    for i in range(n + 2):
        scores = tl.dot(queries, tl.load(k + i * 4096 + tile))
        acc += tl.dot(scores.to(tl.float16), tl.load(v + i * 4096 + tile))
    tl.store(out + rows, acc)
