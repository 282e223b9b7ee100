"""AMD: an asynchronous copy that is wider than the swizzle's `vec` scrambles the tile

Each thread copies eight fp16 values into shared memory that is swizzled in groups of four. The lowering checks the
copy's width against the layout without its swizzle, and then swizzles by exchanging whole vectors between lanes,
which cannot move half a vector. The copy is neither narrowed nor refused, and a load of the tile returns elements
in the wrong columns.
"""

import triton
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

TARGET = "hip:gfx950"
SIGNATURE = {"x": "*fp16", "out": "*fp16"}
ATTRS = {"x": {"tt.divisibility": 16, "tt.pointer_range": 32}, "out": {"tt.divisibility": 16, "tt.pointer_range": 32}}


@gluon.jit
def kernel(x, out):
    L: gl.constexpr = gl.BlockedLayout([1, 8], [8, 8], [4, 1], [1, 0])
    at = gl.arange(0, 32, layout=gl.SliceLayout(1, L))[:, None] * 64 + gl.arange(0, 64, layout=gl.SliceLayout(0, L))[None, :]
    smem = gl.allocate_shared_memory(gl.float16, [32, 64], gl.SwizzledSharedLayout(4, 1, 8, [1, 0]))
    gl.amd.cdna4.async_copy.global_load_to_shared(smem, x + at)
    gl.amd.cdna4.async_copy.commit_group()
    gl.amd.cdna4.async_copy.wait_group(0)
    gl.store(out + at, smem.load(L))
