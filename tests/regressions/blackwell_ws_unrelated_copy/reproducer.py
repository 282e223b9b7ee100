import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"x_0": "*i32", "x_1": "*i32", "x_2": "tensordesc<fp16[16, 16]>", "x_3": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2, x_3):
    v0 = tl.full([64, 16], 0.0, tl.float32)
    v7 = v0
    for i1 in tl.range(0, 2, 1, num_stages=2, warp_specialize=True):
        v3 = tl.load(x_0 + tl.arange(0, 16)[:, None] * 64 + tl.arange(0, 64)[None, :])
        tl.store(x_1 + i1 * 1024 + tl.arange(0, 16)[:, None] * 64 + tl.arange(0, 64)[None, :], v3)
        v4 = tl.full([64, 16], 0.0, tl.float16)
        v5 = x_2.load([0, 0])
        v6 = tl.dot(v4, v5)
        v7 = v6
    tl.store(x_3 + tl.arange(0, 64)[:, None] * 16 + tl.arange(0, 16)[None, :], v7)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 100, 32), options=OPTIONS).kernel
