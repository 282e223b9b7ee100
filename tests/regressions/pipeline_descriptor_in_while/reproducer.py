import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"stop_0": "i32", "x_1": "*fp16", "x_2": "*fp16", "x_3": "*fp16"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, x_1, x_2, x_3):
    for i0 in range(0, 2, 1):
        i1 = 0
        while i1 < stop_0:
            v2 = tl.make_tensor_descriptor(x_1 + 128 + i1 * 32, [32], [1], [16]).load([i0 * 16])
            tl.store(x_2 + i0 * 16 + i1 * 32 + tl.arange(0, 16), v2)
            i1 += 1
        v3 = tl.full([16], 0.0, tl.float16)
        tl.make_tensor_descriptor(x_3 + i0 * 16, [16], [1], [16]).store([0], v3)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 100, 32), options=OPTIONS).kernel
