import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"x_0": "*fp32", "x_1": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_ctas": 2, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    for i0 in tl.range(0, 2, 1, num_stages=4):
        v1 = tl.full([2, 16], 0.0, tl.float16)
        v2 = tl.full([16, 2], 0.0, tl.float16)
        v3 = tl.dot(v1, v2)
        v4 = tl.load(x_0 + tl.arange(0, 4))
        v5 = tl.reshape(v4, [2, 2])
        v6 = v5 + v3
        tl.store(x_1 + i0 * 4 + tl.arange(0, 2)[:, None] * 2 + tl.arange(0, 2)[None, :], v6)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 90, 32), options=OPTIONS).kernel
