import zlib
import numpy as np
import triton
import triton.language as tl

OPTIONS = {"num_stages": 2}


@triton.jit
def kernel(a, b, bias, out, n):
    left = tl.make_tensor_descriptor(a, [128, 256], [256, 1], [128, 64])
    right = tl.make_tensor_descriptor(b, [128, 256], [256, 1], [128, 64])
    result = tl.make_tensor_descriptor(out, [128, 128], [128, 1], [128, 128])
    top = (n - 3) * 128
    acc = tl.zeros([128, 128], tl.float32)
    for k in tl.range(n, warp_specialize=True):
        acc = tl.dot(left.load([top, 64 * k]), right.load([0, 64 * k]).T, acc)
    result.store([top, 0], acc + tl.load(bias + (top + tl.arange(0, 128)))[:, None])


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 90:
        print("Launching it takes a GPU for cuda:90.")
        raise SystemExit(77)
    triton.set_allocator(lambda size, *_: torch.empty(size, dtype=torch.int8, device="cuda"))
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    a = torch.from_numpy((drawn([0, 0], 32704) % 8 + 1).astype("f2")).cuda()
    b = torch.from_numpy((drawn([0, 1], 32704) % 8 + 1).astype("f2")).cuda()
    bias = torch.from_numpy((drawn([0, 2], 128) % 8 + 1).astype("f4")).cuda()
    out = torch.from_numpy((drawn([0, 3], 16384) % 8 + 1).astype("f4")).cuda()
    kernel[(1,)](a, b, bias, out, 3, **OPTIONS)
    torch.cuda.synchronize()
    observed = out.cpu().double().numpy()
    np.testing.assert_array_equal(observed[[0, 5461, 8192, 10922, 16383]], [3870.0, 4108.0, 4022.0, 3817.0, 4311.0], "out")
    assert zlib.crc32(np.nan_to_num(observed) + 0.0) == 2405964318, "another element of out is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:90'
SIGNATURE = {'a': '*fp16', 'b': '*fp16', 'bias': '*fp32', 'out': '*fp32', 'n': 'i32'}
ATTRS = {'a': {'tt.divisibility': 16}, 'b': {'tt.divisibility': 16}, 'bias': {'tt.divisibility': 16}, 'out': {'tt.divisibility': 16}}
LAUNCH = "invented"
