import zlib
import numpy as np
import triton
import triton.language as tl


@triton.jit
def kernel(q, keys, values, out, n):
    tile = tl.arange(0, 128)[:, None] * 32 + tl.arange(0, 32)[None, :]
    block = tl.arange(0, 32)[:, None] + tl.arange(0, 32)[None, :] * 32
    query = tl.load(q + tile)
    acc = tl.zeros([128, 32], tl.float32)
    for j in range(n):
        scores = tl.dot(query, tl.load(keys + 1024 * j + block))
        if n > 1:
            weights = tl.clamp(scores - 648, -2, 2).to(tl.float16)
        else:
            weights = tl.zeros([128, 32], tl.float16)
        acc = tl.dot(weights, tl.load(values + 1024 * j + block), acc)
    tl.store(out + tile, acc)


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 100:
        print("Launching it takes a GPU for cuda:100.")
        raise SystemExit(77)
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    for _ in range(200):
        q = torch.from_numpy((drawn([0, 0], 4096) % 8 + 1).astype("f2")).cuda()
        keys = torch.from_numpy((drawn([0, 1], 3072) % 8 + 1).astype("f2")).cuda()
        values = torch.from_numpy((drawn([0, 2], 3072) % 8 + 1).astype("f2")).cuda()
        out = torch.from_numpy((drawn([0, 3], 4096) % 8 + 1).astype("f4")).cuda()
        kernel[(1,)](q, keys, values, out, 3)
        torch.cuda.synchronize()
        observed = out.cpu().double().numpy()
        np.testing.assert_array_equal(observed[[0, 1364, 2730, 4095]], [412.0, -467.0, -386.0, -324.0], "out")
        assert zlib.crc32(np.nan_to_num(observed) + 0.0) == 3991881502, "another element of out is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:100'
SIGNATURE = {'q': '*fp16', 'keys': '*fp16', 'values': '*fp16', 'out': '*fp32', 'n': 'i32'}
ATTRS = {'q': {'tt.divisibility': 16}, 'keys': {'tt.divisibility': 16}, 'values': {'tt.divisibility': 16}, 'out': {'tt.divisibility': 16}}
LAUNCH = "invented"
