import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"x_0": "*fp16", "x_1": "*fp16"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.full([8, 16], 0.0, tl.float16)
    v1 = tl.full([16, 32], 0.0, tl.float16)
    v2 = tl.dot(v0, v1, out_dtype=tl.float16)
    v3 = tl.atomic_cas(x_0 + tl.program_id(0) * 256 + tl.program_id(1) * 256 + tl.program_id(2) * 256 + tl.reshape(tl.arange(0, 256), [8, 32]), tl.full([8, 32], 1, v2.dtype), v2)
    tl.store(x_1 + tl.arange(0, 8)[:, None] * 32 + tl.arange(0, 32)[None, :], v3)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 90, 32), options=OPTIONS).kernel
