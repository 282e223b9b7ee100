import zlib
import numpy as np
import triton
import triton.language as tl


@triton.jit
def kernel(x, out, seen, n):
    at = tl.arange(0, 2)[:, None] * 32 + tl.arange(0, 32)
    total = tl.zeros([2, 32], tl.float32)
    for k in tl.range(n + 1, num_stages=3):
        window = tl.make_tensor_descriptor(x + 64 * k, [2, 32], [32, 1], [2, 32])
        total += window.load([0, 0])
        if k == 0:
            tl.store(seen + at, window.load([0, 0]))
    tl.store(out + at, total)


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 90:
        print("Launching it takes a GPU for cuda:90.")
        raise SystemExit(77)
    triton.set_allocator(lambda size, *_: torch.empty(size, dtype=torch.int8, device="cuda"))
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    x = torch.from_numpy((drawn([0, 0], 256) % 8 + 1).astype("f4")).cuda()
    out = torch.from_numpy((drawn([0, 1], 64) % 8 + 1).astype("f4")).cuda()
    seen = torch.from_numpy((drawn([0, 2], 64) % 8 + 1).astype("f4")).cuda()
    kernel[(1,)](x, out, seen, 3)
    torch.cuda.synchronize()
    observed = out.cpu().double().numpy()
    np.testing.assert_array_equal(observed[[0, 21, 42, 63]], [13.0, 14.0, 17.0, 21.0], "out")
    assert zlib.crc32(np.nan_to_num(observed) + 0.0) == 1278233970, "another element of out is wrong"
    observed = seen.cpu().double().numpy()
    np.testing.assert_array_equal(observed[[0, 18, 40, 62]], [8.0, 1.0, 2.0, 1.0], "seen")
    assert zlib.crc32(np.nan_to_num(observed) + 0.0) == 3034142996, "another element of seen is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:90'
SIGNATURE = {'x': '*fp32', 'out': '*fp32', 'seen': '*fp32', 'n': 'i32'}
ATTRS = {'x': {'tt.divisibility': 16}, 'out': {'tt.divisibility': 16}, 'seen': {'tt.divisibility': 16}}
LAUNCH = "invented"
