import zlib
import numpy as np
import triton
import triton.language as tl


@triton.jit
def kernel(a, b, out, n):
    rows, k = tl.arange(0, 128)[:, None], tl.arange(0, 16)
    left, right = a + rows * 16 + k, b + k[:, None] * 16 + k
    x, step = tl.load(left), 0
    for i in range(-n * 2**29, n * 2**29, 2**29):
        tl.store(out + 16 + 2048 * step + rows * 16 + k, tl.dot(x, tl.load(right + 256 * step)))
        tl.store(out + step, i // 2**29)
        step += 1


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 100:
        print("Launching it takes a GPU for cuda:100.")
        raise SystemExit(77)
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    a = torch.from_numpy((drawn([0, 0], 2048) % 8 + 1).astype("f2")).cuda()
    b = torch.from_numpy((drawn([0, 1], 1536) % 8 + 1).astype("f2")).cuda()
    out = torch.from_numpy((drawn([0, 2], 12304) % 8 + 1).astype("f4")).cuda()
    kernel[(1,)](a, b, out, 3)
    torch.cuda.synchronize()
    observed = out.cpu().double().numpy()
    np.testing.assert_array_equal(observed[[0, 5, 4107, 8205, 12303]], [-3.0, 2.0, 356.0, 321.0, 381.0], "out")
    assert zlib.crc32(np.nan_to_num(observed) + 0.0) == 3642723635, "another element of out is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:100'
SIGNATURE = {'a': '*fp16', 'b': '*fp16', 'out': '*fp32', 'n': 'i32'}
ATTRS = {'a': {'tt.divisibility': 16}, 'b': {'tt.divisibility': 16}, 'out': {'tt.divisibility': 16}}
LAUNCH = "invented"
