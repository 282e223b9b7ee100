import zlib
import numpy as np
import triton
import triton.language as tl


@triton.jit
def kernel(a, b, out, n):
    right = tl.make_tensor_descriptor(b, [256, 16], [16, 1], [16, 16])
    acc = tl.zeros([128, 16], tl.float32)
    for i in tl.range(n, warp_specialize=True):
        x = tl.broadcast_to(tl.load(a + i), [16, 128])
        acc = tl.dot(x.T, right.load([16 * i, 0]), acc)
    tl.store(out + tl.arange(0, 128)[:, None] * 16 + tl.arange(0, 16), acc)


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 100:
        print("Launching it takes a GPU for cuda:100.")
        raise SystemExit(77)
    triton.set_allocator(lambda size, *_: torch.empty(size, dtype=torch.int8, device="cuda"))
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    for _ in range(200):
        a = torch.from_numpy(np.array([8.0, 2.0, 1.0], "f2")).cuda()
        b = torch.from_numpy((drawn([0, 1], 768) % 8 + 1).astype("f2")).cuda()
        out = torch.from_numpy((drawn([0, 2], 2048) % 8 + 1).astype("f4")).cuda()
        kernel[(1,)](a, b, out, 3)
        torch.cuda.synchronize()
        observed = out.cpu().double().numpy()
        np.testing.assert_array_equal(observed[[0, 682, 1364, 2047]], [911.0, 712.0, 771.0, 700.0], "out")
        assert zlib.crc32(np.nan_to_num(observed) + 0.0) == 2305716470, "another element of out is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:100'
SIGNATURE = {'a': '*fp16', 'b': '*fp16', 'out': '*fp32', 'n': 'i32'}
ATTRS = {'a': {'tt.divisibility': 16}, 'b': {'tt.divisibility': 16}, 'out': {'tt.divisibility': 16}}
LAUNCH = "invented"
