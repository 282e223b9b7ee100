import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"a": "*fp32", "b": "*fp32", "c": "*fp32", "out": "*fp32", "n": "i32"}
ATTRS = {"a": {"tt.divisibility": 16, "tt.pointer_range": 32}, "b": {"tt.divisibility": 16, "tt.pointer_range": 32}, "c": {"tt.divisibility": 16, "tt.pointer_range": 32}, "out": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4}


@triton.jit
def kernel(a, b, c, out, n):
    r, k = tl.arange(0, 4)[:, None], tl.arange(0, 128)[None, :]
    weights = tl.load(c + r * 4 + tl.arange(0, 4)[None, :])
    for i in tl.range(n, num_stages=3):
        x = tl.load(a + i * 512 + r * 128 + k)
        addend = tl.load(b + r + k * 2, mask=r < 2, other=x)
        tl.store(out + i * 512 + r * 128 + k, tl.dot(weights, x, addend, input_precision="ieee"))
