"""AMD: an `int16` offset `(code + shift) * 64` is multiplied out and overflows, although the kernel's own does not

The kernel shifts codes of about 512 down to small row numbers and multiplies them by the row length, all within the
range of `int16`. `TritonAMDGPUCanonicalizePointers` rewrites the offset as `code * 64 + shift * 64`, computes each
product in 16 bits, and widens them before it adds them. `code * 64` overflows, so the load reads 65,536 elements
too low.
"""

import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"codes": "*i16", "table": "*fp32", "out": "*fp32", "n": "i32"}
ATTRS = {"codes": {"tt.divisibility": 16, "tt.pointer_range": 32}, "table": {"tt.divisibility": 16, "tt.pointer_range": 32}, "out": {"tt.divisibility": 16, "tt.pointer_range": 32}}


@triton.jit
def kernel(codes, table, out, n):
    at = tl.arange(0, 64)
    code = tl.load(codes + at) | 512
    shift = (n - 515).to(tl.int16)
    tl.store(out + at, tl.load(table + (code + shift) * 64))
