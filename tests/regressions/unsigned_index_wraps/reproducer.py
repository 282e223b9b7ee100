import zlib
import numpy as np
import triton
import triton.language as tl


@triton.jit
def kernel(x, out, n):
    at = tl.arange(0, 512)
    left = (at - 1).to(tl.uint32)
    tl.store(out + at, tl.load(x + left, mask=left < n, other=0))


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 90:
        print("Launching it takes a GPU for cuda:90.")
        raise SystemExit(77)
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    x = torch.from_numpy(np.array([8, 2, 1], "i4")).cuda()
    out = torch.from_numpy((drawn([0, 1], 512) % 8 + 1).astype("i4")).cuda()
    kernel[(1,)](x, out, 3)
    torch.cuda.synchronize()
    observed = out.cpu().numpy()
    np.testing.assert_array_equal(observed[[0, 170, 340, 511]], [0, 0, 0, 0], "out")
    assert zlib.crc32(observed) == 3402625811, "another element of out is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:90'
SIGNATURE = {'x': '*i32', 'out': '*i32', 'n': 'i32'}
ATTRS = {'x': {'tt.divisibility': 16}, 'out': {'tt.divisibility': 16}}
LAUNCH = "invented"
