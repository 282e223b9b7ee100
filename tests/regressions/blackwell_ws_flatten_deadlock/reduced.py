import triton
import triton.language as tl


@triton.jit
def kernel(a, b, out, n, seen2, seen3):
    left = tl.make_tensor_descriptor(a, [64, 128], [128, 1], [64, 16])
    right = tl.make_tensor_descriptor(b, [16, 128], [128, 1], [16, 16])
    result = tl.make_tensor_descriptor(out, [8 * 64, 16], [16, 1], [64, 16])
    for t in tl.range(0, n, flatten=True):
        acc = tl.zeros([64, 16], tl.float32)
        trips__0 = 0
        for k in tl.range(0, n - 1, warp_specialize=True):
            x = left.load([0, 16 * (t + k & 7)])
            acc = tl.dot(x, right.load([0, 16 * (k & 7)]).T, acc)
            tl.store(seen2 + 1 * (k + 3 * t & 7), tl.where(trips__0 >= 8, 1, 0) + tl.where(trips__0 > 2, 2, 0) + tl.where(trips__0 > 0, 4, 0) + tl.where(trips__0 < 0, 8, 0) + tl.where(trips__0 > 3, 16, 0) + tl.where(trips__0 >= 10, 32, 0) + tl.where(trips__0 >= 4, 64, 0) + tl.where(trips__0 >= 5, 128, 0))
            trips__0 = 1
        result.store([64 * (tl.cast(t, tl.int32) & 7), 0], acc)


SIGNATURE = {'a': '*fp16', 'b': '*fp16', 'out': '*fp32', 'n': 'i32', 'seen2': '*fp32', 'seen3': '*fp32'}
TARGET = 'cuda:100'
PROVENANCE = {'kernel': 'persistent_matmul_with_descriptors', 'file': "ttfuzz's textbook", 'line': 0, 'changes': ('another reader (left)', 'another writer (acc)', 'loop', 'counted trips', 'counted trips')}
