import zlib
import numpy as np
import triton
import triton.language as tl


@triton.jit
def kernel(x, out, n):
    at = tl.arange(0, 2)[:, None] * 32 + tl.arange(0, 32)
    previous = tl.make_tensor_descriptor(x, [2, 32], [32, 1], [2, 32])
    for k in tl.range(1, n + 2, num_stages=2):
        current = tl.make_tensor_descriptor(x + 64 * k, [2, 32], [32, 1], [2, 32])
        tl.store(out + 64 * k + at, current.load([0, 0]) - previous.load([0, 0]))
        previous = current


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 90:
        print("Launching it takes a GPU for cuda:90.")
        raise SystemExit(77)
    triton.set_allocator(lambda size, *_: torch.empty(size, dtype=torch.int8, device="cuda"))
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    x = torch.from_numpy((drawn([0, 0], 320) % 8 + 1).astype("f4")).cuda()
    out = torch.from_numpy((drawn([0, 1], 320) % 8 + 1).astype("f4")).cuda()
    kernel[(1,)](x, out, 3)
    torch.cuda.synchronize()
    observed = out.cpu().double().numpy()
    np.testing.assert_array_equal(observed[[64, 128, 148, 236, 319]], [-5.0, -2.0, -3.0, -4.0, 4.0], "out")
    assert zlib.crc32(np.nan_to_num(observed) + 0.0) == 680855610, "another element of out is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:90'
SIGNATURE = {'x': '*fp32', 'out': '*fp32', 'n': 'i32'}
ATTRS = {'x': {'tt.divisibility': 16}, 'out': {'tt.divisibility': 16}}
LAUNCH = "invented"
