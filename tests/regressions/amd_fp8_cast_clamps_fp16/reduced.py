"""AMD: a cast to fp8 makes the kernel's fp16 results saturate

A cast to fp8 sets the `FP16_OVFL` mode bit at the kernel's entry and never clears it. The bit also clamps every
fp16 result that overflows, so the unrelated cast to fp16 gives 65504 where it should give infinity.
"""

import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"x": "*fp32", "out": "*fp16", "o8": "*fp8e4nv"}
ATTRS = {"x": {"tt.divisibility": 16, "tt.pointer_range": 32}, "out": {"tt.divisibility": 16, "tt.pointer_range": 32}, "o8": {"tt.divisibility": 16, "tt.pointer_range": 32}}


@triton.jit
def kernel(x, out, o8):
    at = tl.arange(0, 256)
    v = tl.load(x + at)
    tl.store(o8 + at, v.to(tl.float8e4nv))
    tl.store(out + at, (v * 20000).to(tl.float16))
