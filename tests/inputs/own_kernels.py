"""Small kernels of our own, as a user's library would have them."""

LIBRARY = """import triton
import triton.language as tl

import helpers


@triton.jit
def scale(x):
    return x * 2


@triton.autotune([triton.Config({"BLOCK": 2**n}) for n in range(4, 10)], key=["n"])
@triton.jit
def double(x, y, n, BLOCK: tl.constexpr):
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    value = tl.load(x + at, at < n)
    tl.store(y + at, helpers.scale(scale(value)), at < n)


@triton.jit
def careless(x, BLOCK: tl.constexpr):
    tl.store(x + tl.arange(0, BLOCK), 1.0)


def doubled(x):
    y = x.new_empty(x.shape)
    double[lambda meta: (triton.cdiv(x.numel(), meta["BLOCK"]),)](x, y, x.numel())
    return y
"""
HELPERS = "import triton\n\n\n@triton.jit\ndef scale(x):\n    return x + 1\n"
ROWS = """import triton
import triton.language as tl


@triton.jit
def kernel(x, y, n, ROWS: tl.constexpr, BLOCK: tl.constexpr):
    rows = tl.program_id(0) * ROWS + tl.arange(0, ROWS)
    total = tl.zeros((ROWS, BLOCK), tl.float32)
    for start in range(0, n, BLOCK):
        at = start + tl.arange(0, BLOCK)
        value = tl.load(x + rows[:, None] * n + at[None, :], at[None, :] < n, other=0.0)
        square = value * value
        total += square
    tl.store(y + rows, tl.sum(total, 1))


TARGET = 'cuda:90'
SIGNATURE = {'x': '*fp32', 'y': '*fp32', 'n': 'i32', 'ROWS': 'constexpr', 'BLOCK': 'constexpr'}
CONSTEXPRS = {'ROWS': 16, 'BLOCK': 16}
ATTRS = {'x': {'tt.divisibility': 16}, 'n': {'tt.divisibility': 16}}
"""
