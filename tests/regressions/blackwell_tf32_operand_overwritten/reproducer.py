import zlib
import numpy as np
import triton
import triton.language as tl


@triton.jit
def kernel(a, b, out, n):
    left = tl.make_tensor_descriptor(a, [64, 128], [128, 1], [64, 32])
    right = tl.make_tensor_descriptor(b, [128, 64], [64, 1], [32, 64])
    acc = tl.zeros([64, 64], tl.float32)
    for i in range(n):
        acc = tl.dot(left.load([0, 32 * i]), right.load([32 * i, 0]), acc)
    r = tl.arange(0, 64)
    tl.store(out + r[:, None] * 64 + r, acc)


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 100:
        print("Launching it takes a GPU for cuda:100.")
        raise SystemExit(77)
    triton.set_allocator(lambda size, *_: torch.empty(size, dtype=torch.int8, device="cuda"))
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    for _ in range(200):
        a = torch.from_numpy((drawn([0, 0], 8160) % 8 + 1).astype("f4")).cuda()
        b = torch.from_numpy((drawn([0, 1], 6144) % 8 + 1).astype("f4")).cuda()
        out = torch.from_numpy((drawn([0, 2], 4096) % 8 + 1).astype("f4")).cuda()
        kernel[(1,)](a, b, out, 3)
        torch.cuda.synchronize()
        observed = out.cpu().double().numpy()
        np.testing.assert_array_equal(observed[[0, 1365, 2730, 4095]], [1940.0, 2107.0, 2034.0, 1740.0], "out")
        assert zlib.crc32(np.nan_to_num(observed) + 0.0) == 3760486142, "another element of out is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:100'
SIGNATURE = {'a': '*fp32', 'b': '*fp32', 'out': '*fp32', 'n': 'i32'}
ATTRS = {'a': {'tt.divisibility': 16}, 'b': {'tt.divisibility': 16}, 'out': {'tt.divisibility': 16}}
LAUNCH = "invented"
