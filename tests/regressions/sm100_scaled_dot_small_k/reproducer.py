import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"x_0": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0):
    v0 = tl.full([128, 16], 0, tl.uint8)
    v1 = tl.full([16, 16], 0, tl.uint8)
    v2 = tl.full([128, 1], 0, tl.uint8)
    v3 = tl.full([16, 1], 0, tl.uint8)
    v4 = tl.dot_scaled(v0, v2, "e2m1", v1, v3, "e2m1", None)
    tl.store(x_0 + tl.arange(0, 128)[:, None] * 16 + tl.arange(0, 16)[None, :], v4)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 100, 32), options=OPTIONS).kernel
