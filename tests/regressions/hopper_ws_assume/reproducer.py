import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"x_0": "*fp16", "x_1": "*fp16", "x_2": "*fp16", "x_3": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2, x_3):
    for i0 in tl.range(0, 2, 1, warp_specialize=True):
        v1 = tl.load(x_0 + tl.arange(0, 64)[:, None] * 16 + tl.arange(0, 16)[None, :])
        v2 = tl.full([16, 64], 0.0, tl.float16)
        v3 = tl.dot(v1, v2)
        tl.assume(tl.program_id(0) >= 0)
        v4 = tl.load(x_1 + tl.arange(0, 1))
        tl.store(x_2 + i0 + tl.arange(0, 1), v4)
        tl.make_tensor_descriptor(x_3 + i0 * 4096, [64, 64], [64, 1], [64, 64]).store([0, 0], v3)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 90, 32), options=OPTIONS).kernel
