import numpy as np
from triton.backends.compiler import GPUTarget
import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"counts": "*u8", "out": "*i32"}
ATTRS = {"counts": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@triton.jit
def kernel(counts, out):
    count = tl.load(counts) + 128
    trips = 0
    for _ in range(count):
        trips += 1
    tl.store(out, trips)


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
    counts = torch.from_numpy(np.array([8], "i1")).cuda()
    out = torch.from_numpy(np.array([6], "i4")).cuda()
    compiled[(1, 1, 1)](counts, out)
    torch.cuda.synchronize()
    observed = out.cpu().numpy()
    np.testing.assert_array_equal(observed, [136], "out")

# Only ttfuzz reads the rest, to show the same with no GPU.
LAUNCH = "invented"
