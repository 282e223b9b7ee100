import zlib
import numpy as np
import triton
import triton.language as tl


@triton.jit
def kernel(a, b, out, n):
    rows, k = tl.arange(0, 128)[:, None], tl.arange(0, 16)
    left, right, at = a + rows * 16 + k, b + k[:, None] * 16 + k, rows * 16 + k
    addend = tl.full([128, 16], 1, tl.float32)
    for i in range(n):
        following = tl.full([128, 16], i + 5, tl.float32)
        if i == 1:
            following = tl.zeros([128, 16], tl.float32)
        tl.store(out + 2048 * i + at, tl.dot(tl.load(left + 2048 * i), tl.load(right + 256 * i), addend))
        addend = following


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 100:
        print("Launching it takes a GPU for cuda:100.")
        raise SystemExit(77)
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    a = torch.from_numpy((drawn([0, 0], 6144) % 8 + 1).astype("f2")).cuda()
    b = torch.from_numpy((drawn([0, 1], 768) % 8 + 1).astype("f2")).cuda()
    out = torch.from_numpy((drawn([0, 2], 6144) % 8 + 1).astype("f4")).cuda()
    kernel[(1,)](a, b, out, 3)
    torch.cuda.synchronize()
    observed = out.cpu().double().numpy()
    np.testing.assert_array_equal(observed[[0, 2047, 2048, 4095, 6143]], [429.0, 261.0, 309.0, 347.0, 423.0], "out")
    assert zlib.crc32(np.nan_to_num(observed) + 0.0) == 1723697627, "another element of out is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:100'
SIGNATURE = {'a': '*fp16', 'b': '*fp16', 'out': '*fp32', 'n': 'i32'}
ATTRS = {'a': {'tt.divisibility': 16}, 'b': {'tt.divisibility': 16}, 'out': {'tt.divisibility': 16}}
LAUNCH = "invented"
