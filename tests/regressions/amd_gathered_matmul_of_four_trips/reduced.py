import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"a": "*fp16", "b": "*fp16", "tokens": "*i32", "experts": "*i32", "out": "*fp32"}
ATTRS = {"a": {"tt.divisibility": 16, "tt.pointer_range": 32}, "b": {"tt.divisibility": 16, "tt.pointer_range": 32}, "tokens": {"tt.divisibility": 16, "tt.pointer_range": 32}, "experts": {"tt.divisibility": 16, "tt.pointer_range": 32}, "out": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_stages": 3}


@triton.jit
def kernel(a, b, tokens, experts, out):
    rows, k = tl.arange(0, 128), tl.arange(0, 16)
    acc = tl.zeros([128, 16], tl.float32)
    for i in range(4):
        token, expert = tl.load(tokens + 128 * i + rows)[:, None], tl.load(experts + i)
        x = tl.load(a + token * 16 + k, token < 8, 0)
        acc = tl.dot(x, tl.load(b + 256 * expert + k[:, None] * 16 + k), acc)
    tl.store(out + rows[:, None] * 16 + k, acc)
