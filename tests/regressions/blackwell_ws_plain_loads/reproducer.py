import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"x_0": "*fp16", "x_1": "*fp16", "x_2": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2):
    for i0 in tl.range(0, 2, 1, warp_specialize=True):
        v1 = tl.load(x_0 + tl.arange(0, 1)[:, None] * 16 + tl.arange(0, 16)[None, :])
        v2 = tl.load(x_1 + tl.arange(0, 16)[:, None] * 16 + tl.arange(0, 16)[None, :])
        v3 = tl.dot(v1, v2)
        tl.make_tensor_descriptor(x_2 + i0 * 16, [1, 16], [16, 1], [1, 16]).store([0, 0], v3)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 100, 32), options=OPTIONS).kernel
