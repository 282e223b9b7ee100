import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"x_0": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0):
    v0 = tl.full([32, 32], 0, tl.uint8)
    v1 = tl.full([64, 1], 0, tl.uint8)
    v2 = tl.full([64, 32], 0.0, tl.float16)
    v3 = tl.dot_scaled(v2, None, "fp16", v0, v1, "e2m1", None, rhs_k_pack=False)
    tl.store(x_0 + tl.arange(0, 64)[:, None] * 64 + tl.arange(0, 64)[None, :], v3)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("hip", "gfx950", 64), options=OPTIONS).kernel
