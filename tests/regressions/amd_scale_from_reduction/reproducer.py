import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"x_0": "*u8", "x_1": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.full([16, 64], 0, tl.uint8)
    v1 = tl.load(x_0 + tl.arange(0, 16)[:, None] * 4 + tl.arange(0, 4)[None, :])
    v2 = tl.reshape(v1, [16, 1, 4])
    v3 = tl.sum(v2, 1).to(tl.uint8)
    v4 = tl.full([64, 16], 0, tl.uint8)
    v5 = tl.dot_scaled(v0, None, "e2m1", v4, v3, "e2m1", None)
    tl.store(x_1 + tl.arange(0, 16)[:, None] * 16 + tl.arange(0, 16)[None, :], v5)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("hip", "gfx950", 64), options=OPTIONS).kernel
