import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"x_0": "tensordesc<fp8e4nv[64, 64]>", "x_1": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.full([64, 64], 0.0, tl.float32)
    v7 = v0
    for i1 in tl.range(0, 2, 1, warp_specialize=True):
        v3 = tl.full([64, 32], 0, tl.uint8)
        v4 = x_0.load([0, 0])
        v5 = tl.full([64, 2], 0, tl.uint8)
        v6 = tl.dot_scaled(v3, None, "e2m1", v4, v5, "e4m3", None)
        v7 = v6
    tl.store(x_1 + tl.arange(0, 64)[:, None] * 64 + tl.arange(0, 64)[None, :], v7)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 100, 32), options=OPTIONS).kernel
