import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"x_0": "*i32", "x_1": "*i32"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    v0 = x_0 + tl.arange(0, 1)[:, None] * 1 + tl.arange(0, 1)[None, :] * 1
    v1 = tl.permute(v0, (1, 0))
    v2 = tl.load(v1)
    tl.store(x_1 + tl.arange(0, 1)[:, None] + tl.arange(0, 1)[None, :], v2)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("hip", "gfx950", 64), options=OPTIONS).kernel
