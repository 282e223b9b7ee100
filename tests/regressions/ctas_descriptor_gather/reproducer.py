import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

SIGNATURE = {"x_0": "*i8", "x_1": "*i32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_ctas": 2, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.full([1, 32], 0, tl.int8)
    v1 = tl.full([32], 0, tl.int32)
    v2 = tl.make_tensor_descriptor(x_0, [32, 32], [32, 1], [1, 32]).gather((v1 & 31), 0)
    v3 = tl.dot(v0, v2, out_dtype=tl.int32)
    tl.store(x_1 + tl.arange(0, 1)[:, None] * 32 + tl.arange(0, 32)[None, :], v3)


source = triton.compiler.ASTSource(
    kernel,
    {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
    {},
    {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
)
output = triton.compile(source, target=GPUTarget("cuda", 100, 32), options=OPTIONS).kernel
