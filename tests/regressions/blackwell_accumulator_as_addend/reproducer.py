import zlib
import numpy as np
import triton
import triton.language as tl


@triton.jit
def kernel(a, b, out, n):
    rows, k = tl.arange(0, 64)[:, None], tl.arange(0, 16)
    left, right = a + rows * 16 + k, b + k[:, None] * 16 + k
    ahead, acc = tl.zeros([64, 16], tl.float32), tl.zeros([64, 16], tl.float32)
    for i in tl.range(n + 1, disallow_acc_multi_buffer=True):
        x, y, z = tl.load(left + 2048 * i), tl.load(right + 256 * i), tl.load(right + 4096 + 256 * i)
        ahead = tl.dot(x, y, acc)
        acc = tl.dot(x, z, acc)
    tl.store(out + rows * 16 + k, 2 * ahead + acc)


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 100:
        print("Launching it takes a GPU for cuda:100.")
        raise SystemExit(77)
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    for _ in range(200):
        a = torch.from_numpy((drawn([0, 0], 7168) % 8 + 1).astype("f2")).cuda()
        b = torch.from_numpy((drawn([0, 1], 5120) % 8 + 1).astype("f2")).cuda()
        out = torch.from_numpy((drawn([0, 2], 1024) % 8 + 1).astype("f4")).cuda()
        kernel[(1,)](a, b, out, 3)
        torch.cuda.synchronize()
        observed = out.cpu().double().numpy()
        np.testing.assert_array_equal(observed[[0, 341, 682, 1023]], [4444.0, 4146.0, 4141.0, 3839.0], "out")
        assert zlib.crc32(np.nan_to_num(observed) + 0.0) == 3670727554, "another element of out is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:100'
SIGNATURE = {'a': '*fp16', 'b': '*fp16', 'out': '*fp32', 'n': 'i32'}
ATTRS = {'a': {'tt.divisibility': 16}, 'b': {'tt.divisibility': 16}, 'out': {'tt.divisibility': 16}}
LAUNCH = "invented"
