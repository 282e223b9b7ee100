"""Subtracting an unsigned offset from a pointer moves it forwards

`sub` negates the offset in its own unsigned type, and `add` then zero-extends it. With a `uint8` offset of 3 the
pointer moves by 253, and with a `uint32` one by nearly 2^32.
"""

import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x": "*i32", "back": "*u8", "out": "*i32"}
ATTRS = {"x": {"tt.divisibility": 16}, "back": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@triton.jit
def kernel(x, back, out):
    at = tl.arange(0, 64)
    tl.store(out + at, tl.load(x + 8 + at - tl.load(back + at)))
