import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"n1_0": "constexpr", "x_0": "*i1", "stride1_1": "i32", "x_1": "*i1", "n0_2": "i32", "n1_2": "i32", "x_2": "*i32", "start_3": "i32", "step_3": "constexpr", "x_4": "*i32", "x_5": "tensordesc<i8[4, 32]>"}
CONSTEXPRS = {"n1_0": 1, "step_3": 1}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "n1_2": {"tt.divisibility": 16}, "start_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def function2(n1_0, x_0, stride1_1, x_1, n0_2, n1_2, x_2, start_3, step_3, x_4):
    for i0 in tl.range(0, 3, 1, num_stages=2, loop_unroll_factor=3):
        offsets0 = i0 * 4 + tl.arange(0, 4)
        v1 = tl.load(x_0 + offsets0[:, None] + tl.arange(0, 1)[None, :] * 12, tl.arange(0, 1)[None, :] < n1_0, 1)
        v2 = tl.load(x_1 + i0 * 4 + tl.arange(0, 4)[:, None] + tl.arange(0, 1)[None, :] * stride1_1, tl.arange(0, 1)[None, :] < 1, v1)
        tl.assume(n0_2 > 0)
        tl.assume(n1_2 > 0)
        tl.assume(tl.program_id(0) >= 0)
        v3 = tl.load(x_2 + i0 * 100 + tl.arange(0, 4)[:, None] * 33 + tl.arange(0, 32)[None, :], (tl.arange(0, 4)[:, None] < n0_2) & (tl.arange(0, 32)[None, :] < n1_2) & v2, 0)
        v4 = tl.full([32, 32], 0, tl.int8)
        v10, v11 = v3, v4
        for i5 in tl.range(start_3, 3, step_3, warp_specialize=True):
            v8 = tl.full([4, 32], 0, tl.int32)
            v9 = tl.full([32, 32], 0, tl.int8)
            v10, v11 = v8, v9
        offsets1 = i0 * 32 + tl.arange(0, 32)
        tl.store(x_4 + 16 + tl.arange(0, 4)[:, None] * 95 + offsets1[None, :], v10, offsets1[None, :] < 95)
    return


@triton.jit
def combine_max(a, b):
    return tl.maximum(a, b).to(a.dtype)


@triton.jit
def kernel(n1_0, x_0, stride1_1, x_1, n0_2, n1_2, x_2, start_3, step_3, x_4, x_5):
    function2(n1_0, x_0, stride1_1, x_1, n0_2, n1_2, x_2, start_3, step_3, x_4)
    v12 = tl.full([4, 32], 0, tl.int8)
    v13 = tl.associative_scan(v12, 0, combine_max)
    x_5.store([0, 0], v13)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    CONSTEXPRS,
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 80, 32), options=OPTIONS).kernel
