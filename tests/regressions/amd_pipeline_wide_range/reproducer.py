import zlib
import numpy as np
import triton
import triton.language as tl


@triton.jit
def kernel(x, out, n):
    i = tl.arange(0, 256)
    total = tl.zeros([256], tl.int32)
    for _ in tl.range(-n * 500000000, n * 500000000, 500000000, num_stages=2):
        total += tl.load(x + i)
        x += 256
    tl.store(out + i, total)


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 'gfx942':
        print("Launching it takes a GPU for hip:gfx942.")
        raise SystemExit(77)
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    x = torch.from_numpy((drawn([0, 0], 1536) % 8 + 1).astype("i4")).cuda()
    out = torch.from_numpy((drawn([0, 1], 256) % 8 + 1).astype("i4")).cuda()
    kernel[(1,)](x, out, 3)
    torch.cuda.synchronize()
    observed = out.cpu().numpy()
    np.testing.assert_array_equal(observed[[0, 85, 170, 255]], [29, 19, 23, 27], "out")
    assert zlib.crc32(observed) == 1647597444, "another element of out is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'hip:gfx942'
SIGNATURE = {'x': '*i32', 'out': '*i32', 'n': 'i32'}
ATTRS = {'x': {'tt.divisibility': 16, 'tt.pointer_range': 32}, 'out': {'tt.divisibility': 16, 'tt.pointer_range': 32}}
LAUNCH = "invented"
