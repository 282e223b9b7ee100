import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"stop_0": "i32", "stride0_1": "i32", "x_1": "*bf16", "n1_2": "i32", "x_2": "*fp64", "n0_3": "i32", "stride0_3": "i32", "x_3": "*fp64"}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride0_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False, "allow_flush_denorm": True}


@triton.jit
def kernel(stop_0, stride0_1, x_1, n1_2, x_2, n0_3, stride0_3, x_3):
    descriptor1 = tl.make_tensor_descriptor(x_2, [32, n1_2], [1022, 1], [32, 64], padding_option="nan")
    address2 = x_3
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), num_stages=4, flatten=True, warp_specialize=True):
        v1 = tl.full([32, 32], 0.0, tl.float64)
        v9 = v1
        address0 = x_1
        for i2 in tl.range(0, 4, 1, num_stages=3, flatten=True, disallow_acc_multi_buffer=True):
            v4 = tl.make_tensor_descriptor(address0, [256, 256], [stride0_1, 1], [32, 64]).load([tl.program_id(1) * 32 + i0 * 64, i2 * 64])
            v5 = v4.to(tl.float64)
            v6 = descriptor1.load([0, i0 * 64 + i2 * 256])
            v7 = tl.permute(v6, (1, 0))
            v8 = tl.dot(v5, v7, v9, out_dtype=tl.float64)
            v9 = v8
        tl.make_tensor_descriptor(address2, [n0_3, 512], [stride0_3, 1], [32, 32]).store([0, tl.program_id(0) * 32 + tl.program_id(1) * 64 + i0 * 128], v9)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("hip", "gfx950", 64), options=OPTIONS).kernel
