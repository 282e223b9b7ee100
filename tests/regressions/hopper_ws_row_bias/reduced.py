import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"a": "*fp16", "b": "*fp16", "bias": "*fp32", "out": "*fp32", "n": "i32"}
ATTRS = {"a": {"tt.divisibility": 16}, "b": {"tt.divisibility": 16}, "bias": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}
OPTIONS = {"num_stages": 2}


@triton.jit
def kernel(a, b, bias, out, n):
    left = tl.make_tensor_descriptor(a, [128, 256], [256, 1], [128, 64])
    right = tl.make_tensor_descriptor(b, [128, 256], [256, 1], [128, 64])
    result = tl.make_tensor_descriptor(out, [128, 128], [128, 1], [128, 128])
    top = (n - 3) * 128
    acc = tl.zeros([128, 128], tl.float32)
    for k in tl.range(n, warp_specialize=True):
        acc = tl.dot(left.load([top, 64 * k]), right.load([0, 64 * k]).T, acc)
    result.store([top, 0], acc + tl.load(bias + (top + tl.arange(0, 128)))[:, None])
