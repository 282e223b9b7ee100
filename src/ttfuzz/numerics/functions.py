"""Math functions by their usual names, each with the error that GPUs may make in it."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from ttfuzz.numerics.allowed import Allowed
from ttfuzz.numerics.elementwise import absolute, add, divide, integer, monotone, multiply, periodic
from ttfuzz.numerics.rounding import NEAREST, Policy, approximate

FLUSHING = Policy(flushes=True)
Meaning = Callable[..., Allowed]


def _real(function: Callable[..., Any], policy: Policy = approximate(8)) -> Meaning:
    return partial(monotone, function, policy)


def _of_bits(function: Callable[[int], int]) -> Meaning:
    return partial(integer, np.vectorize(lambda value: function(int(value) % 2**32), otypes=[np.int64]))


def clamp(value: Allowed, lower: Allowed, upper: Allowed, *, propagates_nan: bool) -> Allowed:
    is_ordered = (lower.low <= upper.high) & ((value.low == value.low) | propagates_nan)
    return monotone(np.clip, NEAREST, value, lower, upper).judged_only(is_ordered)


_EITHER_WAY = approximate(1)
_DIRECTED: dict[str, Meaning] = {
    "add": _real(np.add, _EITHER_WAY),
    "sub": _real(np.subtract, _EITHER_WAY),
    "mul": _real(np.multiply, _EITHER_WAY),
    "div": partial(divide, policy=_EITHER_WAY),
    "sqrt": _real(np.sqrt, _EITHER_WAY),
}
#: Of 32 bits.
BIT_FUNCTIONS: dict[str, Meaning] = {
    "popc": _of_bits(int.bit_count),
    "clz": _of_bits(lambda bits: 32 - bits.bit_length()),
    "ffs": _of_bits(lambda bits: (bits & -bits).bit_length()),
    "brev": _of_bits(lambda bits: int(f"{bits:032b}"[::-1], 2)),
}
FUNCTIONS: dict[str, Meaning] = {
    "fma": lambda left, right, addend: add(multiply(left, right), addend.without_terms()),
    "sin": partial(periodic, np.sin),
    "cos": partial(periodic, np.cos),
    "sqrt": _real(np.sqrt, approximate(3)),
    "sqrt_rn": _real(np.sqrt, FLUSHING),
    "rsqrt": _real(lambda x: 1 / np.sqrt(x), approximate(4)),
    "exp": _real(np.exp, approximate(4, rtol=2**-16)),  # `exp2(x * log2(e))` scales the product's error by x
    "exp2": _real(np.exp2, approximate(4)),
    "sigmoid": _real(lambda x: 1 / (1 + np.exp(-x)), approximate(8, rtol=2**-16, atol=2**-100)),
    "log": _real(np.log, approximate(4, atol=2**-20)),
    "log2": _real(np.log2, approximate(4, atol=2**-20)),
    "erf": _real(np.vectorize(math.erf, otypes=[np.float64]), approximate(16)),
    "erfc": _real(np.vectorize(math.erfc, otypes=[np.float64]), approximate(32)),
    "floor": _real(np.floor, FLUSHING),
    "ceil": _real(np.ceil, FLUSHING),
    "rint": _real(np.rint, FLUSHING),
    "trunc": _real(np.trunc, FLUSHING),
    "tanh": _real(np.tanh),
    "atan": _real(np.arctan),
    "asinh": _real(np.arcsinh),
    "sinh": _real(np.sinh),
    "expm1": _real(np.expm1),
    "cbrt": _real(np.cbrt),
    "hypot": lambda *sides: monotone(np.hypot, approximate(8), *map(absolute, sides)),
    "exp10": _real(lambda x: 10.0**x, approximate(16)),
    "log10": _real(np.log10, approximate(16, atol=2**-20)),
    "log1p": _real(np.log1p, approximate(16)),
    "asin": _real(np.arcsin, approximate(16)),
    "acos": _real(np.arccos, approximate(16)),
    "acosh": _real(np.arccosh, approximate(16)),
    "atanh": _real(np.arctanh, approximate(16)),
    "cosh": lambda x: monotone(np.cosh, approximate(16), absolute(x)),
    "nearbyint": _real(np.rint, FLUSHING),
    "round": _real(lambda x: np.where(abs(x - np.trunc(x)) == 0.5, np.trunc(x) + np.sign(x), np.rint(x)), FLUSHING),
    "fdim": _real(lambda x, y: np.maximum(x - y, 0), _EITHER_WAY),
    "saturatef": _real(lambda x: np.clip(x, 0, 1), _EITHER_WAY),
    "fast_expf": _real(np.exp, approximate(4, rtol=2**-16)),
    "fast_logf": _real(np.log, approximate(4, atol=2**-20)),
    **{f"{name}_{way}": each for name, each in _DIRECTED.items() for way in ("rz", "rd", "ru")},
    **{f"{name}_rn": each for name, each in _DIRECTED.items() if name != "sqrt"},
    **BIT_FUNCTIONS,
}
