import zlib
import numpy as np
import triton
import triton.language as tl


@triton.jit
def kernel(out):
    flags = tl.make_tensor_descriptor(out, [8, 8], [8, 1], [8, 8])
    flags.atomic_or([0, 0], tl.full([8, 8], 16, tl.int64))


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 90:
        print("Launching it takes a GPU for cuda:90.")
        raise SystemExit(77)
    triton.set_allocator(lambda size, *_: torch.empty(size, dtype=torch.int8, device="cuda"))
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    out = torch.from_numpy((drawn([0, 0], 64) % 8 + 1).astype("i8")).cuda()
    kernel[(1,)](out)
    torch.cuda.synchronize()
    observed = out.cpu().numpy()
    np.testing.assert_array_equal(observed[[0, 21, 42, 63]], [24, 17, 20, 20], "out")
    assert zlib.crc32(observed) == 2580120230, "another element of out is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:90'
SIGNATURE = {'out': '*i64'}
ATTRS = {'out': {'tt.divisibility': 16}}
LAUNCH = "invented"
