import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"x_0": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0):
    v0 = tl.full([64, 16], 0.0, tl.float32)
    v11 = v0
    for i1 in tl.range(0, 2, 1, warp_specialize=True):
        v3 = tl.full([64, 16], 0.0, tl.float32)
        v10 = v3
        for i4 in range(0, 2, 1):
            v6 = tl.full([64, 16], 0.0, tl.float16)
            v7 = tl.full([16, 16], 0.0, tl.float16)
            v8 = tl.dot(v6, v7)
            v9 = v10 + v8
            v10 = v9
        v11 = v10
    tl.store(x_0 + tl.arange(0, 64)[:, None] * 16 + tl.arange(0, 16)[None, :], v11)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 100, 32), options=OPTIONS).kernel
