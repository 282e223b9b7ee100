import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"x_0": "*fp8e5", "x_1": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.full([128, 16], 0.0, tl.float32)
    v9 = v0
    for i1 in tl.range(0, 5, 1, loop_unroll_factor=2, warp_specialize=True):
        v3 = tl.full([128, 1], 0, tl.uint8)
        v4 = tl.full([16, 1], 0, tl.uint8)
        v5 = tl.full([128, 16], 0, tl.uint8)
        v6 = tl.load(x_0 + tl.arange(0, 32)[:, None] * 16 + tl.arange(0, 16)[None, :])
        v7 = tl.dot_scaled(v5, v3, "e2m1", v6, v4, "e5m2", None)
        v8 = v9 + v7
        v9 = v8
    tl.store(x_1 + tl.arange(0, 128)[:, None] * 16 + tl.arange(0, 16)[None, :], v9)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 100, 32), options=OPTIONS).kernel
