import zlib
import numpy as np
import triton
import triton.language as tl


@triton.jit
def kernel(x, out, n):
    at = tl.arange(0, 512)
    size = (n * 99).to(tl.uint64)
    pos = at.to(tl.uint64)
    slot = tl.minimum(pos, pos - size)
    tl.store(out + at, tl.load(x + slot, mask=slot < size, other=0))


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 90:
        print("Launching it takes a GPU for cuda:90.")
        raise SystemExit(77)
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    x = torch.from_numpy((drawn([0, 0], 297) % 8 + 1).astype("i4")).cuda()
    out = torch.from_numpy((drawn([0, 1], 512) % 8 + 1).astype("i4")).cuda()
    kernel[(1,)](x, out, 3)
    torch.cuda.synchronize()
    observed = out.cpu().numpy()
    np.testing.assert_array_equal(observed[[0, 170, 297, 343, 511]], [8, 3, 8, 4, 2], "out")
    assert zlib.crc32(observed) == 1099732043, "another element of out is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:90'
SIGNATURE = {'x': '*i32', 'out': '*i32', 'n': 'i32'}
ATTRS = {'x': {'tt.divisibility': 16}, 'out': {'tt.divisibility': 16}}
LAUNCH = "invented"
