import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x": "*i32", "y": "*i32", "counts": "*i32", "out": "*i32", "n": "i32"}
ATTRS = {"x": {"tt.divisibility": 16}, "y": {"tt.divisibility": 16}, "counts": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4}


@triton.jit
def kernel(x, y, counts, out, n):
    i = tl.arange(0, 128)
    total = tl.zeros([128], tl.int32)
    for trip in tl.range(n, num_stages=3):
        if trip == 0:
            start = tl.load(y)
        else:
            start = tl.atomic_add(counts, 1) * 0 + trip
        total += tl.load(x + start * 128 + i)
    tl.store(out + i, total)
