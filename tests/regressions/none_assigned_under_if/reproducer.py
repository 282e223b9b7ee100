import numpy as np
import triton
import triton.language as tl


@triton.jit
def kernel(x, out, n):
    bias = None
    if n > 0:
        bias = tl.load(x)
    value = n
    if bias is not None:
        value += bias
    tl.store(out, value)


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 90:
        print("Launching it takes a GPU for cuda:90.")
        raise SystemExit(77)
    x = torch.from_numpy(np.array([8], "i4")).cuda()
    out = torch.from_numpy(np.array([6], "i4")).cuda()
    kernel[(1,)](x, out, 3)
    torch.cuda.synchronize()
    observed = out.cpu().numpy()
    np.testing.assert_array_equal(observed, [11], "out")

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:90'
SIGNATURE = {'x': '*i32', 'out': '*i32', 'n': 'i32'}
ATTRS = {'x': {'tt.divisibility': 16}, 'out': {'tt.divisibility': 16}}
LAUNCH = "invented"
