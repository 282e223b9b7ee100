"""Math functions by their usual names, each with the error that GPUs may make in it."""

import math
from collections.abc import Callable
from fractions import Fraction
from functools import partial, reduce
from statistics import NormalDist
from typing import Any

import numpy as np

from ttfuzz.numerics.allowed import Allowed, select
from ttfuzz.numerics.dtypes import BOOL
from ttfuzz.numerics.elementwise import absolute, add, divide, integer, monotone, multiply, periodic
from ttfuzz.numerics.rounding import NEAREST, Policy, approximate, rounded

FLUSHING = Policy(flushes=True)
Meaning = Callable[..., Allowed]


def _real(function: Callable[..., Any], policy: Policy = approximate(8)) -> Meaning:
    return partial(monotone, function, policy)


def _exponential(function: Callable[..., Any], rtol: float = 0) -> Meaning:
    """Every GPU gives 0 for minus infinity, on which each masked softmax relies."""

    def meaning(value: Allowed) -> Allowed:
        result = monotone(function, approximate(4, rtol), value)
        is_masked = Allowed.exactly(BOOL, value.low == -np.inf, value.known)
        return select(is_masked, Allowed.exactly(value.dtype, 0), result)

    return meaning


def _at_points(function: Callable[..., float], policy: Policy = approximate(16)) -> Meaning:
    """Takes a function that is not monotone, which is judged for exact operands. It may raise where it is undefined."""

    def defined(*numbers: float) -> float:
        try:
            return float(function(*numbers))
        except (ValueError, ArithmeticError):
            return math.nan

    def meaning(*operands: Allowed) -> Allowed:
        values = np.asarray(np.vectorize(defined, otypes=[np.float64])(*(each.low for each in operands)))
        is_ordinary = reduce(np.logical_and, (each.exact & np.isfinite(each.low) for each in operands))
        return rounded(operands[0].dtype, values, values, np.asarray(is_ordinary & np.isfinite(values)), policy)

    return meaning


def _within(limit: float, function: Callable[..., float]) -> Callable[..., float]:
    return lambda *numbers: function(*numbers) if max(map(abs, numbers)) <= limit else math.nan


def _off_zero(function: Callable[..., float]) -> Callable[..., float]:
    """Takes a function to which the sign of a zero matters."""
    return lambda *numbers: function(*numbers) if all(numbers) else math.nan


def _on_integers(function: Callable[..., int]) -> Meaning:
    """The function gets the width, and then the operands as Python's integers."""

    def meaning(*operands: Allowed) -> Allowed:
        bits = operands[0].dtype.bits
        return integer(np.vectorize(lambda *each: function(bits, *map(int, each)) % 2**bits, "Q"), *operands)

    return meaning


def _of_bits(function: Callable[[str], int]) -> Meaning:
    """The function gets the binary digits."""
    return _on_integers(lambda bits, value: function(f"{value % 2**bits:0{bits}b}"))


def _permuted_bytes(bits: int, low: int, high: int, selectors: int) -> int:
    both = high % 2**32 << 32 | low % 2**32
    return sum((both >> 8 * (selectors >> 4 * at & 7) & 255) << 8 * at for at in range(4))


def _quantile(probability: float) -> float:
    return NormalDist().inv_cdf(probability)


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
    "rcp": lambda x: divide(Allowed.exactly(x.dtype, np.ones(x.shape)), x, _EITHER_WAY),
    "fma": _at_points(lambda a, b, c: float(Fraction(a) * Fraction(b) + Fraction(c)), _EITHER_WAY),
}
_NEAR_ZEROS = approximate(16, atol=2**-20)  # for a function whose error is absolute near its zeros
INTEGER_FUNCTIONS: dict[str, Meaning] = {
    "popc": _of_bits(lambda digits: digits.count("1")),
    "clz": _of_bits(lambda digits: len(digits) - len(digits.lstrip("0"))),
    "ffs": _of_bits(lambda digits: digits[::-1].find("1") + 1),
    "brev": _of_bits(lambda digits: int(digits[::-1], 2)),
    "abs": lambda value: absolute(value).judged_only(value.low != value.dtype.min),
    "mulhi": _on_integers(lambda bits, a, b: a * b >> bits),
    "hadd": _on_integers(lambda bits, a, b: a + b >> 1),
    "rhadd": _on_integers(lambda bits, a, b: a + b + 1 >> 1),
    "sad": _on_integers(lambda bits, a, b, addend: abs(a - b) + addend),
    "byte_perm": _on_integers(_permuted_bytes),
}
FUNCTIONS: dict[str, Meaning] = {
    "fma": lambda left, right, addend: add(multiply(left, right), addend.without_terms()),
    "sin": partial(periodic, np.sin),
    "cos": partial(periodic, np.cos),
    "sqrt": _real(np.sqrt, approximate(3)),
    "sqrt_rn": _real(np.sqrt, FLUSHING),
    "rsqrt": _real(lambda x: 1 / np.sqrt(x), approximate(4)),
    "exp": _exponential(np.exp, rtol=2**-16),  # `exp2(x * log2(e))` scales the product's error by x
    "exp2": _exponential(np.exp2),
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
    "fast_expf": _exponential(np.exp, rtol=2**-16),
    "fast_logf": _real(np.log, approximate(4, atol=2**-20)),
    "fast_log2f": _real(np.log2, approximate(4, atol=2**-20)),
    "fast_log10f": _real(np.log10, approximate(4, atol=2**-20)),
    "fast_exp10f": _real(lambda x: 10.0**x, approximate(4, rtol=2**-16)),
    "fast_dividef": partial(divide, policy=approximate(3)),
    **{f"fast_{each.__name__}f": _at_points(_within(math.pi, each), _NEAR_ZEROS) for each in (math.sin, math.cos)},
    "abs": absolute,
    "rsqrt_rn": _real(lambda x: 1 / np.sqrt(x), _EITHER_WAY),
    "normcdf": _at_points(_within(8, lambda x: math.erfc(-x / math.sqrt(2)) / 2), approximate(128)),
    "normcdfinv": _at_points(_quantile, _NEAR_ZEROS),
    "erfinv": _at_points(_within(0.99, lambda x: _quantile((1 + x) / 2) / math.sqrt(2)), approximate(64, atol=2**-20)),
    "erfcinv": _at_points(lambda x: -_quantile(x / 2) / math.sqrt(2), _NEAR_ZEROS),
    "erfcx": _at_points(_within(4, lambda x: math.exp(x * x) * math.erfc(x)), approximate(64)),
    "cyl_bessel_i0": _at_points(_within(16, lambda x: float(np.i0(x))), approximate(64)),
    "tan": _at_points(_within(2**10, math.tan)),
    "sinpi": _at_points(_within(4, lambda x: math.sin(math.pi * x)), approximate(16, atol=2**-18)),
    "cospi": _at_points(_within(4, lambda x: math.cos(math.pi * x)), approximate(16, atol=2**-18)),
    "atan2": _at_points(_off_zero(math.atan2)),
    "copysign": _at_points(_off_zero(math.copysign), FLUSHING),
    "pow": _at_points(math.pow, approximate(64)),
    "tgamma": _at_points(_within(30, math.gamma), approximate(64)),
    "lgamma": _at_points(math.lgamma, approximate(64, atol=2**-16)),
    "rcbrt": _at_points(lambda x: 1 / math.cbrt(x)),
    **dict.fromkeys(("norm3d", "norm4d"), _at_points(math.hypot)),
    **dict.fromkeys(
        ("rhypot", "rnorm3d", "rnorm4d"), _at_points(_within(2.0**100, lambda *each: 1 / math.hypot(*each)))
    ),
    **dict.fromkeys(("ldexp", "scalbn"), _at_points(lambda x, power: math.ldexp(x, int(power)), FLUSHING)),
    "fmod": _at_points(math.fmod, FLUSHING),
    "remainder": _at_points(math.remainder, FLUSHING),
    "logb": _at_points(_off_zero(lambda x: math.frexp(x)[1] - 1), FLUSHING),
    **{f"{name}_{way}": each for name, each in _DIRECTED.items() for way in ("rz", "rd", "ru")},
    **{f"{name}_rn": each for name, each in _DIRECTED.items() if name != "sqrt"},
}
