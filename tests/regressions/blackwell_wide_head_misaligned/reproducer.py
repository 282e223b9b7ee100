import zlib
import numpy as np
import triton
import triton.language as tl

OPTIONS = {"num_stages": 2}


@triton.jit
def kernel(queries, keys, out):
    rows, few, head = tl.arange(0, 64)[:, None], tl.arange(0, 16)[None, :], tl.arange(0, 512)
    q = tl.load(queries + rows * 512 + head[None, :])
    k = tl.load(keys + few * 512 + head[:, None])
    tl.store(out + rows * 512 + head[None, :], tl.dot(tl.dot(q, k).to(tl.float16), k.T))


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 100:
        print("Launching it takes a GPU for cuda:100.")
        raise SystemExit(77)
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    queries = torch.from_numpy((drawn([0, 0], 32768) % 8 + 1).astype("f2")).cuda()
    keys = torch.from_numpy((drawn([0, 1], 8192) % 8 + 1).astype("f2")).cuda()
    out = torch.from_numpy((drawn([0, 2], 32768) % 8 + 1).astype("f4")).cuda()
    kernel[(1,)](queries, keys, out, **OPTIONS)
    torch.cuda.synchronize()
    observed = out.cpu().double().numpy()
    np.testing.assert_array_equal(observed[[0, 10922, 21844, 32767]], [781864.0, 863264.0, 714880.0, 782560.0], "out")
    assert zlib.crc32(np.nan_to_num(observed) + 0.0) == 858685796, "another element of out is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:100'
SIGNATURE = {'queries': '*fp16', 'keys': '*fp16', 'out': '*fp32'}
ATTRS = {'queries': {'tt.divisibility': 16}, 'keys': {'tt.divisibility': 16}, 'out': {'tt.divisibility': 16}}
LAUNCH = "invented"
