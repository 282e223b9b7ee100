import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"a": "*fp16", "b": "*fp16", "out": "*fp32"}
ATTRS = {"a": {"tt.divisibility": 16}, "b": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4}


@triton.jit
def kernel(a, b, out):
    rows, k = tl.arange(0, 128)[:, None], tl.arange(0, 16)
    left, right = a + rows * 16 + k[None, :], b + k[:, None] * 16 + k[None, :]
    acc = tl.zeros([128, 16], tl.float32)
    for i in range(5):
        acc = tl.dot(tl.load(left + 2048 * i), tl.load(right + 256 * i), acc)
    tl.store(out + rows * 16 + k[None, :], acc)
