import numpy as np
import triton
import triton.language as tl


@triton.jit
def kernel(out, n):
    a = tl.full([], 1, tl.int32)
    b = a
    for _ in range(n + 7):
        a, b = b, a + b
    tl.store(out, a)


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 90:
        print("Launching it takes a GPU for cuda:90.")
        raise SystemExit(77)
    out = torch.from_numpy(np.array([8], "i4")).cuda()
    kernel[(1,)](out, 3)
    torch.cuda.synchronize()
    observed = out.cpu().numpy()
    np.testing.assert_array_equal(observed, [89], "out")

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:90'
SIGNATURE = {'out': '*i32', 'n': 'i32'}
ATTRS = {'out': {'tt.divisibility': 16}}
LAUNCH = "invented"
