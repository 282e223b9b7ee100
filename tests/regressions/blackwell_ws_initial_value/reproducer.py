import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"stop_0": "i32", "x_1": "*fp64", "x_2": "*fp64", "x_3": "*fp64"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, x_1, x_2, x_3):
    v0 = tl.full([2], 0.0, tl.float64)
    v4 = v0
    for i1 in range(0, stop_0, 1):
        v3 = tl.load(x_1 + tl.arange(0, 2))
        v4 = v3
    v8 = v4
    descriptor0 = tl.make_tensor_descriptor(x_2, [2], [1], [2])
    for i5 in tl.range(0, 2, 1, warp_specialize=True):
        v7 = descriptor0.load([0])
        v8 = v7
    tl.store(x_3 + tl.arange(0, 2), v8)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 100, 32), options=OPTIONS).kernel
