import zlib
import numpy as np
import triton
import triton.language as tl


@triton.jit
def kernel(scratch, out, n):
    for k in tl.range(n, num_stages=3):
        at = 128 * k + tl.arange(0, 128)
        tl.store(scratch + at, at + 100)
        tl.store(out + at, tl.load(scratch + at))


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 90:
        print("Launching it takes a GPU for cuda:90.")
        raise SystemExit(77)
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    scratch = torch.from_numpy((drawn([0, 0], 384) % 8 + 1).astype("i4")).cuda()
    out = torch.from_numpy((drawn([0, 1], 384) % 8 + 1).astype("i4")).cuda()
    kernel[(1,)](scratch, out, 3)
    torch.cuda.synchronize()
    observed = scratch.cpu().numpy()
    np.testing.assert_array_equal(observed[[0, 127, 255, 383]], [100, 227, 355, 483], "scratch")
    assert zlib.crc32(observed) == 2759546525, "another element of scratch is wrong"
    observed = out.cpu().numpy()
    np.testing.assert_array_equal(observed[[0, 127, 255, 383]], [100, 227, 355, 483], "out")
    assert zlib.crc32(observed) == 2759546525, "another element of out is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:90'
SIGNATURE = {'scratch': '*i32', 'out': '*i32', 'n': 'i32'}
ATTRS = {'scratch': {'tt.divisibility': 16}, 'out': {'tt.divisibility': 16}}
LAUNCH = "invented"
