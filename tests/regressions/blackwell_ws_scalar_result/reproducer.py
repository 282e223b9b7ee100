import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"x_0": "*fp32", "x_1": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.full([], 0.0, tl.float32)
    v6 = v0
    for i1 in tl.range(0, 2, 1, warp_specialize=True):
        v3 = tl.make_tensor_descriptor(x_0 + i1 * 1024, [8, 128], [128, 1], [8, 128]).load([0, 0])
        v4 = tl.reshape(v3, [1024])
        v5 = tl.sum(v4, 0)
        v6 = v5
    tl.store(x_1, v6)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 120, 32), options=OPTIONS).kernel
