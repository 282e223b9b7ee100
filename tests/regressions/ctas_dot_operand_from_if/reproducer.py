import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"x_0": "*i1", "x_1": "*fp16", "x_2": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_ctas": 2, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2):
    v0 = tl.load(x_0)
    if v0:
        v1 = tl.load(x_1 + tl.arange(0, 64)[:, None] * 16 + tl.arange(0, 16)[None, :])
        v3 = v1
    else:
        v2 = tl.full([64, 16], 0.0, tl.float16)
        v3 = v2
    v4 = tl.full([16, 16], 0.0, tl.float16)
    v5 = tl.dot(v3, v4)
    tl.store(x_2 + tl.arange(0, 64)[:, None] * 16 + tl.arange(0, 16)[None, :], v5)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 100, 32), options=OPTIONS).kernel
