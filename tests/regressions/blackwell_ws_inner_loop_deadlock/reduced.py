import triton
import triton.language as tl


@triton.jit
def kernel(a, b, out, n):
    left = tl.make_tensor_descriptor(a, [128, 128], [128, 1], [128, 16])
    right = tl.make_tensor_descriptor(b, [16, 128], [128, 1], [16, 16])
    acc = tl.zeros([128, 16], tl.float32)
    for k in tl.range(0, n + 2, warp_specialize=True):
        x = left.load([0, 16 * (k & 7)])
        y = right.load([0, 16 * (k & 7)])
        for trip__0 in tl.range(0, n - 1, 1):
            if k > 0:
                acc = acc * 2
            acc = tl.dot(x, y.T, acc)
    tl.store(out + tl.arange(0, 128)[:, None] * 16 + tl.arange(0, 16)[None, :], acc)


SIGNATURE = {'a': '*fp16', 'b': '*fp16', 'out': '*fp32', 'n': 'i32'}
TARGET = 'cuda:100'
PROVENANCE = {'kernel': 'specialised_matmul', 'file': "ttfuzz's textbook", 'line': 0, 'changes': ('outer loop', 'another writer (acc)')}
