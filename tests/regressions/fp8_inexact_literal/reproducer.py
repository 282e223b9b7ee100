import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"out": "*fp8e4nv"}
ATTRS = {"out": {"tt.divisibility": 16}}


@triton.jit
def kernel(out):
    tl.store(out + tl.arange(0, 256), tl.full([256], 3.3, tl.float8e4nv))


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 90, 32)).kernel
