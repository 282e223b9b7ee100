import numpy as np
import triton
import triton.language as tl

OPTIONS = {"num_warps": 8, "num_stages": 2}


@triton.jit
def kernel(a, b, peaks, n):
    rm = tl.arange(0, 256)
    rn = tl.arange(0, 128)
    rk = tl.arange(0, 64)
    acc = tl.zeros((256, 128), tl.float32)
    for k in range(n):
        x = tl.load(a + k * 64 + rm[:, None] * 64 + rk[None, :])
        y = tl.load(b + k * 64 + rk[:, None] * 128 + rn[None, :])
        acc += tl.dot(x, y)
        tl.store(peaks + k, tl.max(acc))


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 'gfx942':
        print("Launching it takes a GPU for hip:gfx942.")
        raise SystemExit(77)
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    for _ in range(200):
        a = torch.from_numpy((drawn([0, 0], 16512) % 8 + 1).astype("f2")).cuda()
        b = torch.from_numpy((drawn([0, 1], 8320) % 8 + 1).astype("f2")).cuda()
        peaks = torch.from_numpy(np.array([4.0, 2.0, 5.0], "f4")).cuda()
        kernel[(1,)](a, b, peaks, 3, **OPTIONS)
        torch.cuda.synchronize()
        observed = peaks.cpu().double().numpy()
        np.testing.assert_array_equal(observed, [1864.0, 3321.0, 4912.0], "peaks")

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'hip:gfx942'
SIGNATURE = {'a': '*fp16', 'b': '*fp16', 'peaks': '*fp32', 'n': 'i32'}
ATTRS = {'a': {'tt.divisibility': 16, 'tt.pointer_range': 32}, 'b': {'tt.divisibility': 16, 'tt.pointer_range': 32}, 'peaks': {'tt.divisibility': 16, 'tt.pointer_range': 32}}
LAUNCH = "invented"
