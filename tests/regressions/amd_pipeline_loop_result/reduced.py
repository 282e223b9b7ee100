"""AMD: a pipelined loop of fewer trips than stages loses what it assigns from outside the loop

The loop makes one trip, which the pipeliner's epilogue runs. A carried value whose new value is defined outside the
loop, as the constant 1 is, keeps its initial value there.
"""

import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"x": "*i32", "out": "*i32", "y": "*i32", "n": "i32"}
ATTRS = {"x": {"tt.divisibility": 16, "tt.pointer_range": 32}, "out": {"tt.divisibility": 16, "tt.pointer_range": 32}, "y": {"tt.divisibility": 16, "tt.pointer_range": 32}}


@triton.jit
def kernel(x, out, y, n):
    i = tl.arange(0, 256)
    has_run = 0
    for k in tl.range(n - 2, num_stages=3):
        tl.store(y + 256 * k + i, tl.load(x + 256 * k + i))
        has_run = 1
    tl.store(out, has_run)
