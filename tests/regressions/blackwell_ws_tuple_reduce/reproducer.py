import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"x_0": "*i32", "x_1": "*i32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def combine_sum_keep(a, a2, b, b2):
    return a + b, b2


@triton.jit
def kernel(x_0, x_1):
    for i0 in tl.range(0, 2, 1, warp_specialize=True):
        v1 = tl.load(x_0 + tl.arange(0, 1)[:, None] + tl.arange(0, 1)[None, :])
        v2, v3 = tl.reduce((v1, v1), 1, combine_sum_keep)
        tl.store(x_1 + i0 + tl.arange(0, 1), v2)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 120, 32), options=OPTIONS).kernel
