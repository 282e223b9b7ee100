import zlib
import numpy as np
import triton
from triton.experimental import gluon
from triton.experimental.gluon import language as gl


@gluon.jit
def kernel(x, out):
    L: gl.constexpr = gl.BlockedLayout([1, 8], [8, 8], [4, 1], [1, 0])
    at = gl.arange(0, 32, layout=gl.SliceLayout(1, L))[:, None] * 64 + gl.arange(0, 64, layout=gl.SliceLayout(0, L))[None, :]
    smem = gl.allocate_shared_memory(gl.float16, [32, 64], gl.SwizzledSharedLayout(4, 1, 8, [1, 0]))
    gl.amd.cdna4.async_copy.global_load_to_shared(smem, x + at)
    gl.amd.cdna4.async_copy.commit_group()
    gl.amd.cdna4.async_copy.wait_group(0)
    gl.store(out + at, smem.load(L))


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 'gfx950':
        print("Launching it takes a GPU for hip:gfx950.")
        raise SystemExit(77)
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    x = torch.from_numpy((drawn([0, 0], 2048) % 8 + 1).astype("f2")).cuda()
    out = torch.from_numpy((drawn([0, 1], 2048) % 8 + 1).astype("f2")).cuda()
    kernel[(1,)](x, out)
    torch.cuda.synchronize()
    observed = out.cpu().double().numpy()
    np.testing.assert_array_equal(observed[[0, 64, 684, 1365, 2047]], [8.0, 3.0, 2.0, 5.0, 3.0], "out")
    assert zlib.crc32(np.nan_to_num(observed) + 0.0) == 2728445702, "another element of out is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'hip:gfx950'
SIGNATURE = {'x': '*fp16', 'out': '*fp16'}
ATTRS = {'x': {'tt.divisibility': 16, 'tt.pointer_range': 32}, 'out': {'tt.divisibility': 16, 'tt.pointer_range': 32}}
LAUNCH = "invented"
