import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"x_0": "*i32", "x_1": "*i32", "x_2": "tensordesc<fp32[64, 64]>", "x_3": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2, x_3):
    v0 = tl.full([1], 0, tl.int32)
    v8 = v0
    for i1 in range(0, 2, 1):
        v3 = tl.full([1], 0, tl.int32)
        v7 = v3
        for i4 in tl.range(0, 2, 1, disable_licm=True):
            v6 = tl.load(x_0 + tl.arange(0, 1))
            v7 = v6
        tl.store(x_1 + i1 + tl.arange(0, 1), v8)
        v8 = v7
    v9 = tl.full([64, 8], 0.0, tl.float32)
    v16 = v9
    for i10 in tl.range(0, 2, 1, warp_specialize=True):
        v12 = x_2.load([0, 0])
        v13 = v12.to(tl.float16)
        v14 = tl.full([64, 8], 0.0, tl.float16)
        v15 = tl.dot(v13, v14)
        v16 = v15
    tl.store(x_3 + tl.arange(0, 64)[:, None] * 8 + tl.arange(0, 8)[None, :], v16)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 90, 32), options=OPTIONS).kernel
