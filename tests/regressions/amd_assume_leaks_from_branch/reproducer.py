import numpy as np
import triton
import triton.language as tl


@triton.jit
def kernel(out, n, mode):
    is_large = n > 100
    if mode == 7:
        tl.assume(is_large)
        tl.store(out + 1, n)
    tl.store(out, tl.where(n > 50, 1, 2))


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 'gfx942':
        print("Launching it takes a GPU for hip:gfx942.")
        raise SystemExit(77)
    out = torch.from_numpy(np.array([8], "i4")).cuda()
    kernel[(1,)](out, 3, 3)
    torch.cuda.synchronize()
    observed = out.cpu().numpy()
    np.testing.assert_array_equal(observed, [2], "out")

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'hip:gfx942'
SIGNATURE = {'out': '*i32', 'n': 'i32', 'mode': 'i32'}
ATTRS = {'out': {'tt.divisibility': 16, 'tt.pointer_range': 32}}
LAUNCH = "invented"
