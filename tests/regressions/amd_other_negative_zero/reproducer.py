import numpy as np
import triton
import triton.language as tl


@triton.jit
def kernel(x, out, n):
    i = tl.arange(0, 8)
    tl.store(out + i, tl.load(x + i, mask=i < n, other=-0.0))


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 'gfx942':
        print("Launching it takes a GPU for hip:gfx942.")
        raise SystemExit(77)
    x = torch.from_numpy(np.array([8.0, 2.0, 1.0], "f4")).cuda()
    out = torch.from_numpy(np.array([6.0, 5.0, 7.0, 7.0, 3.0, 3.0, 6.0, 5.0], "f4")).cuda()
    kernel[(1,)](x, out, 3)
    torch.cuda.synchronize()
    observed = out.cpu().double().numpy()
    np.testing.assert_array_equal(observed, [8.0, 2.0, 1.0, -0.0, -0.0, -0.0, -0.0, -0.0], "out")
    assert np.signbit(observed[3]) == True, "a zero of out has the wrong sign"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'hip:gfx942'
SIGNATURE = {'x': '*fp32', 'out': '*fp32', 'n': 'i32'}
ATTRS = {'x': {'tt.divisibility': 16, 'tt.pointer_range': 32}, 'out': {'tt.divisibility': 16, 'tt.pointer_range': 32}}
LAUNCH = "invented"
