import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"x_0": "*fp32", "x_1": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_ctas": 2, "enable_fp_fusion": True}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.full([64, 32], 0.0, tl.float32)
    v1 = tl.load(x_0 + tl.arange(0, 32)[:, None] * 32 + tl.arange(0, 32)[None, :])
    v2 = tl.dot(v0, v1, input_precision="bf16x3")
    tl.store(x_1 + tl.arange(0, 64)[:, None] * 32 + tl.arange(0, 32)[None, :], v2)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 90, 32), options=OPTIONS).kernel
