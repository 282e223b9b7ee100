import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"x_0": "*i1", "x_1": "*u32", "programs_2": "constexpr", "x_3": "*u32", "x_4": "*u32"}
CONSTEXPRS = {"programs_2": 1}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16}, "x_3": {"tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True}


@triton.jit
def kernel(x_0, x_1, programs_2, x_3, x_4):
    v0 = tl.load(x_0)
    v1 = x_1
    if v0:
        if tl.program_id(0) >= programs_2:
            return
        v3 = v1
    else:
        v2 = x_3
        v3 = v2
    v4 = tl.load(v3)
    tl.store(x_4, v4)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    CONSTEXPRS,
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("hip", "gfx1100", 32), options=OPTIONS).kernel
