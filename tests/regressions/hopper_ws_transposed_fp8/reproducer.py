import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"x_0": "*fp8e5", "x_1": "*fp8e5", "x_2": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2):
    v0 = tl.full([128, 16], 0.0, tl.float32)
    v7 = v0
    descriptor0 = tl.make_tensor_descriptor(x_0, [32, 128], [128, 1], [32, 128])
    descriptor1 = tl.make_tensor_descriptor(x_1, [32, 16], [16, 1], [32, 16])
    for i1 in tl.range(0, 2, 1, warp_specialize=True):
        v3 = descriptor0.load([0, 0])
        v4 = tl.permute(v3, (1, 0))
        v5 = descriptor1.load([0, 0])
        v6 = tl.dot(v4, v5)
        v7 = v6
    tl.store(x_2 + tl.arange(0, 128)[:, None] * 16 + tl.arange(0, 16)[None, :], v7)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 90, 32), options=OPTIONS).kernel
