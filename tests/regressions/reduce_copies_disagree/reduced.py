import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x": "*fp32", "out": "*fp32"}
ATTRS = {"x": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@triton.jit
def merge(mean_a, spread_a, count_a, mean_b, spread_b, count_b):
    count = count_a + count_b
    share = tl.where(count == 0.0, 0.0, count_b / count)
    gap = mean_b - mean_a
    return mean_a + gap * share, spread_a + spread_b + gap * gap * count_a * share, count


@triton.jit
def kernel(x, out):
    columns = tl.arange(0, 32)[None, :]
    at = tl.arange(0, 4)[:, None] * 32 + columns
    is_live = tl.broadcast_to(columns < 25, 4, 32)
    values = tl.where(at == 9, 1.5e19, tl.load(x + at, mask=is_live, other=0.0))
    _, spread, _ = tl.reduce((values, tl.zeros_like(values), is_live.to(tl.float32)), 1, merge)
    tl.store(out + at, tl.broadcast_to(spread[:, None], 4, 32))
