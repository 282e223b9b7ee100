import zlib
import numpy as np
import triton
import triton.language as tl

OPTIONS = {"num_ctas": 2}


@triton.jit
def kernel(x, out):
    i = tl.arange(0, 256)
    tl.store(out + i, tl.gather(tl.load(x + i), 255 - i, 0))


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 90:
        print("Launching it takes a GPU for cuda:90.")
        raise SystemExit(77)
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    for _ in range(200):
        x = torch.from_numpy((drawn([0, 0], 256) % 8 + 1).astype("f4")).cuda()
        out = torch.from_numpy((drawn([0, 1], 256) % 8 + 1).astype("f4")).cuda()
        kernel[(1,)](x, out, **OPTIONS)
        torch.cuda.synchronize()
        observed = out.cpu().double().numpy()
        np.testing.assert_array_equal(observed[[0, 88, 170, 255]], [3.0, 7.0, 6.0, 8.0], "out")
        assert zlib.crc32(np.nan_to_num(observed) + 0.0) == 3609801886, "another element of out is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:90'
SIGNATURE = {'x': '*fp32', 'out': '*fp32'}
ATTRS = {'x': {'tt.divisibility': 16}, 'out': {'tt.divisibility': 16}}
LAUNCH = "invented"
