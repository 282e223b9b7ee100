import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"x_0": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0):
    for i0 in tl.range(0, 2, 1, flatten=True, warp_specialize=True):
        v1 = tl.full([64, 16], 0.0, tl.float32)
        v7 = v1
        for i2 in range(0, 2, 1):
            v4 = tl.full([16, 16], 0.0, tl.float16)
            v5 = tl.full([64, 16], 0.0, tl.float16)
            v6 = tl.dot(v5, v4)
            v7 = v6
        v8 = tl.full([16, 16], 0.0, tl.float32)
        v9 = tl.dot(v7, v8, input_precision="tf32")
        tl.make_tensor_descriptor(x_0 + i0 * 1024, [64, 16], [16, 1], [64, 16]).store([0, 0], v9)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 100, 32), options=OPTIONS).kernel
