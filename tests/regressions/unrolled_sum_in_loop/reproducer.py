import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"stop_0": "i32", "x_1": "*fp32", "x_2": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, x_1, x_2):
    v0 = tl.full([16], 0.0, tl.float32)
    v6 = v0
    for i1 in tl.range(0, stop_0, 1, loop_unroll_factor=2):
        v3 = tl.load(x_1 + tl.arange(0, 16)[:, None] * 16 + tl.arange(0, 16)[None, :])
        v4 = tl.sum(v3, 1)
        v5 = v6 + v4
        v6 = v5
    tl.store(x_2 + tl.arange(0, 16), v6)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 120, 32), options=OPTIONS).kernel
