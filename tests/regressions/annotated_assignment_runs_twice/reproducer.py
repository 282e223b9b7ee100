import numpy as np
import triton
import triton.language as tl


@triton.jit
def kernel(counter, out):
    ticket: tl.int32 = tl.atomic_add(counter, 1)
    tl.store(out, ticket)


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 90:
        print("Launching it takes a GPU for cuda:90.")
        raise SystemExit(77)
    counter = torch.from_numpy(np.array([8], "i4")).cuda()
    out = torch.from_numpy(np.array([6], "i4")).cuda()
    kernel[(1,)](counter, out)
    torch.cuda.synchronize()
    observed = counter.cpu().numpy()
    np.testing.assert_array_equal(observed, [9], "counter")

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:90'
SIGNATURE = {'counter': '*i32', 'out': '*i32'}
ATTRS = {'counter': {'tt.divisibility': 16}, 'out': {'tt.divisibility': 16}}
LAUNCH = "invented"
