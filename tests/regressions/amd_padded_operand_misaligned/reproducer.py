import zlib
import numpy as np
import triton
from triton.experimental import gluon
from triton.experimental.gluon import language as gl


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


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 'gfx950':
        print("Launching it takes a GPU for hip:gfx950.")
        raise SystemExit(77)
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    a = torch.from_numpy((drawn([0, 0], 4096) % 8 + 1).astype("f2")).cuda()
    b = torch.from_numpy((drawn([0, 1], 4096) % 8 + 1).astype("f2")).cuda()
    out = torch.from_numpy((drawn([0, 2], 4096) % 8 + 1).astype("f4")).cuda()
    kernel[(1,)](a, b, out)
    torch.cuda.synchronize()
    observed = out.cpu().double().numpy()
    np.testing.assert_array_equal(observed[[0, 1365, 2730, 4095]], [1326.0, 1290.0, 1307.0, 1220.0], "out")
    assert zlib.crc32(np.nan_to_num(observed) + 0.0) == 3893325830, "another element of out is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'hip:gfx950'
SIGNATURE = {'a': '*fp16', 'b': '*fp16', 'out': '*fp32'}
ATTRS = {'a': {'tt.divisibility': 16, 'tt.pointer_range': 32}, 'b': {'tt.divisibility': 16, 'tt.pointer_range': 32}, 'out': {'tt.divisibility': 16, 'tt.pointer_range': 32}}
LAUNCH = "invented"
