import zlib
import numpy as np
import triton
import triton.language as tl


@triton.jit
def kernel(x, first, counter, out, n):
    i = tl.arange(0, 128)
    total = tl.zeros([128], tl.int32)
    for trip in tl.range(n, num_stages=3):
        if trip == 0:
            row = tl.load(first)
        else:
            row = tl.atomic_add(counter, 1)
        total += tl.load(x + row * 128 + i)
    tl.store(out + i, total)


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 90:
        print("Launching it takes a GPU for cuda:90.")
        raise SystemExit(77)
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    x = torch.from_numpy((drawn([0, 0], 32768) % 8 + 1).astype("i4")).cuda()
    first = torch.from_numpy((drawn([0, 1], 32768) % 8 + 1).astype("i4")).cuda()
    counter = torch.from_numpy((drawn([0, 2], 32768) % 8 + 1).astype("i4")).cuda()
    out = torch.from_numpy((drawn([0, 3], 32768) % 8 + 1).astype("i4")).cuda()
    kernel[(1,)](x, first, counter, out, 3)
    torch.cuda.synchronize()
    observed = counter.cpu().numpy()
    np.testing.assert_array_equal(observed[[0]], [6], "counter")
    assert zlib.crc32(observed) == 2223392293, "another element of counter is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:90'
SIGNATURE = {'x': '*i32', 'first': '*i32', 'counter': '*i32', 'out': '*i32', 'n': 'i32'}
ATTRS = {'x': {'tt.divisibility': 16}, 'first': {'tt.divisibility': 16}, 'counter': {'tt.divisibility': 16}, 'out': {'tt.divisibility': 16}}
LAUNCH = "invented"
