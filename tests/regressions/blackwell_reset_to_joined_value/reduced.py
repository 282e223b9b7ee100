import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"a": "*fp16", "b": "*fp16", "bias": "*fp32", "out": "*fp32", "n": "i32"}
ATTRS = {"a": {"tt.divisibility": 16}, "b": {"tt.divisibility": 16}, "bias": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4}


@triton.jit
def kernel(a, b, bias, out, n):
    rows, k = tl.arange(0, 128)[:, None], tl.arange(0, 16)
    left, right = a + rows * 16 + k[None, :], b + k[:, None] * 16 + k[None, :]
    half = tl.arange(0, 8)[None, :]
    start = tl.join(tl.load(bias + rows * 8 + half), tl.load(bias + 1024 + rows * 8 + half))
    start = start.permute(0, 2, 1).reshape(128, 16)
    acc = tl.zeros([128, 16], tl.float32)
    for i in range(n):
        acc = tl.dot(tl.load(left), tl.load(right + 256 * i), acc)
        if i == 0:
            acc = start
    tl.store(out + rows * 16 + k[None, :], acc)
