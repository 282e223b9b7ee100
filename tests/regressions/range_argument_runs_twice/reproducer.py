import numpy as np
import triton
import triton.language as tl


@triton.jit
def take(pointer):
    count = tl.load(pointer)
    tl.debug_barrier()
    tl.store(pointer, 0)
    tl.debug_barrier()
    return count


@triton.jit
def kernel(pending, out):
    trips = 0
    for _ in range(take(pending)):
        trips += 1
    tl.store(out, trips)


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 90:
        print("Launching it takes a GPU for cuda:90.")
        raise SystemExit(77)
    pending = torch.from_numpy(np.array([8], "i4")).cuda()
    out = torch.from_numpy(np.array([6], "i4")).cuda()
    kernel[(1,)](pending, out)
    torch.cuda.synchronize()
    observed = out.cpu().numpy()
    np.testing.assert_array_equal(observed, [8], "out")

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:90'
SIGNATURE = {'pending': '*i32', 'out': '*i32'}
ATTRS = {'pending': {'tt.divisibility': 16}, 'out': {'tt.divisibility': 16}}
LAUNCH = "invented"
