import zlib
import numpy as np
import triton
import triton.language as tl


@triton.jit
def kernel(x, out, n):
    i = tl.arange(0, 256)
    source = x + i
    if n > 1:
        tl.store(source, 100.0)
        tl.debug_barrier()
    total = tl.zeros([256], tl.float32)
    for _ in tl.range(n, num_stages=2):
        total += tl.load(source)
        source += 256
    tl.store(out + i, total)


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 'gfx942':
        print("Launching it takes a GPU for hip:gfx942.")
        raise SystemExit(77)
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    x = torch.from_numpy((drawn([0, 0], 768) % 8 + 1).astype("f4")).cuda()
    out = torch.from_numpy((drawn([0, 1], 256) % 8 + 1).astype("f4")).cuda()
    kernel[(1,)](x, out, 3)
    torch.cuda.synchronize()
    observed = x.cpu().double().numpy()
    np.testing.assert_array_equal(observed[[0, 85, 170, 255]], [100.0, 100.0, 100.0, 100.0], "x")
    assert zlib.crc32(np.nan_to_num(observed) + 0.0) == 1218593176, "another element of x is wrong"
    observed = out.cpu().double().numpy()
    np.testing.assert_array_equal(observed[[0, 85, 170, 255]], [106.0, 106.0, 106.0, 109.0], "out")
    assert zlib.crc32(np.nan_to_num(observed) + 0.0) == 2312758848, "another element of out is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'hip:gfx942'
SIGNATURE = {'x': '*fp32', 'out': '*fp32', 'n': 'i32'}
ATTRS = {'x': {'tt.divisibility': 16, 'tt.pointer_range': 32}, 'out': {'tt.divisibility': 16, 'tt.pointer_range': 32}}
LAUNCH = "invented"
