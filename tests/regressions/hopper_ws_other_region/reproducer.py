import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"x_0": "*i32", "start_1": "i32", "x_2": "*i32", "x_3": "tensordesc<fp32[4]>"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "start_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def combine_max(a, b):
    return tl.maximum(a, b).to(a.dtype)


@triton.jit
def kernel(x_0, start_1, x_2, x_3):
    v0 = tl.load(x_0 + tl.arange(0, 4))
    v4 = v0
    for i1 in tl.range(start_1, 2, 1, warp_specialize=True):
        v3 = tl.full([4], 0, tl.int32)
        v4 = v3
    tl.store(x_2 + tl.arange(0, 4), v4)
    v5 = tl.full([4], 0.0, tl.float32)
    v6 = tl.associative_scan(v5, 0, combine_max)
    x_3.store([0], v6)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 80, 32), options=OPTIONS).kernel
