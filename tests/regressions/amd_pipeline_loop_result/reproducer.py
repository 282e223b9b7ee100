import zlib
import numpy as np
import triton
import triton.language as tl


@triton.jit
def kernel(x, out, y, n):
    i = tl.arange(0, 256)
    has_run = 0
    for k in tl.range(n - 2, num_stages=3):
        tl.store(y + 256 * k + i, tl.load(x + 256 * k + i))
        has_run = 1
    tl.store(out, has_run)


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 'gfx942':
        print("Launching it takes a GPU for hip:gfx942.")
        raise SystemExit(77)
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    x = torch.from_numpy((drawn([0, 0], 256) % 8 + 1).astype("i4")).cuda()
    out = torch.from_numpy(np.array([6], "i4")).cuda()
    y = torch.from_numpy((drawn([0, 2], 256) % 8 + 1).astype("i4")).cuda()
    kernel[(1,)](x, out, y, 3)
    torch.cuda.synchronize()
    observed = out.cpu().numpy()
    np.testing.assert_array_equal(observed, [1], "out")
    observed = y.cpu().numpy()
    np.testing.assert_array_equal(observed[[0, 88, 170, 254]], [8, 1, 3, 2], "y")
    assert zlib.crc32(observed) == 1344913075, "another element of y is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'hip:gfx942'
SIGNATURE = {'x': '*i32', 'out': '*i32', 'y': '*i32', 'n': 'i32'}
ATTRS = {'x': {'tt.divisibility': 16, 'tt.pointer_range': 32}, 'out': {'tt.divisibility': 16, 'tt.pointer_range': 32}, 'y': {'tt.divisibility': 16, 'tt.pointer_range': 32}}
LAUNCH = "invented"
