import zlib
import numpy as np
import triton
import triton.language as tl


@triton.jit
def kernel(a, b, s, out, n):
    left = tl.make_tensor_descriptor(a, [128, 256], [256, 1], [128, 16])
    right = tl.make_tensor_descriptor(b, [256, 16], [16, 1], [16, 16])
    scales = tl.make_tensor_descriptor(s, [16, 16], [16, 1], [1, 16])
    acc = tl.zeros([128, 16], tl.float32)
    for i in tl.range(n + 2, warp_specialize=True):
        acc = tl.dot(left.load([0, 16 * i]) * scales.load([i, 0]), right.load([16 * i, 0]), acc)
    tl.store(out + tl.arange(0, 128)[:, None] * 16 + tl.arange(0, 16), acc)


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 100:
        print("Launching it takes a GPU for cuda:100.")
        raise SystemExit(77)
    triton.set_allocator(lambda size, *_: torch.empty(size, dtype=torch.int8, device="cuda"))
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    a = torch.from_numpy((drawn([0, 0], 32592) % 8 + 1).astype("f2")).cuda()
    b = torch.from_numpy((drawn([0, 1], 1280) % 8 + 1).astype("f2")).cuda()
    s = torch.from_numpy((drawn([0, 2], 80) % 8 + 1).astype("f2")).cuda()
    out = torch.from_numpy((drawn([0, 3], 2048) % 8 + 1).astype("f4")).cuda()
    kernel[(1,)](a, b, s, out, 3)
    torch.cuda.synchronize()
    observed = out.cpu().double().numpy()
    np.testing.assert_array_equal(observed[[0, 682, 1364, 2047]], [7422.0, 7009.0, 7231.0, 6306.0], "out")
    assert zlib.crc32(np.nan_to_num(observed) + 0.0) == 2896379541, "another element of out is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:100'
SIGNATURE = {'a': '*fp16', 'b': '*fp16', 's': '*fp16', 'out': '*fp32', 'n': 'i32'}
ATTRS = {'a': {'tt.divisibility': 16}, 'b': {'tt.divisibility': 16}, 's': {'tt.divisibility': 16}, 'out': {'tt.divisibility': 16}}
LAUNCH = "invented"
