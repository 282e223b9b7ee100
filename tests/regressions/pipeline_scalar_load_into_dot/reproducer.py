import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"x_0": "*fp32", "x_1": "*fp32", "x_2": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2):
    v0 = tl.full([64, 8], 0.0, tl.float32)
    v9 = v0
    for i1 in range(0, 2, 1):
        v3 = tl.load(x_0)
        v4 = tl.broadcast_to(v3, [64])
        v5 = tl.expand_dims(v4, 1)
        v6 = tl.broadcast_to(v5, [64, 32])
        v7 = tl.load(x_1 + tl.arange(0, 32)[:, None] * 8 + tl.arange(0, 8)[None, :])
        v8 = tl.dot(v6, v7, input_precision="tf32")
        v9 = v8
    tl.store(x_2 + tl.arange(0, 64)[:, None] * 8 + tl.arange(0, 8)[None, :], v9)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 100, 32), options=OPTIONS).kernel
