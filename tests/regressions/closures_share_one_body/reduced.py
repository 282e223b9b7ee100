"""Two `@triton.jit` functions from one factory are compiled as the same function

`call_JitFunction` names a callee by its module, qualified name and argument types, and reuses any function of that
name. Closures from one factory differ only in what they capture, so `triple` runs the body of `double`.
"""

import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"out": "*i32", "n": "i32"}
ATTRS = {"out": {"tt.divisibility": 16}}


def scaler(factor):
    factor = tl.constexpr(factor)

    @triton.jit
    def scale(value):
        return value * factor

    return scale


double, triple = scaler(2), scaler(3)


@triton.jit
def kernel(out, n):
    tl.store(out, double(n))
    tl.store(out + 1, triple(n))
