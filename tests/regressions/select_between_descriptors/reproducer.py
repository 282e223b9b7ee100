import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"x_0": "*i1", "x_1": "tensordesc<fp32[1, 8]>", "y_1": "tensordesc<fp32[1, 8]>"}
ATTRS = {"x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, y_1):
    v0 = tl.full([8, 8], 0.0, tl.float32)
    v1 = tl.load(x_0)
    if v1:
        address0 = x_1
    else:
        address0 = y_1
    address0.scatter(v0, (tl.arange(0, 8) * 3 & 7), 0)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 100, 32), options=OPTIONS).kernel
