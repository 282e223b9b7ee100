import zlib
import numpy as np
import triton
import triton.language as tl


@triton.jit
def kernel(a, b, c, out, n):
    rows, k = tl.arange(0, 128)[:, None], tl.arange(0, 16)
    left, right, at = a + rows * 16 + k, b + k[:, None] * 16 + k, rows * 16 + k
    y, bias = tl.zeros([128, 16], tl.float32), tl.zeros([128, 16], tl.float32)
    for i in range(n):
        y = tl.dot(tl.load(left + 2048 * i), tl.load(right + 256 * i)) + bias
        bias = tl.full([128, 16], tl.load(c + i), tl.float32)
    tl.store(out + at, y)


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 100:
        print("Launching it takes a GPU for cuda:100.")
        raise SystemExit(77)
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    a = torch.from_numpy((drawn([0, 0], 6144) % 8 + 1).astype("f2")).cuda()
    b = torch.from_numpy((drawn([0, 1], 768) % 8 + 1).astype("f2")).cuda()
    c = torch.from_numpy(np.array([4.0, 2.0, 5.0], "f4")).cuda()
    out = torch.from_numpy((drawn([0, 3], 2048) % 8 + 1).astype("f4")).cuda()
    kernel[(1,)](a, b, c, out, 3)
    torch.cuda.synchronize()
    observed = out.cpu().double().numpy()
    np.testing.assert_array_equal(observed[[0, 682, 1364, 2047]], [348.0, 351.0, 345.0, 425.0], "out")
    assert zlib.crc32(np.nan_to_num(observed) + 0.0) == 1822024379, "another element of out is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:100'
SIGNATURE = {'a': '*fp16', 'b': '*fp16', 'c': '*fp32', 'out': '*fp32', 'n': 'i32'}
ATTRS = {'a': {'tt.divisibility': 16}, 'b': {'tt.divisibility': 16}, 'c': {'tt.divisibility': 16}, 'out': {'tt.divisibility': 16}}
LAUNCH = "invented"
