import numpy as np
import triton
import triton.language as tl


@triton.jit
def kernel(x, out, n):
    chosen = tl.make_tensor_descriptor(x, [4, 4], [4, 1], [4, 4])
    for i in range(n):
        current = tl.make_tensor_descriptor(x + 16 * i, [4, 4], [4, 1], [4, 4])
        if i == 1:
            chosen = current
    tl.store(out + tl.arange(0, 4)[:, None] * 4 + tl.arange(0, 4), chosen.load([0, 0]))


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 90:
        print("Launching it takes a GPU for cuda:90.")
        raise SystemExit(77)
    triton.set_allocator(lambda size, *_: torch.empty(size, dtype=torch.int8, device="cuda"))
    x = torch.from_numpy(np.array([8.0, 2.0, 1.0, 6.0, 4.0, 7.0, 8.0, 6.0, 8.0, 6.0, 5.0, 1.0, 1.0, 8.0, 2.0, 7.0, 7.0, 7.0, 1.0, 2.0, 5.0, 1.0, 1.0, 4.0, 2.0, 6.0, 3.0, 8.0, 6.0, 7.0, 5.0, 8.0], "f4")).cuda()
    out = torch.from_numpy(np.array([6.0, 5.0, 7.0, 7.0, 3.0, 3.0, 6.0, 5.0, 6.0, 3.0, 7.0, 5.0, 4.0, 2.0, 1.0, 4.0], "f4")).cuda()
    kernel[(1,)](x, out, 3)
    torch.cuda.synchronize()
    observed = out.cpu().double().numpy()
    np.testing.assert_array_equal(observed, [7.0, 7.0, 1.0, 2.0, 5.0, 1.0, 1.0, 4.0, 2.0, 6.0, 3.0, 8.0, 6.0, 7.0, 5.0, 8.0], "out")

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:90'
SIGNATURE = {'x': '*fp32', 'out': '*fp32', 'n': 'i32'}
ATTRS = {'x': {'tt.divisibility': 16}, 'out': {'tt.divisibility': 16}}
LAUNCH = "invented"
