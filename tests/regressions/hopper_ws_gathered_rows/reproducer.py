import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"stop_0": "i32", "n0_1": "i32", "x_1": "*i32", "n0_2": "i32", "stride0_2": "i32", "n1_2": "i32", "x_2": "*bf16", "x_3": "*bf16", "x_4": "tensordesc<fp32[64, 32]>"}
ATTRS = {"x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "maxnreg": 168, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, n0_1, x_1, n0_2, stride0_2, n1_2, x_2, x_3, x_4):
    v0 = tl.full([64, 32], 0.0, tl.float32)
    v8 = v0
    address0 = x_2
    descriptor3 = tl.make_tensor_descriptor(x_3, [80, 64], [64, 1], [16, 32], padding_option="nan")
    for i1 in tl.range(4, stop_0, -2, warp_specialize=True):
        v3 = tl.load(x_1 + tl.program_id(0) * 129 + tl.arange(0, 64), tl.arange(0, 64) < n0_1, 0)
        offsets1 = tl.minimum((v3 & 63), n0_2 - 1)
        offsets2 = tl.program_id(0) * 16 + i1 * 32 + tl.arange(0, 16)
        v4 = tl.load(address0 + offsets1[:, None] * stride0_2 + offsets2[None, :], offsets2[None, :] < n1_2, 0.0)
        v5 = descriptor3.load([i1 * 16, tl.program_id(0) * 32])
        v6 = tl.dot(v4, v5)
        v7 = v8 + v6
        v8 = v7
    x_4.store([tl.program_id(1) * 64, tl.program_id(0) * 32], v8)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 90, 32), options=OPTIONS).kernel
