import zlib
import numpy as np
import triton
import triton.language as tl


@triton.jit
def kernel(x, out, n):
    rows, columns = tl.arange(0, 32)[:, None], tl.arange(0, 32)[None, :]
    for i in tl.range(n + 3, num_stages=3):
        tile = tl.load(x + i * 1024 + rows * 32 + columns)
        tl.store(out + i * 4096 + rows * 32 + columns, tile)
        if i != 1:
            for j in range(n):
                tl.store(out + i * 4096 + (j + 1) * 1024 + columns * 32 + rows, tile)


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 90:
        print("Launching it takes a GPU for cuda:90.")
        raise SystemExit(77)
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    x = torch.from_numpy((drawn([0, 0], 6144) % 8 + 1).astype("f4")).cuda()
    out = torch.from_numpy((drawn([0, 1], 24576) % 8 + 1).astype("f4")).cuda()
    kernel[(1,)](x, out, 3)
    torch.cuda.synchronize()
    observed = out.cpu().double().numpy()
    np.testing.assert_array_equal(observed[[0, 1024, 10240, 17427, 24575]], [8.0, 8.0, 2.0, 7.0, 5.0], "out")
    assert zlib.crc32(np.nan_to_num(observed) + 0.0) == 425928242, "another element of out is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:90'
SIGNATURE = {'x': '*fp32', 'out': '*fp32', 'n': 'i32'}
ATTRS = {'x': {'tt.divisibility': 16}, 'out': {'tt.divisibility': 16}}
LAUNCH = "invented"
