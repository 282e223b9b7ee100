import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"stop_0": "i32", "x_1": "*i32", "stop_2": "i32", "x_3": "*i32", "n0_4": "i32", "x_4": "*i32", "stop_5": "i32", "stop_6": "i32", "x_7": "*i32", "stride0_8": "i32", "stride2_8": "i32", "x_8": "*i32", "x_9": "*i32", "stop_10": "i32", "x_11": "tensordesc<fp8e5[64, 64]>", "n1_12": "i32", "x_12": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}, "stride2_8": {"tt.divisibility": 16}, "x_8": {"tt.divisibility": 16}, "x_9": {"tt.divisibility": 16}, "x_12": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, x_1, stop_2, x_3, n0_4, x_4, stop_5, stop_6, x_7, stride0_8, stride2_8, x_8, x_9, stop_10, x_11, n1_12, x_12):
    v0 = tl.num_programs(2)
    v1 = tl.full([], 16, tl.int32)
    v2 = tl.join(v0, v1)
    v31 = v2
    address0 = x_3
    for i3 in range(1, stop_0, 1):
        v5 = tl.load(x_1 + 16 + i3 * 18 + tl.arange(0, 2))
        v8 = v5
        for i6 in tl.range(0, stop_2, 1, num_stages=3):
            v8 = v31
        offsets1 = i3 * 2 + tl.arange(0, 2)
        v9 = tl.load(address0 + tl.arange(0, 32)[:, None] * 8 + offsets1[None, :], tl.arange(0, 32)[:, None] < 33, 3)
        offsets2 = i3 * 32 + tl.arange(0, 32)
        v10 = tl.load(x_4 + tl.arange(0, 2)[:, None] * 144 + offsets2[None, :], tl.arange(0, 2)[:, None] < n0_4, 0)
        v11 = tl.full([2, 32], 4, tl.int32)
        v12 = tl.inline_asm_elementwise("and.b32 $0, $1, $2;", "=r,r,r", [v10, v11], tl.int32, is_pure=True, pack=1)
        v28, v29, v30 = v8, v9, v12
        for i13 in tl.range(0, stop_5, 1, num_stages=1, flatten=True):
            v17 = tl.full([2], 7, tl.int32)
            v21 = v17
            for i18 in tl.range(0, stop_6, 1, disable_licm=True):
                v20 = tl.min(v30, 1)
                offsets3 = i3 * 32 + tl.arange(0, 32)
                offsets4 = i18 * 2 + tl.arange(0, 2)
                tl.store(x_7 + i13 * 1280 + offsets3[:, None] * 10 + offsets4[None, :], v29)
                v21 = v20
            offsets5 = i3 * 32 + tl.arange(0, 32)
            v22 = tl.load(x_8 + tl.arange(0, 32)[:, None, None] * stride0_8 + tl.arange(0, 2)[None, :, None] + offsets5[None, None, :] * stride2_8)
            v26 = v22
            for i23 in range(4, -1, -2):
                v25 = v26 % 32
                tl.assume(tl.program_id(0) >= 0)
                offsets6 = i3 * 2 + i13 * 8 + i23 * 24 + tl.arange(0, 2)
                tl.store(x_9 + offsets6 * 3, v28, offsets6 < 119)
                v26 = v25
            v27 = tl.full([32, 2], 0, tl.int32)
            v28, v29, v30 = v21, v27, v11
        v31 = v28
    v32 = tl.full([64, 32], 0.0, tl.float32)
    v39 = v32
    for i33 in tl.range(1, stop_10, 1, warp_specialize=True):
        v35 = x_11.load([i33 * 64, 0])
        v36 = v35.to(tl.float16)
        v37 = tl.full([64, 32], 0.0, tl.float16)
        v38 = tl.dot(v36, v37, v39)
        v39 = v38
    tl.store(x_12 + tl.arange(0, 64)[:, None] + tl.arange(0, 32)[None, :] * 80, v39, tl.arange(0, 32)[None, :] < n1_12)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 90, 32), options=OPTIONS).kernel
