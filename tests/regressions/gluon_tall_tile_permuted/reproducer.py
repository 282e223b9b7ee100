import zlib
import numpy as np
import triton
from triton.experimental import gluon
from triton.experimental.gluon import language as gl


@gluon.jit
def kernel(x, out):
    blocked: gl.constexpr = gl.BlockedLayout([1, 1], [2, 16], [4, 1], [1, 0])
    rows: gl.constexpr = gl.SliceLayout(1, blocked)
    columns: gl.constexpr = gl.SliceLayout(0, blocked)
    values = gl.load(x + gl.arange(0, 512, rows)[:, None] * 16 + gl.arange(0, 16, columns)[None, :])
    tile = gl.allocate_shared_memory(gl.float32, [512, 16], gl.NVMMASharedLayout(32, 32), values)
    at = gl.arange(0, 16, rows)[:, None] * 512 + gl.arange(0, 512, columns)[None, :]
    gl.store(out + at, tile.permute([1, 0]).load(blocked))


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 90:
        print("Launching it takes a GPU for cuda:90.")
        raise SystemExit(77)
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    x = torch.from_numpy((drawn([0, 0], 8192) % 8 + 1).astype("f4")).cuda()
    out = torch.from_numpy((drawn([0, 1], 8192) % 8 + 1).astype("f4")).cuda()
    kernel[(1,)](x, out)
    torch.cuda.synchronize()
    observed = out.cpu().double().numpy()
    np.testing.assert_array_equal(observed[[0, 259, 2763, 5497, 8191]], [8.0, 1.0, 6.0, 6.0, 7.0], "out")
    assert zlib.crc32(np.nan_to_num(observed) + 0.0) == 1021552633, "another element of out is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:90'
SIGNATURE = {'x': '*fp32', 'out': '*fp32'}
ATTRS = {'x': {'tt.divisibility': 16}, 'out': {'tt.divisibility': 16}}
LAUNCH = "invented"
