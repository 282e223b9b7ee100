import zlib
import numpy as np
import triton
import triton.language as tl


@triton.jit
def kernel(a, b, scales, out, n):
    left = tl.make_tensor_descriptor(a, [128, 128], [128, 1], [128, 32])
    right = tl.make_tensor_descriptor(b, [128, 32], [32, 1], [32, 32])
    at = tl.arange(0, 128)[:, None] * 32 + tl.arange(0, 32)
    for tile in range(n):
        acc = tl.zeros([128, 32], tl.float32)
        for k in tl.range(n, warp_specialize=True):
            acc = tl.dot(left.load([0, 32 * k]), right.load([32 * k, 0]), acc)
        tl.store(out + 4096 * tile + at, acc * tl.max(tl.load(scales + 64 * tile + at)))


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 100:
        print("Launching it takes a GPU for cuda:100.")
        raise SystemExit(77)
    triton.set_allocator(lambda size, *_: torch.empty(size, dtype=torch.int8, device="cuda"))
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    for _ in range(200):
        a = torch.from_numpy((drawn([0, 0], 16352) % 8 + 1).astype("f2")).cuda()
        b = torch.from_numpy((drawn([0, 1], 3072) % 8 + 1).astype("f2")).cuda()
        scales = torch.from_numpy((drawn([0, 2], 4224) % 8 + 1).astype("f4")).cuda()
        out = torch.from_numpy((drawn([0, 3], 12288) % 8 + 1).astype("f4")).cuda()
        kernel[(1,)](a, b, scales, out, 3)
        torch.cuda.synchronize()
        observed = out.cpu().double().numpy()
        np.testing.assert_array_equal(observed[[0, 4095, 8191, 12287]], [15376.0, 14152.0, 14152.0, 14152.0], "out")
        assert zlib.crc32(np.nan_to_num(observed) + 0.0) == 71650094, "another element of out is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:100'
SIGNATURE = {'a': '*fp16', 'b': '*fp16', 'scales': '*fp32', 'out': '*fp32', 'n': 'i32'}
ATTRS = {'a': {'tt.divisibility': 16}, 'b': {'tt.divisibility': 16}, 'scales': {'tt.divisibility': 16}, 'out': {'tt.divisibility': 16}}
LAUNCH = "invented"
