import zlib
import numpy as np
import triton
import triton.language as tl


@triton.jit
def kernel(out):
    i = tl.arange(0, 256)
    tl.store(out + i, (i - 128) // 2)


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 90:
        print("Launching it takes a GPU for cuda:90.")
        raise SystemExit(77)
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    out = torch.from_numpy((drawn([0, 0], 256) % 8 + 1).astype("i4")).cuda()
    kernel[(1,)](out)
    torch.cuda.synchronize()
    observed = out.cpu().numpy()
    np.testing.assert_array_equal(observed[[0, 1, 85, 170, 255]], [-64, -63, -21, 21, 63], "out")
    assert zlib.crc32(observed) == 2353935341, "another element of out is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:90'
SIGNATURE = {'out': '*i32'}
ATTRS = {'out': {'tt.divisibility': 16}}
LAUNCH = "invented"
