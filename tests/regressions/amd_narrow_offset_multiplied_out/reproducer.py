import zlib
import numpy as np
import triton
import triton.language as tl


@triton.jit
def kernel(codes, table, out, n):
    at = tl.arange(0, 64)
    code = tl.load(codes + at) | 512
    shift = (n - 515).to(tl.int16)
    tl.store(out + at, tl.load(table + (code + shift) * 64))


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 'gfx942':
        print("Launching it takes a GPU for hip:gfx942.")
        raise SystemExit(77)
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    codes = torch.from_numpy((drawn([0, 0], 32768) % 8 + 1).astype("i2")).cuda()
    table = torch.from_numpy((drawn([0, 1], 32768) % 8 + 1).astype("f4")).cuda()
    out = torch.from_numpy((drawn([0, 2], 32768) % 8 + 1).astype("f4")).cuda()
    kernel[(1,)](codes, table, out, 3)
    torch.cuda.synchronize()
    observed = out.cpu().double().numpy()
    np.testing.assert_array_equal(observed[[1, 22, 42, 63]], [4.0, 8.0, 2.0, 2.0], "out")
    assert zlib.crc32(np.nan_to_num(observed) + 0.0) == 2081805302, "another element of out is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'hip:gfx942'
SIGNATURE = {'codes': '*i16', 'table': '*fp32', 'out': '*fp32', 'n': 'i32'}
ATTRS = {'codes': {'tt.divisibility': 16, 'tt.pointer_range': 32}, 'table': {'tt.divisibility': 16, 'tt.pointer_range': 32}, 'out': {'tt.divisibility': 16, 'tt.pointer_range': 32}}
LAUNCH = "invented"
