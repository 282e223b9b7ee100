import numpy as np
import triton
import triton.language as tl


@triton.jit
def kernel(out):
    count = 0
    for k in range(5):
        if k == 0:
            count += 1
        count += 2
    tl.store(out, tl.where(count > 9, 1, 2))


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 'gfx942':
        print("Launching it takes a GPU for hip:gfx942.")
        raise SystemExit(77)
    out = torch.from_numpy(np.array([8], "i4")).cuda()
    kernel[(1,)](out)
    torch.cuda.synchronize()
    observed = out.cpu().numpy()
    np.testing.assert_array_equal(observed, [1], "out")

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'hip:gfx942'
SIGNATURE = {'out': '*i32'}
ATTRS = {'out': {'tt.divisibility': 16, 'tt.pointer_range': 32}}
LAUNCH = "invented"
