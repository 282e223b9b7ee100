import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"x_0": "*fp32", "x_1": "*i1"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.full([4], 0, tl.int1)
    v5 = v0
    descriptor0 = tl.make_tensor_descriptor(x_0, [4], [1], [4])
    for i1 in tl.range(0, 2, 1, warp_specialize=True):
        v3 = descriptor0.load([0])
        v4 = v3.to(tl.int1)
        v5 = v4
    tl.store(x_1 + tl.arange(0, 4), v5)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 100, 32), options=OPTIONS).kernel
