"""`tl.dot` with `input_precision="bf16x3"` and K = 8 gives twice the product

K = 8 is allowed for fp32 operands. They are then split into bf16 parts, whose MMA instruction has K = 16.
"""

import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"a": "*fp32", "b": "*fp32", "out": "*fp32"}
ATTRS = {"a": {"tt.divisibility": 16}, "b": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@triton.jit
def kernel(a, b, out):
    rows, k = tl.arange(0, 16), tl.arange(0, 8)
    x = tl.load(a + rows[:, None] * 8 + k)
    y = tl.load(b + k[:, None] * 16 + rows)
    tl.store(out + rows[:, None] * 16 + rows, tl.dot(x, y, input_precision="bf16x3"))
