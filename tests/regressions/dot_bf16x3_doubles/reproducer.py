import zlib
import numpy as np
import triton
import triton.language as tl


@triton.jit
def kernel(a, b, out):
    rows, k = tl.arange(0, 16), tl.arange(0, 8)
    x = tl.load(a + rows[:, None] * 8 + k)
    y = tl.load(b + k[:, None] * 16 + rows)
    tl.store(out + rows[:, None] * 16 + rows, tl.dot(x, y, input_precision="bf16x3"))


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 90:
        print("Launching it takes a GPU for cuda:90.")
        raise SystemExit(77)
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    a = torch.from_numpy((drawn([0, 0], 128) % 8 + 1).astype("f4")).cuda()
    b = torch.from_numpy((drawn([0, 1], 128) % 8 + 1).astype("f4")).cuda()
    out = torch.from_numpy((drawn([0, 2], 256) % 8 + 1).astype("f4")).cuda()
    kernel[(1,)](a, b, out)
    torch.cuda.synchronize()
    observed = out.cpu().double().numpy()
    np.testing.assert_array_equal(observed[[0, 85, 170, 255]], [226.0, 94.0, 141.0, 199.0], "out")
    assert zlib.crc32(np.nan_to_num(observed) + 0.0) == 3074542651, "another element of out is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:90'
SIGNATURE = {'a': '*fp32', 'b': '*fp32', 'out': '*fp32'}
ATTRS = {'a': {'tt.divisibility': 16}, 'b': {'tt.divisibility': 16}, 'out': {'tt.divisibility': 16}}
LAUNCH = "invented"
