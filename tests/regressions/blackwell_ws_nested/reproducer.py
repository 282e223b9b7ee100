import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"x_0": "*i32", "x_1": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    descriptor0 = tl.make_tensor_descriptor(x_0, [4], [1], [4])
    for i0 in tl.range(0, 2, 1, warp_specialize=True):
        v1 = tl.full([4], 0.0, tl.float32)
        v6 = v1
        for i2 in tl.range(0, 2, 1, warp_specialize=True):
            v4 = descriptor0.load([0])
            v5 = v4.to(tl.float32)
            v6 = v5
        tl.make_tensor_descriptor(x_1 + i0 * 4, [4], [1], [4]).store([0], v6)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 100, 32), options=OPTIONS).kernel
