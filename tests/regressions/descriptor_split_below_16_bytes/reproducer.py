import numpy as np
import triton
import triton.language as tl

OPTIONS = {"num_ctas": 2}


@triton.jit
def kernel(out):
    rows = tl.make_tensor_descriptor(out, [1, 4], [4, 1], [1, 4])
    rows.store([0, 0], tl.full([1, 4], 9, tl.int32))


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 90:
        print("Launching it takes a GPU for cuda:90.")
        raise SystemExit(77)
    triton.set_allocator(lambda size, *_: torch.empty(size, dtype=torch.int8, device="cuda"))
    out = torch.from_numpy(np.array([8, 2, 1, 6], "i4")).cuda()
    kernel[(1,)](out, **OPTIONS)
    torch.cuda.synchronize()
    observed = out.cpu().numpy()
    np.testing.assert_array_equal(observed, [9, 9, 9, 9], "out")

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:90'
SIGNATURE = {'out': '*i32'}
ATTRS = {'out': {'tt.divisibility': 16}}
LAUNCH = "invented"
