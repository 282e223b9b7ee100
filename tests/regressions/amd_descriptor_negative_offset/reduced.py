"""AMD: a descriptor load that starts at a negative row gives zeros for the rows inside the tensor too

The kernel loads a block with a halo row above the tensor, as a padded convolution does. Row -1 should be zeros and
the other 15 rows should be the tensor's first rows, as they are on cuda:90 and gfx942. On gfx1250 the lowering sets
the tensor's extent to 0 for any negative offset, so the whole block is zeros.
"""

import triton
import triton.language as tl

TARGET = "hip:gfx1250"
SIGNATURE = {"x": "*fp16", "out": "*fp16", "n": "i32"}
ATTRS = {"x": {"tt.divisibility": 16, "tt.pointer_range": 32}, "out": {"tt.divisibility": 16, "tt.pointer_range": 32}}


@triton.jit
def kernel(x, out, n):
    desc = tl.make_tensor_descriptor(x, [64, 32], [32, 1], [16, 32])
    at = tl.arange(0, 16)[:, None] * 32 + tl.arange(0, 32)[None, :]
    tl.store(out + at, desc.load([n - 4, 0]))
