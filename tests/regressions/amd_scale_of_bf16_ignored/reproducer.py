import zlib
import numpy as np
import triton
import triton.language as tl


@triton.jit
def kernel(a, b, out):
    r = tl.arange(0, 32)
    at = r[:, None] * 32 + r[None, :]
    doubled = tl.full([32, 1], 128, tl.uint8)
    tl.store(out + at, tl.dot_scaled(tl.load(a + at), doubled, "bf16", tl.load(b + at), None, "e5m2"))


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 'gfx942':
        print("Launching it takes a GPU for hip:gfx942.")
        raise SystemExit(77)
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)

    def on_gpu(array, dtype, skipped=0):
        return torch.from_numpy(np.pad(array, (skipped, 0)).view("u1")).cuda().view(dtype)[skipped:]

    a = on_gpu(np.array([16256, 16384, 16448, 16512, 16544, 16576, 16608, 16640], "u2")[drawn([0, 0], 1024) % 8], torch.bfloat16)
    b = on_gpu(np.array([60, 64, 66, 68, 69, 70, 71, 72], "u1")[drawn([0, 1], 1024) % 8], torch.float8_e5m2)
    out = torch.from_numpy((drawn([0, 2], 1024) % 8 + 1).astype("f4")).cuda()
    kernel[(1,)](a, b, out)
    torch.cuda.synchronize()
    observed = out.cpu().double().numpy()
    np.testing.assert_array_equal(observed[[0, 341, 682, 1023]], [1360.0, 1254.0, 1328.0, 1268.0], "out")
    assert zlib.crc32(np.nan_to_num(observed) + 0.0) == 2633535665, "another element of out is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'hip:gfx942'
SIGNATURE = {'a': '*bf16', 'b': '*fp8e5', 'out': '*fp32'}
ATTRS = {'a': {'tt.divisibility': 16, 'tt.pointer_range': 32}, 'b': {'tt.divisibility': 16, 'tt.pointer_range': 32}, 'out': {'tt.divisibility': 16, 'tt.pointer_range': 32}}
LAUNCH = "invented"
