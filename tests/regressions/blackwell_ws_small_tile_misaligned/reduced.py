import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"a": "*fp16", "b": "*fp16", "c": "*fp32", "out": "*fp32", "n": "i32"}
ATTRS = {"a": {"tt.divisibility": 16}, "b": {"tt.divisibility": 16}, "c": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4}


@triton.jit
def kernel(a, b, c, out, n):
    left = tl.make_tensor_descriptor(a, [128, 256], [256, 1], [128, 16])
    right = tl.make_tensor_descriptor(b, [256, 16], [16, 1], [16, 16])
    at = tl.arange(0, 128)[:, None] * 16 + tl.arange(0, 16)[None, :]
    s = tl.make_tensor_descriptor(b, [256], [1], [16])
    acc = tl.zeros(at.shape, tl.float32)
    for i in tl.range(n + 2, warp_specialize=True):
        acc = tl.dot(left.load([0, 16 * i]) * s.load([16 * i])[None, :], right.load([16 * i, 0]), acc)
    tl.store(out + at, acc)
