import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"x_0": "*i32", "x_1": "*i32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_ctas": 4, "enable_fp_fusion": True}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.load(x_0 + tl.arange(0, 2)[:, None] + tl.arange(0, 1)[None, :])
    v1 = tl.reshape(v0, [2])
    tl.store(x_1 + tl.arange(0, 2), v1)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 90, 32), options=OPTIONS).kernel
