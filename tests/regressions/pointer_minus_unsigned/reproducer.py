import numpy as np
from triton.backends.compiler import GPUTarget
import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x": "*i32", "back": "*u8", "out": "*i32"}
ATTRS = {"x": {"tt.divisibility": 16}, "back": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@triton.jit
def kernel(x, back, out):
    at = tl.arange(0, 64)
    tl.store(out + at, tl.load(x + 8 + at - tl.load(back + at)))


if __name__ == "__main__":
    source = triton.compiler.ASTSource(
        kernel,
        {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
        {},
        {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
    )
    compiled = triton.compile(source, target=GPUTarget("cuda", 90, 32))
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 90:
        print("Launching it takes a GPU for cuda:90.")
        raise SystemExit(77)
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    x = torch.from_numpy((drawn([0, 0], 325) % 8 + 1).astype("i4")).cuda()
    back = torch.from_numpy((drawn([0, 1], 64) % 8 + 1).astype("i1")).cuda()
    out = torch.from_numpy((drawn([0, 2], 64) % 8 + 1).astype("i4")).cuda()
    compiled[(1, 1, 1)](x, back, out)
    torch.cuda.synchronize()
    observed = out.cpu().numpy()
    np.testing.assert_array_equal(observed[[0, 2, 6, 8, 10, 12, 15, 17, 20, 23, 28, 32, 35, 38, 42, 44, 46, 49, 52, 54, 56, 58, 60, 63]], [1, 6, 8, 5, 1, 7, 2, 1, 2, 7, 1, 1, 1, 6, 8, 1, 4, 1, 7, 8, 5, 1, 5, 5], "out")

# Only ttfuzz reads the rest, to show the same with no GPU.
LAUNCH = "invented"
