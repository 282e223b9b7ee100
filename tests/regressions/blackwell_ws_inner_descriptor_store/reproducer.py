import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"x_0": "*i1", "x_1": "*fp32", "x_2": "*i1"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def combine_or(a, b):
    return a | b


@triton.jit
def kernel(x_0, x_1, x_2):
    v0 = tl.load(x_0)
    v10 = v0
    for i1 in tl.range(0, 2, 1, num_stages=2, warp_specialize=True):
        v9 = v0
        for i3 in range(0, 2, 1):
            v5 = tl.broadcast_to(i3, [1])
            v6 = tl.reduce(v5, 0, combine_or)
            v7 = v6 < 0
            v8 = tl.full([8], 0.0, tl.float32)
            tl.make_tensor_descriptor(x_1 + i1 * 8 + i3 * 16, [8], [1], [8]).store([0], v8)
            v9 = v7
        v10 = v9
    tl.store(x_2, v10)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 120, 32), options=OPTIONS).kernel
