import zlib
import numpy as np
import triton
import triton.language as tl


@triton.jit
def kernel(x, out, n):
    at = tl.arange(0, 256)
    count = n - 3
    acc = tl.zeros((256,), tl.float32)
    for i in tl.range(count, num_stages=2):
        tl.assume(i < count)
        acc += tl.load(x + i * 256 + at)
    tl.store(out + at, tl.where(count == 0, -1.0, acc))


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 'gfx942':
        print("Launching it takes a GPU for hip:gfx942.")
        raise SystemExit(77)
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    x = torch.from_numpy(np.array([8.0], "f4")).cuda()
    out = torch.from_numpy((drawn([0, 1], 256) % 8 + 1).astype("f4")).cuda()
    kernel[(1,)](x, out, 3)
    torch.cuda.synchronize()
    observed = out.cpu().double().numpy()
    np.testing.assert_array_equal(observed[[0, 85, 170, 255]], [-1.0, -1.0, -1.0, -1.0], "out")
    assert zlib.crc32(np.nan_to_num(observed) + 0.0) == 4210747067, "another element of out is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'hip:gfx942'
SIGNATURE = {'x': '*fp32', 'out': '*fp32', 'n': 'i32'}
ATTRS = {'x': {'tt.divisibility': 16, 'tt.pointer_range': 32}, 'out': {'tt.divisibility': 16, 'tt.pointer_range': 32}}
LAUNCH = "invented"
