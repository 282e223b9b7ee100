"""AMD: an asynchronous copy into a slice of swizzled shared memory lands at the buffer's start

The kernel copies a tile into rows 32 to 63 of a swizzled buffer and reads those rows back. For a swizzled
destination the lowering rebuilds the descriptor's type without its allocation shape, which drops the slice's
offset. The tile overwrites rows 0 to 31, and the load reads memory that nothing has written. The kernel is right
without the swizzle.
"""

import triton
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

TARGET = "hip:gfx950"
SIGNATURE = {"x": "*fp32", "out": "*fp32"}
ATTRS = {"x": {"tt.divisibility": 16, "tt.pointer_range": 32}, "out": {"tt.divisibility": 16, "tt.pointer_range": 32}}


@gluon.jit
def kernel(x, out):
    L: gl.constexpr = gl.BlockedLayout([1, 4], [8, 8], [4, 1], [1, 0])
    at = gl.arange(0, 32, layout=gl.SliceLayout(1, L))[:, None] * 32 + gl.arange(0, 32, layout=gl.SliceLayout(0, L))[None, :]
    smem = gl.allocate_shared_memory(gl.float32, [64, 32], gl.SwizzledSharedLayout(4, 1, 8, [1, 0]))
    lower = smem.slice(32, 32)
    gl.amd.cdna4.async_copy.global_load_to_shared(lower, x + at)
    gl.amd.cdna4.async_copy.commit_group()
    gl.amd.cdna4.async_copy.wait_group(0)
    gl.store(out + at, lower.load(L))
