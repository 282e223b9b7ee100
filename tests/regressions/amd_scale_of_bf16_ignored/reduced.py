import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"a": "*bf16", "b": "*fp8e5", "out": "*fp32"}
ATTRS = {"a": {"tt.divisibility": 16, "tt.pointer_range": 32}, "b": {"tt.divisibility": 16, "tt.pointer_range": 32}, "out": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4}


@triton.jit
def kernel(a, b, out):
    r = tl.arange(0, 32)
    at = r[:, None] * 32 + r[None, :]
    doubled = tl.full([32, 1], 128, tl.uint8)
    tl.store(out + at, tl.dot_scaled(tl.load(a + at), doubled, "bf16", tl.load(b + at), None, "e5m2"))
