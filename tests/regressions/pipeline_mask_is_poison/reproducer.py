import zlib
import numpy as np
import triton
import triton.language as tl


@triton.jit
def visible(rows, k):
    if k == 0:
        return rows > 0
    return rows > 1


@triton.jit
def kernel(a, b, out, n):
    rows, columns = tl.arange(0, 64)[:, None], tl.arange(0, 16)[None, :]
    acc = tl.zeros([64, 16], tl.float32)
    for k in range(4):
        x = tl.load(a + (rows - 1) * 16 + columns, visible(rows, k), 0)
        y = tl.load(b + 256 * k + tl.arange(0, 16)[:, None] * 16 + columns)
        acc = tl.dot(x, y, acc)
    tl.store(out + rows * 16 + columns, acc)


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 90:
        print("Launching it takes a GPU for cuda:90.")
        raise SystemExit(77)
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    a = torch.from_numpy((drawn([0, 0], 32768) % 8 + 1).astype("f2")).cuda()
    b = torch.from_numpy((drawn([0, 1], 32768) % 8 + 1).astype("f2")).cuda()
    out = torch.from_numpy((drawn([0, 2], 32768) % 8 + 1).astype("f4")).cuda()
    kernel[(1,)](a, b, out, 3)
    torch.cuda.synchronize()
    observed = out.cpu().double().numpy()
    np.testing.assert_array_equal(observed[[0, 341, 682, 1023]], [0.0, 1258.0, 1332.0, 1039.0], "out")
    assert zlib.crc32(np.nan_to_num(observed) + 0.0) == 3093369032, "another element of out is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:90'
SIGNATURE = {'a': '*fp16', 'b': '*fp16', 'out': '*fp32', 'n': 'i32'}
ATTRS = {'a': {'tt.divisibility': 16}, 'b': {'tt.divisibility': 16}, 'out': {'tt.divisibility': 16}}
LAUNCH = "invented"
