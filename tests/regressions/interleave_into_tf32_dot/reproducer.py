import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"x_0": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0):
    v0 = tl.full([64, 32], 0.0, tl.float32)
    v1 = tl.full([32, 16], 0.0, tl.float32)
    v2 = tl.full([32, 16], 0.0, tl.float32)
    v3 = tl.interleave(v1, v2)
    v4 = tl.dot(v0, v3, input_precision="tf32")
    tl.store(x_0 + tl.arange(0, 64)[:, None] * 32 + tl.arange(0, 32)[None, :], v4)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 90, 32), options=OPTIONS).kernel
