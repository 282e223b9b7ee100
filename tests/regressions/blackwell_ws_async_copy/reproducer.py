import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"x_0": "*fp32", "x_1": "*i32", "x_2": "*i32", "x_3": "tensordesc<fp32[16, 16]>", "x_4": "tensordesc<fp32[16, 4]>"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2, x_3, x_4):
    for i0 in tl.range(0, 2, 1, flatten=True):
        v1 = tl.load(x_0 + tl.arange(0, 16)[:, None] * 4 + tl.arange(0, 4)[None, :])
        for i2 in tl.range(0, 2, 1, warp_specialize=True):
            offsets0 = i0 * 16 + tl.arange(0, 16)
            v3 = tl.load(x_1 + offsets0[:, None] * 4 + tl.arange(0, 4)[None, :])
            offsets1 = i2 * 16 + tl.arange(0, 16)
            tl.atomic_and(x_2 + offsets1[:, None] * 4 + tl.arange(0, 4)[None, :], v3, offsets1[:, None] < 31)
        v4 = x_3.load([0, i0 * 16])
        v5 = tl.full([16, 4], 0.0, tl.float16)
        v6 = v4.to(tl.float16)
        v7 = tl.dot(v6, v5, v1)
        x_4.store([i0 * 16, 0], v7)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 120, 32), options=OPTIONS).kernel
