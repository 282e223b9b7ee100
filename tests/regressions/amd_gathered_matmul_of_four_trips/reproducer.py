import zlib
import numpy as np
import triton
import triton.language as tl

OPTIONS = {"num_stages": 3}


@triton.jit
def kernel(a, b, tokens, experts, out):
    rows, k = tl.arange(0, 128), tl.arange(0, 16)
    acc = tl.zeros([128, 16], tl.float32)
    for i in range(4):
        token, expert = tl.load(tokens + 128 * i + rows)[:, None], tl.load(experts + i)
        x = tl.load(a + token * 16 + k, token < 8, 0)
        acc = tl.dot(x, tl.load(b + 256 * expert + k[:, None] * 16 + k), acc)
    tl.store(out + rows[:, None] * 16 + k, acc)


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 'gfx950':
        print("Launching it takes a GPU for hip:gfx950.")
        raise SystemExit(77)
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    a = torch.from_numpy((drawn([0, 0], 128) % 8 + 1).astype("f2")).cuda()
    b = torch.from_numpy((drawn([0, 1], 2304) % 8 + 1).astype("f2")).cuda()
    tokens = torch.from_numpy((drawn([0, 2], 512) % 8 + 1).astype("i4")).cuda()
    experts = torch.from_numpy(np.array([8, 6, 7, 4], "i4")).cuda()
    out = torch.from_numpy((drawn([0, 4], 2048) % 8 + 1).astype("f4")).cuda()
    kernel[(1,)](a, b, tokens, experts, out, **OPTIONS)
    torch.cuda.synchronize()
    observed = out.cpu().double().numpy()
    np.testing.assert_array_equal(observed[[0, 16, 682, 1364, 2047]], [1140.0, 1120.0, 1452.0, 1210.0, 1301.0], "out")
    assert zlib.crc32(np.nan_to_num(observed) + 0.0) == 1539735674, "another element of out is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'hip:gfx950'
SIGNATURE = {'a': '*fp16', 'b': '*fp16', 'tokens': '*i32', 'experts': '*i32', 'out': '*fp32'}
ATTRS = {'a': {'tt.divisibility': 16, 'tt.pointer_range': 32}, 'b': {'tt.divisibility': 16, 'tt.pointer_range': 32}, 'tokens': {'tt.divisibility': 16, 'tt.pointer_range': 32}, 'experts': {'tt.divisibility': 16, 'tt.pointer_range': 32}, 'out': {'tt.divisibility': 16, 'tt.pointer_range': 32}}
LAUNCH = "invented"
