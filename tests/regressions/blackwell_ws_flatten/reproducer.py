import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"x_0": "tensordesc<fp16[16, 16]>", "x_1": "*fp32", "x_2": "*i32", "x_3": "*fp32"}
ATTRS = {"x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2, x_3):
    v0 = tl.full([1, 16], 0.0, tl.float16)
    v1 = tl.full([1, 16], 0.0, tl.float32)
    v13 = v1
    for i2 in tl.range(0, 2, 1, flatten=True, warp_specialize=True):
        v4 = x_0.load([0, 0])
        v5 = tl.dot(v0, v4)
        offsets0 = i2 + tl.arange(0, 1)
        v6 = tl.load(x_1 + offsets0)
        v7 = tl.expand_dims(v6, 0)
        v8 = v5 - v7
        v9 = v8.to(tl.float16)
        for i10 in range(0, 2, 1):
            v11 = tl.full([16, 1], 0, tl.int32)
            tl.store(x_2 + i2 * 16 + i10 * 32 + tl.arange(0, 16)[:, None] + tl.arange(0, 1)[None, :], v11)
        v12 = v9.to(tl.float32)
        v13 = v12
    tl.store(x_3 + tl.arange(0, 1)[:, None] * 16 + tl.arange(0, 16)[None, :], v13)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 120, 32), options=OPTIONS).kernel
