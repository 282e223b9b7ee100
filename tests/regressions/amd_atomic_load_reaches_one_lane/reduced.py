"""AMD: with one warp, only lane 0 gets the result of a scalar `tl.atomic_load`

Lane 0 loads, and a shuffle hands the value on. The other lanes feed `undef` to that shuffle, so LLVM takes its operand
to be the same in all lanes and deletes it. In the assembly, the other lanes then use a register that they never wrote.
"""

import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"count": "*i32", "out": "*i32"}
OPTIONS = {"num_warps": 1}


@triton.jit
def kernel(count, out):
    i = tl.arange(0, 64)
    tl.store(out + i, i + tl.atomic_load(count))
