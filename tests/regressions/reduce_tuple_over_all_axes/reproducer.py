import numpy as np
import triton
import triton.language as tl


@triton.jit
def larger(a, i, b, j):
    return tl.maximum(a, b), tl.where(a > b, i, j)


@triton.jit
def kernel(x, out):
    r = tl.arange(0, 32)
    at = r[:, None] + 32 * r[None, :]
    values = tl.load(x + at) + 1000 * (at == 163).to(tl.int32)
    _, place = tl.reduce((values, at), None, larger)
    tl.store(out, place)


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 90:
        print("Launching it takes a GPU for cuda:90.")
        raise SystemExit(77)
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    x = torch.from_numpy((drawn([0, 0], 1024) % 8 + 1).astype("i4")).cuda()
    out = torch.from_numpy(np.array([6], "i4")).cuda()
    kernel[(1,)](x, out)
    torch.cuda.synchronize()
    observed = out.cpu().numpy()
    np.testing.assert_array_equal(observed, [163], "out")

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:90'
SIGNATURE = {'x': '*i32', 'out': '*i32'}
ATTRS = {'x': {'tt.divisibility': 16}, 'out': {'tt.divisibility': 16}}
LAUNCH = "invented"
