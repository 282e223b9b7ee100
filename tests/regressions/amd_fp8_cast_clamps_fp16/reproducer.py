import zlib
import numpy as np
import triton
import triton.language as tl


@triton.jit
def kernel(x, out, o8):
    at = tl.arange(0, 256)
    v = tl.load(x + at)
    tl.store(o8 + at, v.to(tl.float8e4nv))
    tl.store(out + at, (v * 20000).to(tl.float16))


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 'gfx950':
        print("Launching it takes a GPU for hip:gfx950.")
        raise SystemExit(77)
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)

    def on_gpu(array, dtype, skipped=0):
        return torch.from_numpy(np.pad(array, (skipped, 0)).view("u1")).cuda().view(dtype)[skipped:]

    x = torch.from_numpy((drawn([0, 0], 256) % 8 + 1).astype("f4")).cuda()
    out = torch.from_numpy((drawn([0, 1], 256) % 8 + 1).astype("f2")).cuda()
    o8 = on_gpu(np.array([56, 64, 68, 72, 74, 76, 78, 80], "u1")[drawn([0, 2], 256) % 8], torch.float8_e4m3fn)
    kernel[(1,)](x, out, o8)
    torch.cuda.synchronize()
    observed = out.cpu().double().numpy()
    np.testing.assert_array_equal(observed[[0, 85, 170, 255]], [float("inf"), float("inf"), 60000.0, 60000.0], "out")
    assert zlib.crc32(np.nan_to_num(observed) + 0.0) == 1478550473, "another element of out is wrong"
    observed = o8.cpu().double().numpy()
    np.testing.assert_array_equal(observed[[0, 88, 170, 254]], [8.0, 1.0, 3.0, 2.0], "o8")
    assert zlib.crc32(np.nan_to_num(observed) + 0.0) == 916648426, "another element of o8 is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'hip:gfx950'
SIGNATURE = {'x': '*fp32', 'out': '*fp16', 'o8': '*fp8e4nv'}
ATTRS = {'x': {'tt.divisibility': 16, 'tt.pointer_range': 32}, 'out': {'tt.divisibility': 16, 'tt.pointer_range': 32}, 'o8': {'tt.divisibility': 16, 'tt.pointer_range': 32}}
LAUNCH = "invented"
