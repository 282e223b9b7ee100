import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"a": "*fp16", "b": "*fp16", "out": "*fp32", "n": "i32"}
ATTRS = {"a": {"tt.divisibility": 16}, "b": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@triton.jit
def kernel(a, b, out, n):
    right = tl.make_tensor_descriptor(b, [256, 16], [16, 1], [16, 16])
    acc = tl.zeros([128, 16], tl.float32)
    for i in tl.range(n, warp_specialize=True):
        x = tl.broadcast_to(tl.load(a + i), [16, 128])
        acc = tl.dot(x.T, right.load([16 * i, 0]), acc)
    tl.store(out + tl.arange(0, 128)[:, None] * 16 + tl.arange(0, 16), acc)
