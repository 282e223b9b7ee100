"""AMD: a padded operand of an MFMA is read from LDS at addresses that `ds_read_tr` does not allow

The kernel pads each row of its right operand by two fp16 values, to spread the rows over the banks of LDS. The
lowering reads that operand with `ds_read_b64_tr_b16`, without looking at how the padding aligns the rows. The CDNA4
ISA requires that address to be a multiple of 8, and every second row starts 4 bytes past one.
"""

import triton
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

TARGET = "hip:gfx950"
SIGNATURE = {"a": "*fp16", "b": "*fp16", "out": "*fp32"}
ATTRS = {"a": {"tt.divisibility": 16}, "b": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@gluon.jit
def kernel(a, b, out):
    L: gl.constexpr = gl.BlockedLayout([1, 8], [8, 8], [4, 1], [1, 0])
    MFMA: gl.constexpr = gl.amd.AMDMFMALayout(4, [32, 32, 16], True, [2, 2])
    PADDED: gl.constexpr = gl.PaddedSharedLayout.with_identity_for([[64, 2]], [64, 64], [1, 0])
    at = gl.arange(0, 64, gl.SliceLayout(1, L))[:, None] * 64 + gl.arange(0, 64, gl.SliceLayout(0, L))[None, :]
    x = gl.convert_layout(gl.load(a + at), gl.DotOperandLayout(0, MFMA, 8))
    buffer = gl.allocate_shared_memory(gl.float16, [64, 64], PADDED, gl.load(b + at))
    y = buffer.load(gl.DotOperandLayout(1, MFMA, 8))
    acc = gl.amd.cdna4.mfma(x, y, gl.zeros([64, 64], gl.float32, MFMA))
    gl.store(out + at, gl.convert_layout(acc, L))
