import numpy as np
import triton
import triton.language as tl


@triton.jit
def kernel(out, n):
    done = 0
    left = n
    while (left := n - done) > 0:
        done += 1
    tl.store(out, left)


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 90:
        print("Launching it takes a GPU for cuda:90.")
        raise SystemExit(77)
    out = torch.from_numpy(np.array([8], "i4")).cuda()
    kernel[(1,)](out, 3)
    torch.cuda.synchronize()
    observed = out.cpu().numpy()
    np.testing.assert_array_equal(observed, [0], "out")

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:90'
SIGNATURE = {'out': '*i32', 'n': 'i32'}
ATTRS = {'out': {'tt.divisibility': 16}}
LAUNCH = "invented"
