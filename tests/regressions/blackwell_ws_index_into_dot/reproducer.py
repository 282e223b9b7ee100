import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"x_0": "tensordesc<i32[64, 16]>", "x_1": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.full([64, 16], 0.0, tl.float32)
    v8 = v0
    for i1 in tl.range(0, 2, 1, warp_specialize=True):
        v3 = tl.broadcast_to(i1, [64, 16])
        v4 = tl.full([64, 16], 0, tl.int32)
        x_0.store([i1 * 64, 0], v4)
        v5 = tl.full([16, 16], 0.0, tl.float16)
        v6 = v3.to(tl.float16)
        v7 = tl.dot(v6, v5)
        v8 = v7
    tl.store(x_1 + tl.arange(0, 64)[:, None] * 16 + tl.arange(0, 16)[None, :], v8)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 100, 32), options=OPTIONS).kernel
