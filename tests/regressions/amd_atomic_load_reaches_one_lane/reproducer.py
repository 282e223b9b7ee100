import zlib
import numpy as np
import triton
import triton.language as tl

OPTIONS = {"num_warps": 1}


@triton.jit
def kernel(count, out):
    i = tl.arange(0, 64)
    tl.store(out + i, i + tl.atomic_load(count))


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 'gfx942':
        print("Launching it takes a GPU for hip:gfx942.")
        raise SystemExit(77)
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    count = torch.from_numpy(np.array([8], "i4")).cuda()
    out = torch.from_numpy((drawn([0, 1], 64) % 8 + 1).astype("i4")).cuda()
    kernel[(1,)](count, out, **OPTIONS)
    torch.cuda.synchronize()
    observed = out.cpu().numpy()
    np.testing.assert_array_equal(observed[[0, 1, 21, 42, 63]], [8, 9, 29, 50, 71], "out")
    assert zlib.crc32(observed) == 1661242467, "another element of out is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'hip:gfx942'
SIGNATURE = {'count': '*i32', 'out': '*i32'}
ATTRS = {'count': {'tt.divisibility': 16, 'tt.pointer_range': 32}, 'out': {'tt.divisibility': 16, 'tt.pointer_range': 32}}
LAUNCH = "invented"
