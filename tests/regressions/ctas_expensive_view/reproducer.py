import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"stop_0": "i32", "stop_1": "i32", "n0_2": "i32", "n1_2": "i32", "x_2": "*bf16", "n0_3": "i32", "x_3": "*bf16", "x_4": "tensordesc<u32[64]>"}
ATTRS = {"n0_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 1, "num_stages": 1, "num_ctas": 4, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def combine_sum_sum(a, a2, b, b2):
    return a + b, a2 + b2


@triton.jit
def combine_max_sum(a, a2, b, b2):
    return tl.maximum(a, b).to(a.dtype), a2 + b2


@triton.jit
def kernel(stop_0, stop_1, n0_2, n1_2, x_2, n0_3, x_3, x_4):
    for i0 in tl.range(4, stop_0, -2, num_stages=4):
        i1 = 0
        address1 = x_2
        while i1 < stop_1:
            index0 = (tl.arange(0, 64)) // 16 + -32
            v2 = tl.broadcast_to(index0[:, None].to(tl.uint32), [64, 2])
            offsets2 = tl.program_id(0) * 64 + i1 * 128 + tl.arange(0, 64)
            offsets3 = i0 * 2 + tl.arange(0, 2)
            v3 = tl.load(address1 + offsets2[:, None] * 9 + offsets3[None, :], (offsets2[:, None] < n0_2) & (offsets3[None, :] < n1_2), 0.0)
            v4, v5 = tl.reduce((v2, v3), 1, combine_sum_sum)
            v6 = v4 // 3
            v7 = tl.full([16], 1, tl.uint32)
            v8 = v7 - v7
            offsets4 = i0 * 16 + tl.arange(0, 16)
            v9 = tl.load(x_3 + tl.program_id(0) * 79 + offsets4, offsets4 < n0_3, float("-inf"))
            v10 = tl.sort(v9)
            v11, v12 = tl.reduce((v8, v10), 0, combine_max_sum)
            v13 = v6 - v11
            x_4.atomic_max([i0 * 64], v13)
            i1 += 1


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 90, 32), options=OPTIONS).kernel
