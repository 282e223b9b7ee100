import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"x_0": "*fp16", "x_1": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.full([16, 128], 0.0, tl.float32)
    v7 = v0
    for i1 in tl.range(0, 2, 1, warp_specialize=True):
        v3 = tl.load(x_0 + tl.arange(0, 128)[:, None] * 16 + tl.arange(0, 16)[None, :])
        v4 = tl.full([16, 128], 0.0, tl.float16)
        v5 = tl.dot(v3, v4)
        v6 = tl.dot(v7, v5, input_precision="tf32")
        v7 = v6
    tl.store(x_1 + tl.arange(0, 16)[:, None] * 128 + tl.arange(0, 128)[None, :], v7)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 90, 32), options=OPTIONS).kernel
