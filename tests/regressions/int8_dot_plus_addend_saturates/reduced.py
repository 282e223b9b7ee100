import triton
import triton.language as tl

TARGET = "cuda:80"
SIGNATURE = {"x": "*i8", "out": "*u32", "n": "i32"}
ATTRS = {"x": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4}


@triton.jit
def kernel(x, out, n):
    r = tl.arange(0, 32)
    at = r[:, None] * 32 + r[None, :]
    d = tl.dot(tl.load(x + at), tl.load(x + 1024 + at))
    seed = (at + 0x7FFFFC00).to(tl.uint32)
    tl.store(out + at, d.to(tl.uint32) + seed)
