"""AMD: a loop that waits on a volatile load of a tensor is deleted

Program 0 waits until program 1 has set four flags, and then reads them. `TritonAMDGPUConvertToBufferOps` turns the
volatile load into a plain `buffer_load`, and LLVM removes the loop, which now has no effect. Program 0 does not
wait, and may store the flags' old values instead of 100.
"""

import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"flags": "*i32", "out": "*i32"}
ATTRS = {"flags": {"tt.divisibility": 16, "tt.pointer_range": 32}, "out": {"tt.divisibility": 16, "tt.pointer_range": 32}}


@triton.jit
def kernel(flags, out):
    at = tl.arange(0, 4)
    if tl.program_id(0) == 1:
        tl.atomic_xchg(flags + at, 100)
    else:
        while tl.min(tl.load(flags + at, volatile=True)) != 100:
            pass
        tl.store(out + at, tl.atomic_add(flags + at, 0))
