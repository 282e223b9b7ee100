import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"stop_0": "i32", "x_1": "*u64"}
ATTRS = {"x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, x_1):
    index0 = (tl.program_id(0) * 128 + tl.arange(0, 128)) // 32 + -128
    v0 = index0[:, None].to(tl.uint64)
    v1 = tl.full([128, 1], 0, tl.uint64)
    v2 = tl.full([128, 1, 1], 0.0, tl.float32)
    v13, v14 = v1, v2
    for i3 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), num_stages=1):
        v11 = v0
        for i6 in tl.range(0, 2 + i3, 1, num_stages=2):
            index1 = tl.program_id(0) * 1 + tl.arange(0, 1) + -1
            v8 = tl.broadcast_to(index1[:, None].to(tl.uint64), [1, 128])
            v9 = tl.multiple_of(v8 * 2, [2, 2])
            v10 = tl.permute(v9, (1, 0))
            v11 = v10
        v12 = tl.full([128, 1, 1], 0.0, tl.float32)
        v13, v14 = v11, v12
    tl.store(x_1 + tl.arange(0, 128)[:, None] + tl.arange(0, 1)[None, :], v13)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 100, 32), options=OPTIONS).kernel
