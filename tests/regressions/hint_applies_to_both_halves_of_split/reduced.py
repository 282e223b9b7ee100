import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x": "*i32", "out": "*i32", "n": "i32"}
ATTRS = {"x": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4}


@triton.jit
def kernel(x, out, n):
    r, c = tl.arange(0, 32), tl.arange(0, 16)
    pair = tl.load(x + r[:, None] * 2 + tl.arange(0, 2)[None, :]) * (16 - 15 * tl.arange(0, 2))[None, :]
    start, length = tl.split(pair)
    start = tl.multiple_of(start, 16)
    v = tl.load(x + start[:, None] + c[None, :], mask=c[None, :] < length[:, None], other=0)
    tl.store(out + r[:, None] * 16 + c[None, :], v)
