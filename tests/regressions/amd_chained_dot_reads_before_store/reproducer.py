import zlib
import numpy as np
import triton
import triton.language as tl

OPTIONS = {"num_stages": 4}


@triton.jit
def kernel(q, k, v, out, n):
    r = tl.arange(0, 64)
    tile = r[:, None] * 64 + r[None, :]
    queries = tl.load(q + tile)
    acc = tl.zeros((64, 64), tl.float32)
    start = 0
    for i in range(n):
        scores = tl.dot(queries, tl.load(k + start + tile))
        acc = tl.dot(scores.to(tl.float16), tl.load(v + start + tile), acc)
        if i == 1:
            start += n
            tl.store(out + 4096 + tile, acc)
    tl.store(out + tile, acc)


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 'gfx950':
        print("Launching it takes a GPU for hip:gfx950.")
        raise SystemExit(77)
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    for _ in range(200):
        q = torch.from_numpy((drawn([0, 0], 4096) % 8 + 1).astype("f2")).cuda()
        k = torch.from_numpy((drawn([0, 1], 4099) % 8 + 1).astype("f2")).cuda()
        v = torch.from_numpy((drawn([0, 2], 4099) % 8 + 1).astype("f2")).cuda()
        out = torch.from_numpy((drawn([0, 3], 8192) % 8 + 1).astype("f4")).cuda()
        kernel[(1,)](q, k, v, out, 3, **OPTIONS)
        torch.cuda.synchronize()
        observed = out.cpu().double().numpy()
        np.testing.assert_array_equal(observed[[0, 2730, 5460, 8191]], [1185060.0, 1113010.0, 754646.0, 644070.0], "out")
        assert zlib.crc32(np.nan_to_num(observed) + 0.0) == 565426818, "another element of out is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'hip:gfx950'
SIGNATURE = {'q': '*fp16', 'k': '*fp16', 'v': '*fp16', 'out': '*fp32', 'n': 'i32'}
ATTRS = {'q': {'tt.divisibility': 16, 'tt.pointer_range': 32}, 'k': {'tt.divisibility': 16, 'tt.pointer_range': 32}, 'v': {'tt.divisibility': 16, 'tt.pointer_range': 32}, 'out': {'tt.divisibility': 16, 'tt.pointer_range': 32}}
LAUNCH = "invented"
