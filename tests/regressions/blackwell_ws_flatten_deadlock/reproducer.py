import zlib
import numpy as np
from triton.backends.compiler import GPUTarget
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


if __name__ == "__main__":
    source = triton.compiler.ASTSource(
        kernel,
        {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
        {},
    )
    compiled = triton.compile(source, target=(target := GPUTarget("cuda", 100, 32)))
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != target.arch:
        print("It compiles. Launching it takes a GPU for", target.arch)
        raise SystemExit(77)
    triton.set_allocator(lambda size, *_: torch.empty(size, dtype=torch.int8, device="cuda"))
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)

    def on_gpu(array, dtype, skipped=0):
        return torch.from_numpy(np.pad(array, (skipped, 0)).view("u1")).cuda().view(dtype)[skipped:]

    a = on_gpu(((drawn([0, 0], 32768) % 8).astype(int) + 1.0).astype("f2"), torch.float16)
    b = on_gpu(((drawn([0, 1], 32768) % 8).astype(int) + 1.0).astype("f2"), torch.float16)
    out = on_gpu(((drawn([0, 2], 32768) % 8).astype(int) + 1.0).astype("f4"), torch.float32)
    seen2 = on_gpu(((drawn([0, 4], 32768) % 8).astype(int) + 1.0).astype("f4"), torch.float32)
    seen3 = on_gpu(((drawn([0, 5], 32768) % 8).astype(int) + 1.0).astype("f4"), torch.float32)
    compiled[(1, 1, 1)](a, b, out, 3, seen2, seen3)
    torch.cuda.synchronize()
    observed = out.cpu().double().numpy()
    np.testing.assert_array_equal(observed[[0, 1023, 2047, 3071]], [735.0, 771.0, 714.0, 663.0], "out")
    assert zlib.crc32(np.nan_to_num(observed) + 0.0) == 383050513, "another element of out is wrong"
    observed = seen2.cpu().double().numpy()
    np.testing.assert_array_equal(observed[[0, 1, 4, 7]], [0.0, 4.0, 4.0, 4.0], "seen2")
    assert zlib.crc32(np.nan_to_num(observed) + 0.0) == 3475956867, "another element of seen2 is wrong"

# Only ttfuzz reads this line, which gives it the same launch.
LAUNCH = "invented"
