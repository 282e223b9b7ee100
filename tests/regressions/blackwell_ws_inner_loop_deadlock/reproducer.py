import zlib
import numpy as np
from triton.backends.compiler import GPUTarget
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
    compiled[(1, 1, 1)](a, b, out, 3)
    torch.cuda.synchronize()
    observed = out.cpu().double().numpy()
    np.testing.assert_array_equal(observed[[0, 682, 1364, 2047]], [279436.0, 259906.0, 223659.0, 234873.0], "out")
    assert zlib.crc32(np.nan_to_num(observed) + 0.0) == 806824871, "another element of out is wrong"

# Only ttfuzz reads this line, which gives it the same launch.
LAUNCH = "invented"
