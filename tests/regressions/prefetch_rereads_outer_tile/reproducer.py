import zlib
import numpy as np
import triton
import triton.language as tl


@triton.jit
def kernel(x, y, out, n):
    at = tl.arange(0, 32)[:, None] * 32 + tl.arange(0, 32)[None, :]
    total = tl.zeros([32, 32], tl.float32)
    for i in tl.range(n + 3, num_stages=3):
        q = tl.load(x + i * 1024 + at)
        total += q
        if i != 1:
            for j in range(n):
                tl.store(out + (1 + i * n + j) * 1024 + at, tl.dot(q, tl.load(y + j * 1024 + at)))
    tl.store(out + at, total)


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 80:
        print("Launching it takes a GPU for cuda:80.")
        raise SystemExit(77)
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    x = torch.from_numpy((drawn([0, 0], 6144) % 8 + 1).astype("f2")).cuda()
    y = torch.from_numpy((drawn([0, 1], 3072) % 8 + 1).astype("f2")).cuda()
    out = torch.from_numpy((drawn([0, 2], 19456) % 8 + 1).astype("f4")).cuda()
    kernel[(1,)](x, y, out, 3)
    torch.cuda.synchronize()
    observed = out.cpu().double().numpy()
    np.testing.assert_array_equal(observed[[0, 1024, 8533, 13994, 19455]], [40.0, 680.0, 657.0, 665.0, 679.0], "out")
    assert zlib.crc32(np.nan_to_num(observed) + 0.0) == 919307140, "another element of out is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:80'
SIGNATURE = {'x': '*fp16', 'y': '*fp16', 'out': '*fp32', 'n': 'i32'}
ATTRS = {'x': {'tt.divisibility': 16}, 'y': {'tt.divisibility': 16}, 'out': {'tt.divisibility': 16}}
LAUNCH = "invented"
