"""AMD: `scaled_upcast` applies one element's scale to the next three registers too

The kernel upcasts a row-major K by N tile of fp8 values, in which the 32 values of each column share a scale, as an MXFP8
right operand does. The op takes a scale for every element, but the lowering reads only every fourth register's and
applies it to four registers. Here those hold four different columns, so three of them get a neighbour's scale.
"""

import triton
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

TARGET = "hip:gfx950"
SIGNATURE = {"x": "*fp8e4nv", "s": "*u8", "out": "*bf16"}
ATTRS = {"x": {"tt.divisibility": 16, "tt.pointer_range": 32}, "s": {"tt.divisibility": 16, "tt.pointer_range": 32}, "out": {"tt.divisibility": 16, "tt.pointer_range": 32}}


@gluon.jit
def kernel(x, s, out):
    L: gl.constexpr = gl.BlockedLayout([1, 8], [8, 8], [4, 1], [1, 0])
    k = gl.arange(0, 32, layout=gl.SliceLayout(1, L))[:, None]
    c = gl.arange(0, 64, layout=gl.SliceLayout(0, L))[None, :]
    scale = gl.load(s + k // 32 * 64 + c) + 120
    gl.store(out + k * 64 + c, gl.amd.cdna4.scaled_upcast(gl.load(x + k * 64 + c), scale, gl.bfloat16))
