import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"x_0": "*fp32", "x_1": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.full([128, 8], 0.0, tl.float32)
    v6 = v0
    descriptor0 = tl.make_tensor_descriptor(x_0, [128, 8], [8, 1], [128, 8])
    for i1 in tl.range(0, 8, 1, loop_unroll_factor=2, warp_specialize=True):
        v3 = descriptor0.load([0, 0])
        v4 = tl.full([8, 8], 0.0, tl.float32)
        v5 = tl.dot(v3, v4, v6, input_precision="tf32")
        v6 = v5
    tl.make_tensor_descriptor(x_1, [128, 8], [8, 1], [128, 8]).store([0, 0], v6)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 90, 32), options=OPTIONS).kernel
