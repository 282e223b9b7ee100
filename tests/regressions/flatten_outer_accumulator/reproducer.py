import numpy as np
import triton
import triton.language as tl


@triton.jit
def kernel(x, out, n):
    previous = 0
    for i in tl.range(n, flatten=True):
        total = 0
        for j in range(n):
            total += tl.load(x + 4 * i + j)
        tl.store(out + i, total - previous)
        previous = total


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 90:
        print("Launching it takes a GPU for cuda:90.")
        raise SystemExit(77)
    x = torch.from_numpy(np.array([8, 2, 1, 6, 4, 7, 8, 6, 8, 6, 5], "i4")).cuda()
    out = torch.from_numpy(np.array([6, 5, 7], "i4")).cuda()
    kernel[(1,)](x, out, 3)
    torch.cuda.synchronize()
    observed = out.cpu().numpy()
    np.testing.assert_array_equal(observed, [11, 8, 0], "out")

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:90'
SIGNATURE = {'x': '*i32', 'out': '*i32', 'n': 'i32'}
ATTRS = {'x': {'tt.divisibility': 16}, 'out': {'tt.divisibility': 16}}
LAUNCH = "invented"
