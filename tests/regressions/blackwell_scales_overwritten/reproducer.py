import numpy as np
from triton.backends.compiler import GPUTarget
import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"a": "*fp8e4nv", "b": "*fp8e4nv", "scales": "*u8", "out": "*fp32", "n": "i32"}
ATTRS = {"a": {"tt.divisibility": 16}, "b": {"tt.divisibility": 16}, "scales": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@triton.jit
def kernel(a, b, scales, out, n):
    r = tl.arange(0, 128)
    acc, other = tl.zeros([128, 128], tl.float32), tl.zeros([128, 128], tl.float32)
    for i in range(n):
        x = tl.load(a + 1024 * i + r[:, None] * 128 + r)
        y = tl.load(b + 1024 * i + r[:, None] + r * 128)
        s = tl.load(scales + 512 * i + tl.arange(0, 512)[None, :])
        s = s.reshape(1, 1, 32, 4, 4).trans(0, 3, 2, 1, 4).reshape(128, 4)
        acc = tl.dot_scaled(x, s, "e4m3", y, s, "e4m3", acc)
        t = tl.load(scales + 8192 + 512 * i + r[:, None] * 4 + tl.arange(0, 4))
        other = tl.dot_scaled(x, t, "e4m3", y, t, "e4m3", other)
    tl.store(out + r[:, None] * 128 + r, acc + 2 * other)


if __name__ == "__main__":
    source = triton.compiler.ASTSource(
        kernel,
        {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
        {},
        {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
    )
    compiled = triton.compile(source, target=GPUTarget("cuda", 100, 32))
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 100:
        print("Launching it takes a GPU for cuda:100.")
        raise SystemExit(77)
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)

    def on_gpu(array, dtype, skipped=0):
        return torch.from_numpy(np.pad(array, (skipped, 0)).view("u1")).cuda().view(dtype)[skipped:]

    for _ in range(200):
        a = on_gpu(np.array([56, 64, 68, 72, 74, 76, 78, 80], "u1")[drawn([0, 0], 18432) % 8], torch.float8_e4m3fn)
        b = on_gpu(np.array([56, 64, 68, 72, 74, 76, 78, 80], "u1")[drawn([0, 1], 18432) % 8], torch.float8_e4m3fn)
        scales = torch.from_numpy((drawn([0, 2], 9728) % 8 + 1).astype("i1")).cuda()
        out = torch.from_numpy((drawn([0, 3], 16384) % 8 + 1).astype("f4")).cuda()
        compiled[(1, 1, 1)](a, b, scales, out, 3)
        torch.cuda.synchronize()
        observed = out.cpu().double().numpy()
        low, high = np.array([-3.0042594015384916e-32, -3.0042594015384916e-32, -3.0042594015384916e-32, -3.0042594015384916e-32, -3.0042594015384916e-32, -3.0042594015384916e-32, -3.0042594015384916e-32, -3.0042594015384916e-32, -3.0042594015384916e-32, -3.0042594015384916e-32, -3.0042594015384916e-32, -3.0042594015384916e-32, -3.0042594015384916e-32, -3.0042594015384916e-32, -3.0042594015384916e-32, -3.0042594015384916e-32, -3.0042594015384916e-32, -3.0042594015384916e-32, -3.0042594015384916e-32, -3.0042594015384916e-32, -3.0042594015384916e-32, -3.0042594015384916e-32, -3.0042594015384916e-32, -3.0042594015384916e-32]), np.array([3.0042594015384916e-32, 3.0042594015384916e-32, 3.0042594015384916e-32, 3.0042594015384916e-32, 3.0042594015384916e-32, 3.0042594015384916e-32, 3.0042594015384916e-32, 3.0042594015384916e-32, 3.0042594015384916e-32, 3.0042594015384916e-32, 3.0042594015384916e-32, 3.0042594015384916e-32, 3.0042594015384916e-32, 3.0042594015384916e-32, 3.0042594015384916e-32, 3.0042594015384916e-32, 3.0042594015384916e-32, 3.0042594015384916e-32, 3.0042594015384916e-32, 3.0042594015384916e-32, 3.0042594015384916e-32, 3.0042594015384916e-32, 3.0042594015384916e-32, 3.0042594015384916e-32])
        some = observed[[0, 712, 1424, 2136, 2849, 3561, 4273, 4986, 5698, 6410, 7123, 7835, 8547, 9259, 9972, 10684, 11396, 12109, 12821, 13533, 14246, 14958, 15670, 16383]]
        assert (((low <= some) & (some <= high))).all(), ("out", some, low, high)

# Only ttfuzz reads the rest, to show the same with no GPU.
LAUNCH = "invented"
