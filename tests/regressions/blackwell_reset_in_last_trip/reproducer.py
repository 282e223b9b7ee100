import zlib
import numpy as np
import triton
import triton.language as tl


@triton.jit
def kernel(a, b, out, n):
    rows, k = tl.arange(0, 128)[:, None], tl.arange(0, 16)
    left, right = a + rows * 16 + k, b + k[:, None] * 16 + k
    acc = tl.zeros([128, 16], tl.float32)
    for i in range(n):
        acc = tl.dot(tl.load(left), tl.load(right + 256 * i), acc)
        if i == 2:
            acc = tl.zeros([128, 16], tl.float32)
    tl.store(out + rows * 16 + k, acc)


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 100:
        print("Launching it takes a GPU for cuda:100.")
        raise SystemExit(77)
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    a = torch.from_numpy((drawn([0, 0], 2048) % 8 + 1).astype("f2")).cuda()
    b = torch.from_numpy((drawn([0, 1], 768) % 8 + 1).astype("f2")).cuda()
    out = torch.from_numpy((drawn([0, 2], 2048) % 8 + 1).astype("f4")).cuda()
    kernel[(1,)](a, b, out, 3)
    torch.cuda.synchronize()
    observed = out.cpu().double().numpy()
    np.testing.assert_array_equal(observed[[0, 682, 1364, 2047]], [0.0, 0.0, 0.0, 0.0], "out")
    assert np.signbit(observed[0]) == False, "a zero of out has the wrong sign"
    assert zlib.crc32(np.nan_to_num(observed) + 0.0) == 2874462854, "another element of out is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:100'
SIGNATURE = {'a': '*fp16', 'b': '*fp16', 'out': '*fp32', 'n': 'i32'}
ATTRS = {'a': {'tt.divisibility': 16}, 'b': {'tt.divisibility': 16}, 'out': {'tt.divisibility': 16}}
LAUNCH = "invented"
