from triton.experimental import gluon
from triton.experimental.gluon import language as gl

TARGET = "cuda:90"
SIGNATURE = {"x": "*fp32", "out": "*fp32"}
ATTRS = {"x": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4}


@gluon.jit
def kernel(x, out):
    blocked: gl.constexpr = gl.BlockedLayout([1, 4], [4, 8], [4, 1], [1, 0])
    padded: gl.constexpr = gl.PaddedSharedLayout.with_identity_for([[32, 1]], [32, 32], [1, 0])
    at = gl.arange(0, 32, gl.SliceLayout(1, blocked))[:, None] * 32 + gl.arange(0, 32, gl.SliceLayout(0, blocked))[None, :]
    tile = gl.allocate_shared_memory(gl.float32, [32, 32], padded, gl.load(x + at))
    gl.store(out + at, tile.permute([1, 0]).load(blocked))
