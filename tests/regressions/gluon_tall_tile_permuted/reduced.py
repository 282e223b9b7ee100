import triton
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

TARGET = "cuda:90"
SIGNATURE = {"x": "*fp32", "out": "*fp32"}
ATTRS = {"x": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@gluon.jit
def kernel(x, out):
    blocked: gl.constexpr = gl.BlockedLayout([1, 1], [2, 16], [4, 1], [1, 0])
    rows: gl.constexpr = gl.SliceLayout(1, blocked)
    columns: gl.constexpr = gl.SliceLayout(0, blocked)
    values = gl.load(x + gl.arange(0, 512, rows)[:, None] * 16 + gl.arange(0, 16, columns)[None, :])
    tile = gl.allocate_shared_memory(gl.float32, [512, 16], gl.NVMMASharedLayout(32, 32), values)
    at = gl.arange(0, 16, rows)[:, None] * 512 + gl.arange(0, 512, columns)[None, :]
    gl.store(out + at, tile.permute([1, 0]).load(blocked))
