import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"programs_0": "i32", "x_1": "*fp32", "x_2": "*fp32"}
ATTRS = {"x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(programs_0, x_1, x_2):
    if tl.program_id(0) >= programs_0:
        return
    v0 = tl.full([], 0.0, tl.float32)
    v4 = v0
    for i1 in tl.range(0, 2, 1, warp_specialize=True):
        v3 = tl.load(x_1 + i1)
        v4 = v3
    tl.store(x_2, v4)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 90, 32), options=OPTIONS).kernel
