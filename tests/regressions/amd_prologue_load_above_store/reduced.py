"""AMD: a pipelined loop's first load is moved above a store to the same address

TritonAMDGPUMoveUpPrologueLoads hoists the prologue's load past the `scf.if`, although that holds a store to its
address and a barrier.
"""

import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"x": "*fp32", "out": "*fp32", "n": "i32"}
ATTRS = {"x": {"tt.divisibility": 16, "tt.pointer_range": 32}, "out": {"tt.divisibility": 16, "tt.pointer_range": 32}}


@triton.jit
def kernel(x, out, n):
    i = tl.arange(0, 256)
    source = x + i
    if n > 1:
        tl.store(source, 100.0)
        tl.debug_barrier()
    total = tl.zeros([256], tl.float32)
    for _ in tl.range(n, num_stages=2):
        total += tl.load(source)
        source += 256
    tl.store(out + i, total)
