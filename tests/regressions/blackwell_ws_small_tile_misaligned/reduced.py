import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"a": "*fp16", "b": "*fp16", "s": "*fp16", "out": "*fp32", "n": "i32"}
ATTRS = {"a": {"tt.divisibility": 16}, "b": {"tt.divisibility": 16}, "s": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@triton.jit
def kernel(a, b, s, out, n):
    left = tl.make_tensor_descriptor(a, [128, 256], [256, 1], [128, 16])
    right = tl.make_tensor_descriptor(b, [256, 16], [16, 1], [16, 16])
    scales = tl.make_tensor_descriptor(s, [16, 16], [16, 1], [1, 16])
    acc = tl.zeros([128, 16], tl.float32)
    for i in tl.range(n + 2, warp_specialize=True):
        acc = tl.dot(left.load([0, 16 * i]) * scales.load([i, 0]), right.load([16 * i, 0]), acc)
    tl.store(out + tl.arange(0, 128)[:, None] * 16 + tl.arange(0, 16), acc)
