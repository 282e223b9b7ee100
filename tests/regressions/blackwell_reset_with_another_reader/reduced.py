import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"a": "*fp16", "b": "*fp16", "out": "*fp32", "n": "i32"}
ATTRS = {"a": {"tt.divisibility": 16}, "b": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4}


@triton.jit
def kernel(a, b, out, n):
    rows, k = tl.arange(0, 128)[:, None], tl.arange(0, 16)
    left, right = a + rows * 16 + k[None, :], b + k[:, None] * 16 + k[None, :]
    for i in tl.range(n, flatten=True):
        acc = tl.zeros([128, 16], tl.float32)
        for j in range(2):
            acc += tl.dot(tl.load(left), tl.load(right + 256 * j), acc)
        tl.store(out + 2048 * i + rows * 16 + k[None, :], acc)
