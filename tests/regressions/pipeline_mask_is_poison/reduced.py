"""A pipelined load whose mask comes from a helper with an early `return` gets poison for a mask

The helper is not inlined, so the pipeliner calls it only for trips that the loop makes, and uses poison for the
others. It then masks those trips' copies with `and`, but `false and poison` is poison. LLVM passes that on as the
size of the `cp.async`, which may thus read at addresses that the kernel masks off.
"""

import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"a": "*fp16", "b": "*fp16", "out": "*fp32", "n": "i32"}
ATTRS = {"a": {"tt.divisibility": 16}, "b": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@triton.jit
def visible(rows, k):
    if k == 0:
        return rows > 0
    return rows > 1


@triton.jit
def kernel(a, b, out, n):
    rows, columns = tl.arange(0, 64)[:, None], tl.arange(0, 16)[None, :]
    acc = tl.zeros([64, 16], tl.float32)
    for k in range(4):
        x = tl.load(a + (rows - 1) * 16 + columns, visible(rows, k), 0)
        y = tl.load(b + 256 * k + tl.arange(0, 16)[:, None] * 16 + columns)
        acc = tl.dot(x, y, acc)
    tl.store(out + rows * 16 + columns, acc)
