import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"x_0": "*u8", "x_1": "*u8", "x_2": "*fp32", "x_3": "*fp8e4nv", "x_4": "tensordesc<fp32[16, 16]>"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2, x_3, x_4):
    v0 = tl.full([16, 16], 0.0, tl.float32)
    v10 = v0
    address1 = x_2
    for i1 in tl.range(0, 5, 1, warp_specialize=True):
        offsets0 = i1 * 16 + tl.arange(0, 16)
        v3 = tl.load(x_0 + offsets0[:, None] * 5 + tl.arange(0, 4)[None, :])
        v4 = tl.load(x_1 + i1 * 64 + tl.arange(0, 16)[:, None] * 4 + tl.arange(0, 4)[None, :])
        v5 = tl.full([128], 0, tl.int32)
        v6 = tl.make_tensor_descriptor(address1, [127, 16], [16, 1], [1, 16]).gather((v5 & 127), 0)
        v7 = tl.load(x_3 + tl.arange(0, 16)[:, None] * 128 + tl.arange(0, 128)[None, :])
        v8 = v6.to(tl.float8e4nv)
        v9 = tl.dot_scaled(v7, v3, "e4m3", v8, v4, "e4m3", None)
        v10 = v9
    x_4.store([0, 0], v10)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 120, 32), options=OPTIONS).kernel
