import zlib
import numpy as np
import triton
import triton.language as tl


@triton.jit
def kernel(x, out, n):
    desc = tl.make_tensor_descriptor(x, [64, 32], [32, 1], [16, 32])
    at = tl.arange(0, 16)[:, None] * 32 + tl.arange(0, 32)[None, :]
    tl.store(out + at, desc.load([n - 4, 0]))


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 'gfx1250':
        print("Launching it takes a GPU for hip:gfx1250.")
        raise SystemExit(77)
    triton.set_allocator(lambda size, *_: torch.empty(size, dtype=torch.int8, device="cuda"))
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    x = torch.from_numpy((drawn([0, 0], 480) % 8 + 1).astype("f2")).cuda()
    out = torch.from_numpy((drawn([0, 1], 512) % 8 + 1).astype("f2")).cuda()
    kernel[(1,)](x, out, 3)
    torch.cuda.synchronize()
    observed = out.cpu().double().numpy()
    np.testing.assert_array_equal(observed[[0, 32, 162, 343, 511]], [0.0, 8.0, 5.0, 1.0, 1.0], "out")
    assert zlib.crc32(np.nan_to_num(observed) + 0.0) == 2540446659, "another element of out is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'hip:gfx1250'
SIGNATURE = {'x': '*fp16', 'out': '*fp16', 'n': 'i32'}
ATTRS = {'x': {'tt.divisibility': 16, 'tt.pointer_range': 32}, 'out': {'tt.divisibility': 16, 'tt.pointer_range': 32}}
LAUNCH = "invented"
