"""AMD: a `tl.assume` in a branch that is not taken is believed outside it

`mode` is 3, so the assumption is never reached. The range analysis still narrows `n` to over 100 for the whole
kernel, and `n > 50` is folded to true.
"""

import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"out": "*i32", "n": "i32", "mode": "i32"}
ATTRS = {"out": {"tt.divisibility": 16, "tt.pointer_range": 32}}


@triton.jit
def kernel(out, n, mode):
    is_large = n > 100
    if mode == 7:
        tl.assume(is_large)
        tl.store(out + 1, n)
    tl.store(out, tl.where(n > 50, 1, 2))
