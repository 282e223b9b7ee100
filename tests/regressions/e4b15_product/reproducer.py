import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"x": "*fp8e4b15", "out": "*fp32"}
ATTRS = {"x": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@triton.jit
def kernel(x, out):
    i = tl.arange(0, 512)
    values = tl.load(x + i)
    tl.store(out + i, (values * values).to(tl.float32))


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 80, 32)).kernel
