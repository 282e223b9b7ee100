import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"x": "*fp32", "out": "*fp32", "n": "i32"}
ATTRS = {"x": {"tt.divisibility": 16, "tt.pointer_range": 32}, "out": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4}


@triton.jit
def kernel(x, out, n):
    i = tl.arange(0, 1024)
    p = x + i
    if n > 1:
        tl.store(p, 100.0)
        tl.debug_barrier()
    acc = tl.zeros([1024], tl.float32)
    for k in tl.range(n, num_stages=2):
        acc += tl.load(p)
        p += 1024
    tl.store(out + i, acc)
