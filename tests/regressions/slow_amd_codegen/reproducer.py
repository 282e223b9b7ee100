import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"stop_0": "i32", "x_1": "*bf16", "x_2": "*fp32", "n0_3": "i32", "x_3": "*i32", "x_4": "*i32", "x_5": "*fp32", "x_6": "*fp32", "x_7": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "n0_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "matrix_instr_nonkdim": 32}


@triton.jit
def kernel(stop_0, x_1, x_2, n0_3, x_3, x_4, x_5, x_6, x_7):
    v0 = tl.full([32, 32], 0.0, tl.float32)
    v11 = v0
    offsets0 = (tl.arange(0, 32)).to(tl.int64)
    offsets1 = (tl.arange(0, 256)).to(tl.int64)
    address2 = x_1 + offsets0[:, None] * 256 + offsets1[None, :]
    address5 = x_3 + 1
    address7 = x_4 + tl.program_id(0) * 256
    for i1 in tl.range(0, stop_0, 1, num_stages=4, loop_unroll_factor=2):
        v3 = tl.load(address2)
        offsets3 = (tl.program_id(0) * 256 + tl.arange(0, 256)).to(tl.int64)
        offsets4 = (i1 * 32 + tl.arange(0, 32)).to(tl.int64)
        v4 = tl.load(x_2 + 4 + offsets3[:, None] + offsets4[None, :] * 512)
        tl.assume(n0_3 > 0)
        tl.assume(tl.program_id(0) >= 0)
        offsets6 = (tl.max_contiguous(tl.multiple_of(tl.arange(0, 32), 32), 32)) % n0_3
        v5 = tl.load(address5 + offsets6)
        offsets8 = ((v5 & 31)).to(tl.int64)
        offsets9 = (tl.arange(0, 8)).to(tl.int64)
        v6 = tl.load(address7 + offsets8[:, None] * 8 + offsets9[None, :], eviction_policy="evict_first")
        v7 = v4.to(tl.float8e5)
        v8 = v6.to(tl.uint8)
        v9 = tl.dot_scaled(v3, None, "bf16", v7, v8, "e5m2", None)
        v10 = v11 + v9
        v11 = v10
        address7 = address7 + 512
    v12 = tl.make_tensor_descriptor(x_5, [32], [1], [32], padding_option="nan").load([0])
    v13 = tl.load(x_6 + tl.program_id(0))
    v14 = v13 % v13
    v15 = tl.minimum(v12, v14, tl.PropagateNan.ALL)
    v16 = tl.expand_dims(v15, 0)
    v17 = v11 + v16
    tl.make_tensor_descriptor(x_7 + tl.program_id(0) * 1024, [32, 32], [32, 1], [32, 32]).store([0, 0], v17)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("hip", "gfx942", 64), options=OPTIONS).kernel
