import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"stop_0": "i32", "x_1": "*u8", "x_2": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, x_1, x_2):
    v0 = tl.full([16, 32], 0.0, tl.float32)
    v16 = v0
    descriptor0 = tl.make_tensor_descriptor(x_1, [16], [1], [16])
    for i1 in tl.range(0, 2, 1, warp_specialize=True):
        v3 = tl.full([16, 2], 0, tl.uint8)
        v4 = tl.full([16], 0, tl.uint8)
        i5, v8 = 0, v4
        while i5 < stop_0:
            v7 = descriptor0.load([0])
            v8 = v7
            i5 += 1
        v9 = tl.full([16], 0, tl.uint8)
        v10 = tl.join(v9, v8)
        v11 = tl.full([16, 2], 0, tl.uint8)
        v12 = tl.cat(v10, v11, dim=0)
        v13 = tl.full([16, 32], 0, tl.uint8)
        v14 = tl.full([32, 32], 0, tl.uint8)
        v15 = tl.dot_scaled(v13, v3, "e2m1", v14, v12, "e2m1", None)
        v16 = v15
    tl.store(x_2 + tl.arange(0, 16)[:, None] * 32 + tl.arange(0, 32)[None, :], v16)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 100, 32), options=OPTIONS).kernel
