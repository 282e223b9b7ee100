import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"x_0": "*i1", "stop_1": "i32", "x_2": "*fp32", "x_3": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, stop_1, x_2, x_3):
    v0 = tl.full([], 0.0, tl.float32)
    v1 = tl.load(x_0)
    i2, v7, v8 = 0, v0, v1
    address0 = x_2
    while (i2 < stop_1) & ((i2 == 0) | v8):
        v5 = tl.load(address0, v8, 0.0)
        v6 = tl.full([], 0, tl.int1)
        v7, v8 = v5, v6
        i2 += 1
        address0 = address0 + 1
    tl.store(x_3, v7)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("hip", "gfx942", 64), options=OPTIONS).kernel
