import numpy as np
import triton
import triton.language as tl


@triton.jit
def kernel(out):
    i = tl.arange(0, 256)
    tl.store(out + i, i.to(tl.uint8).to(tl.float8e5, bitcast=True).to(tl.bfloat16))


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 'gfx942':
        print("Launching it takes a GPU for hip:gfx942.")
        raise SystemExit(77)
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)

    def on_gpu(array, dtype, skipped=0):
        return torch.from_numpy(np.pad(array, (skipped, 0)).view("u1")).cuda().view(dtype)[skipped:]

    out = on_gpu(np.array([16256, 16384, 16448, 16512, 16544, 16576, 16608, 16640], "u2")[drawn([0, 0], 256) % 8], torch.bfloat16)
    kernel[(1,)](out)
    torch.cuda.synchronize()
    observed = out.cpu().double().numpy()
    np.testing.assert_array_equal(observed[[0, 10, 21, 32, 43, 54, 65, 77, 87, 98, 109, 120, 126, 133, 144, 155, 166, 176, 187, 198, 209, 220, 231, 242, 255]], [0.0, 0.00018310546875, 0.001220703125, 0.0078125, 0.0546875, 0.375, 2.5, 20.0, 112.0, 768.0, 5120.0, 32768.0, float("nan"), -7.62939453125e-05, -0.00048828125, -0.00341796875, -0.0234375, -0.125, -0.875, -6.0, -40.0, -256.0, -1792.0, -12288.0, float("nan")], "out")

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'hip:gfx942'
SIGNATURE = {'out': '*bf16'}
ATTRS = {'out': {'tt.divisibility': 16, 'tt.pointer_range': 32}}
LAUNCH = "invented"
