import zlib
import numpy as np
import triton
import triton.language as tl

OPTIONS = {"num_warps": 1}


@triton.jit
def kernel(x, out, n):
    at = tl.arange(0, 128)
    acc = tl.zeros([128], tl.int32)
    start = 0
    for row in range(3):
        for j in tl.range(start, start + 512, 128, num_stages=3):
            acc += tl.load(x + j + at)
        start += n
    tl.store(out + at, acc)


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 90:
        print("Launching it takes a GPU for cuda:90.")
        raise SystemExit(77)
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    x = torch.from_numpy((drawn([0, 0], 518) % 8 + 1).astype("i4")).cuda()
    out = torch.from_numpy((drawn([0, 1], 128) % 8 + 1).astype("i4")).cuda()
    kernel[(1,)](x, out, 3, **OPTIONS)
    torch.cuda.synchronize()
    observed = out.cpu().numpy()
    np.testing.assert_array_equal(observed[[0, 42, 84, 127]], [67, 46, 55, 54], "out")
    assert zlib.crc32(observed) == 894603881, "another element of out is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:90'
SIGNATURE = {'x': '*i32', 'out': '*i32', 'n': 'i32'}
ATTRS = {'x': {'tt.divisibility': 16}, 'out': {'tt.divisibility': 16}}
LAUNCH = "invented"
