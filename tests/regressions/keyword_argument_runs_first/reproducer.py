import zlib
import numpy as np
import triton
import triton.language as tl


@triton.jit
def increment(pointers):
    value = tl.load(pointers) + 1
    tl.store(pointers, value)
    return value


@triton.jit
def change(old, new):
    return new - old


@triton.jit
def kernel(x, out):
    at = tl.arange(0, 128)
    tl.store(out + at, change(tl.load(x + at), new=increment(x + at)))


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 90:
        print("Launching it takes a GPU for cuda:90.")
        raise SystemExit(77)
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    x = torch.from_numpy((drawn([0, 0], 128) % 8 + 1).astype("i4")).cuda()
    out = torch.from_numpy((drawn([0, 1], 128) % 8 + 1).astype("i4")).cuda()
    kernel[(1,)](x, out)
    torch.cuda.synchronize()
    observed = out.cpu().numpy()
    np.testing.assert_array_equal(observed[[0, 41, 82, 127]], [1, 1, 1, 1], "out")
    assert zlib.crc32(observed) == 2630525373, "another element of out is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:90'
SIGNATURE = {'x': '*i32', 'out': '*i32'}
ATTRS = {'x': {'tt.divisibility': 16}, 'out': {'tt.divisibility': 16}}
LAUNCH = "invented"
