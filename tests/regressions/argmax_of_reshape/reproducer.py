import numpy as np
import triton
import triton.language as tl


@triton.jit
def kernel(x, out):
    i = tl.arange(0, 32)
    peak = (i[:, None] == 3) & (i[None, :] == 5)
    tile = tl.load(x + i[:, None] + 32 * i[None, :]) + 1000 * peak.to(tl.int32)
    tl.store(out, tl.argmax(tl.reshape(tile, (1024,)), 0))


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
    np.testing.assert_array_equal(observed, [101], "out")

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:90'
SIGNATURE = {'x': '*i32', 'out': '*i32'}
ATTRS = {'x': {'tt.divisibility': 16}, 'out': {'tt.divisibility': 16}}
LAUNCH = "invented"
