import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"x_0": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_ctas": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0):
    v0 = tl.full([64, 16], 0.0, tl.float16)
    v1 = tl.full([16, 16], 0.0, tl.float16)
    v2 = tl.dot(v0, v1)
    v3 = tl.full([16, 64], 0.0, tl.float16)
    v4 = v2.to(tl.float16)
    v5 = tl.dot(v4, v3)
    tl.store(x_0 + tl.arange(0, 64)[:, None] * 64 + tl.arange(0, 64)[None, :], v5)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 100, 32), options=OPTIONS).kernel
