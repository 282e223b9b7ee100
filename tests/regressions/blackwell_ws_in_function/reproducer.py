import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"stop_0": "i32", "x_1": "tensordesc<fp32[64, 32]>"}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit(noinline=True)
def function0(stop_0, x_1):
    v0 = tl.full([64, 32], 0.0, tl.float16)
    v1 = tl.full([64, 32], 0.0, tl.float32)
    v2 = tl.full([64], 0.0, tl.float32)
    v3 = tl.full([64], 1.0, tl.float32)
    v14, v15, v16 = v1, v2, v3
    for i4 in tl.range(4, stop_0, -2, num_stages=4, warp_specialize=True):
        v8 = tl.full([32, 16], 0.0, tl.float16)
        v9 = tl.dot(v0, v8)
        v10 = tl.max(v9, 1)
        v11 = tl.full([64], 0.0, tl.float32)
        v12 = tl.expand_dims(v15, 1)
        v13 = v14 * v12
        v14, v15, v16 = v13, v10, v11
    x_1.store([0, 0], v14)
    return


@triton.jit
def kernel(stop_0, x_1):
    function0(stop_0, x_1)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
)
output = triton.compile(source, target=GPUTarget("cuda", 100, 32), options=OPTIONS).kernel
