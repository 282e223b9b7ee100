"""AMD: `tl.dot_scaled` ignores the scale of a bf16 or fp16 operand

The scale 128 stands for a factor of 2, which cuda:90 applies. TritonAMDGPUAccelerateMatmul drops it with no
diagnostic.
"""

import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"a": "*bf16", "b": "*fp8e5", "out": "*fp32"}
ATTRS = {"a": {"tt.divisibility": 16, "tt.pointer_range": 32}, "b": {"tt.divisibility": 16, "tt.pointer_range": 32}, "out": {"tt.divisibility": 16, "tt.pointer_range": 32}}


@triton.jit
def kernel(a, b, out):
    r = tl.arange(0, 32)
    at = r[:, None] * 32 + r[None, :]
    doubled = tl.full([32, 1], 128, tl.uint8)
    tl.store(out + at, tl.dot_scaled(tl.load(a + at), doubled, "bf16", tl.load(b + at), None, "e5m2"))
