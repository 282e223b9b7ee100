"""A pipelined matmul loads a tile before the `tl.atomic_poll` that waits for it

One program writes tiles and releases a flag for each. The other acquires each flag and then multiplies that tile,
with the default `num_stages`. `isSafeToPipeline` refuses a loop with a barrier but not one with an acquire, so the
loads run two trips ahead of their polls and read tiles that are not yet written.
"""

import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"a": "*fp16", "b": "*fp16", "ready": "*i32", "out": "*fp32", "n": "i32"}
ATTRS = {"a": {"tt.divisibility": 16}, "b": {"tt.divisibility": 16}, "ready": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@triton.jit
def kernel(a, b, ready, out, n):
    at = tl.arange(0, 32)[:, None] * 32 + tl.arange(0, 32)[None, :]
    if tl.program_id(0) == 1:
        for i in range(n):
            tl.store(a + i * 1024 + at, 10.0)
            tl.debug_barrier()
            tl.atomic_xchg(ready + i, 99)
    else:
        acc = tl.zeros([32, 32], tl.float32)
        for i in range(n):
            tl.atomic_poll(ready + i, 99)
            acc = tl.dot(tl.load(a + i * 1024 + at), tl.load(b + i * 1024 + at), acc)
        tl.store(out + at, acc)
