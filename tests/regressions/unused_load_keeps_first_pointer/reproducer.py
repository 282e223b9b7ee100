import zlib
import numpy as np
import triton
import triton.language as tl


@triton.jit
def kernel(x, y, out):
    i = tl.arange(0, 128)
    source = x - 127 + i
    for k in range(3):
        row = tl.load(source, mask=128 * k - 127 + i >= 0, other=0)
        for j in range(2):
            row = tl.load(y + 128 * j + i)
        tl.store(out + 128 * k + i, row)
        source += 128


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 90:
        print("Launching it takes a GPU for cuda:90.")
        raise SystemExit(77)
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    x = torch.from_numpy((drawn([0, 0], 32768) % 8 + 1).astype("i4")).cuda()
    y = torch.from_numpy((drawn([0, 1], 32768) % 8 + 1).astype("i4")).cuda()
    out = torch.from_numpy((drawn([0, 2], 32768) % 8 + 1).astype("i4")).cuda()
    kernel[(1,)](x, y, out)
    torch.cuda.synchronize()
    observed = out.cpu().numpy()
    np.testing.assert_array_equal(observed[[1, 127, 253, 383]], [7, 6, 6, 6], "out")
    assert zlib.crc32(observed) == 4003343156, "another element of out is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:90'
SIGNATURE = {'x': '*i32', 'y': '*i32', 'out': '*i32'}
ATTRS = {'x': {'tt.divisibility': 16}, 'y': {'tt.divisibility': 16}, 'out': {'tt.divisibility': 16}}
LAUNCH = "invented"
