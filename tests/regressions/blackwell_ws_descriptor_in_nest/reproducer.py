import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"x_0": "*fp32", "x_1": "*fp32", "x_2": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2):
    for i0 in tl.range(0, 2, 1, warp_specialize=True):
        v1 = tl.full([1, 8], 0.0, tl.float32)
        v11 = v1
        for i2 in range(0, 2, 1):
            v4 = tl.full([1, 8], 0.0, tl.float32)
            v10 = v4
            address0 = x_1 + i0 * 64
            for i5 in range(0, 2, 1):
                v7 = tl.make_tensor_descriptor(x_0 + i5 * 8, [1, 8], [8, 1], [1, 8]).load([0, 0])
                v8 = tl.make_tensor_descriptor(address0, [8, 8], [8, 1], [8, 8]).load([0, 0])
                v9 = tl.dot(v7, v8, input_precision="tf32")
                v10 = v9
            v11 = v10
        tl.make_tensor_descriptor(x_2 + i0 * 8, [1, 8], [8, 1], [1, 8]).store([0, 0], v11)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 100, 32), options=OPTIONS).kernel
