import zlib
import numpy as np
import triton
import triton.language as tl


@triton.jit
def kernel(a, b, out, n):
    left = tl.make_tensor_descriptor(a, [128, 128], [128, 1], [128, 32])
    right = tl.make_tensor_descriptor(b, [128, 64], [64, 1], [32, 64])
    result = tl.make_tensor_descriptor(out, [512, 64], [64, 1], [128, 64])
    for tile in tl.range(n, warp_specialize=True):
        acc = tl.zeros([128, 64], tl.float32)
        for i in range(n - 3):
            acc = tl.dot(left.load([0, 32 * i]), right.load([32 * i, 0]), acc)
        result.store([128 * tile, 0], acc)


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 100:
        print("Launching it takes a GPU for cuda:100.")
        raise SystemExit(77)
    triton.set_allocator(lambda size, *_: torch.empty(size, dtype=torch.int8, device="cuda"))
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    for _ in range(200):
        a = torch.from_numpy(np.array([8.0], "f2")).cuda()
        b = torch.from_numpy(np.array([6.0], "f2")).cuda()
        out = torch.from_numpy((drawn([0, 2], 24576) % 8 + 1).astype("f4")).cuda()
        kernel[(1,)](a, b, out, 3)
        torch.cuda.synchronize()
        observed = out.cpu().double().numpy()
        np.testing.assert_array_equal(observed[[0, 8191, 8192, 16383, 24575]], [0.0, 0.0, 0.0, 0.0, 0.0], "out")
        assert np.signbit(observed[8192]) == False, "a zero of out has the wrong sign"
        assert zlib.crc32(np.nan_to_num(observed) + 0.0) == 3060477899, "another element of out is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:100'
SIGNATURE = {'a': '*fp16', 'b': '*fp16', 'out': '*fp32', 'n': 'i32'}
ATTRS = {'a': {'tt.divisibility': 16}, 'b': {'tt.divisibility': 16}, 'out': {'tt.divisibility': 16}}
LAUNCH = "invented"
