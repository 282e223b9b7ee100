import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"stop_0": "i32", "x_1": "*i64", "x_2": "*i64", "x_3": "*i64"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, x_1, x_2, x_3):
    v0 = tl.full([2], 0, tl.int64)
    v5 = v0
    descriptor0 = tl.make_tensor_descriptor(x_1, [2], [1], [2])
    address1 = x_2
    for i1 in tl.range(0, stop_0, 1, loop_unroll_factor=2, warp_specialize=True):
        v3 = descriptor0.load([0])
        v4 = tl.full([], 0, tl.int64)
        tl.store(address1, v4)
        v5 = v3
        address1 = address1 + 1
    tl.store(x_3 + tl.arange(0, 2), v5)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 100, 32), options=OPTIONS).kernel
