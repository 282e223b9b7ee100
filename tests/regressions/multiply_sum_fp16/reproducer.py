import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"x_0": "*fp16", "x_1": "*fp16", "x_2": "*fp16"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2):
    v0 = tl.load(x_0 + tl.arange(0, 16)[:, None, None] + tl.arange(0, 1)[None, :, None] + tl.arange(0, 1)[None, None, :])
    v1 = tl.load(x_1 + tl.arange(0, 1)[:, None, None] * 16 + tl.arange(0, 1)[None, :, None] * 16 + tl.arange(0, 16)[None, None, :])
    v2 = tl.broadcast_to(v0, [16, 1, 16])
    v3 = tl.broadcast_to(v1, [16, 1, 16])
    v4 = v2 * v3
    v5 = tl.sum(v4, 1).to(tl.float16)
    tl.store(x_2 + tl.arange(0, 16)[:, None] * 16 + tl.arange(0, 16)[None, :], v5)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("hip", "gfx1100", 32), options=OPTIONS).kernel
