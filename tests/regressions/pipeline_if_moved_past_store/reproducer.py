import zlib
import numpy as np
import triton
import triton.language as tl


@triton.jit
def kernel(x, latest, out, n):
    i = tl.arange(0, 128)
    for k in tl.range(n, num_stages=3):
        new = tl.load(x + 128 * k + i)
        if k == 1:
            tl.store(out + i, tl.load(latest + i))
        tl.store(latest + i, new)


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 90:
        print("Launching it takes a GPU for cuda:90.")
        raise SystemExit(77)
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    x = torch.from_numpy((drawn([0, 0], 384) % 8 + 1).astype("i4")).cuda()
    latest = torch.from_numpy((drawn([0, 1], 128) % 8 + 1).astype("i4")).cuda()
    out = torch.from_numpy((drawn([0, 2], 128) % 8 + 1).astype("i4")).cuda()
    kernel[(1,)](x, latest, out, 3)
    torch.cuda.synchronize()
    observed = latest.cpu().numpy()
    np.testing.assert_array_equal(observed[[0, 43, 85, 127]], [5, 6, 2, 7], "latest")
    assert zlib.crc32(observed) == 730711396, "another element of latest is wrong"
    observed = out.cpu().numpy()
    np.testing.assert_array_equal(observed[[0, 44, 86, 127]], [8, 5, 5, 7], "out")
    assert zlib.crc32(observed) == 4032274375, "another element of out is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:90'
SIGNATURE = {'x': '*i32', 'latest': '*i32', 'out': '*i32', 'n': 'i32'}
ATTRS = {'x': {'tt.divisibility': 16}, 'latest': {'tt.divisibility': 16}, 'out': {'tt.divisibility': 16}}
LAUNCH = "invented"
