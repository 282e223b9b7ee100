import numpy as np
import triton
import triton.language as tl


@triton.jit
def merge(mean_a, spread_a, count_a, mean_b, spread_b, count_b):
    count = count_a + count_b
    share = tl.where(count == 0.0, 0.0, count_b / count)
    gap = mean_b - mean_a
    return mean_a + gap * share, spread_a + spread_b + gap * gap * count_a * share, count


@triton.jit
def kernel(x, out):
    columns = tl.arange(0, 32)[None, :]
    at = tl.arange(0, 4)[:, None] * 32 + columns
    is_live = tl.broadcast_to(columns < 25, 4, 32)
    values = tl.where(at == 9, 1.5e19, tl.load(x + at, mask=is_live, other=0.0))
    _, spread, _ = tl.reduce((values, tl.zeros_like(values), is_live.to(tl.float32)), 1, merge)
    tl.store(out + at, tl.broadcast_to(spread[:, None], 4, 32))


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 90:
        print("Launching it takes a GPU for cuda:90.")
        raise SystemExit(77)
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    x = torch.from_numpy((drawn([0, 0], 121) % 8 + 1).astype("f4")).cuda()
    out = torch.from_numpy((drawn([0, 1], 128) % 8 + 1).astype("f4")).cuda()
    kernel[(1,)](x, out)
    torch.cuda.synchronize()
    observed = out.cpu().double().numpy()
    low, high = np.array([2.159988394307127e+38]), np.array([2.1600121247263633e+38])
    some = observed[[8]]
    assert (((low <= some) & (some <= high))).all(), ("out", some, low, high)
    observed = out.cpu().double().numpy()
    np.testing.assert_equal(observed[8], observed[0], "copies in out differ")

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:90'
SIGNATURE = {'x': '*fp32', 'out': '*fp32'}
ATTRS = {'x': {'tt.divisibility': 16}, 'out': {'tt.divisibility': 16}}
LAUNCH = "invented"
