import numpy as np
import triton
import triton.language as tl


def scaler(factor):
    factor = tl.constexpr(factor)

    @triton.jit
    def scale(value):
        return value * factor

    return scale


double, triple = scaler(2), scaler(3)


@triton.jit
def kernel(out, n):
    tl.store(out, double(n))
    tl.store(out + 1, triple(n))


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 90:
        print("Launching it takes a GPU for cuda:90.")
        raise SystemExit(77)
    out = torch.from_numpy(np.array([8, 2], "i4")).cuda()
    kernel[(1,)](out, 3)
    torch.cuda.synchronize()
    observed = out.cpu().numpy()
    np.testing.assert_array_equal(observed[[1]], [9], "out")

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:90'
SIGNATURE = {'out': '*i32', 'n': 'i32'}
ATTRS = {'out': {'tt.divisibility': 16}}
LAUNCH = "invented"
