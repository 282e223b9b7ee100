"""What libdevice's functions mean. Those that are not here are compiled, and their results left unjudged."""

import re
from collections.abc import Callable, Sequence
from functools import cache, partial

import numpy as np

from ttfuzz.numerics import casts
from ttfuzz.numerics.allowed import Allowed, Array
from ttfuzz.numerics.dtypes import BOOL, DTYPES, DType
from ttfuzz.numerics.functions import FUNCTIONS, INTEGER_FUNCTIONS, Meaning
from ttfuzz.numerics.rounding import approximate, flushed, rounded

_PREDICATES = {"isnan": np.isnan, "isinf": np.isinf, "finitef": np.isfinite, "isfinited": np.isfinite}
_DIRECTIONS = {"rn": np.rint, "rz": np.trunc, "rd": np.floor, "ru": np.ceil}
_WITH_AN_EXPONENT = ("ldexp", "scalbn")
#: The vendors' names for what Triton calls otherwise.
_SYNONYMS = {
    **{"fabs": "abs", "llabs": "abs", "iabs": "abs", "popcount": "popc", "isfinite": "finitef", "i0": "cyl_bessel_i0"},
    **{"mul64hi": "mulhi", "fast_fdividef": "fast_dividef", "pown": "pow", "powi": "pow", "signbitd": "signbit"},
    **{f"{name}ll": name for name in ("clz", "popc", "brev", "ffs")},
    **{f"{name}d": name for name in ("isnan", "isinf")},
}
_UNSIGNED = re.compile(r"u(mulhi|mul64hi|mul24|r?hadd|sad)")


def _flushing(function: Meaning, *operands: Allowed) -> Allowed:
    """NVIDIA's are built to flush subnormals."""
    return flushed(function(*(flushed(each) if each.dtype.is_float else each for each in operands)))


def _to_integer(direction: Callable[[Array], Array], dtype: DType, is_unsigned: bool, value: Allowed) -> Allowed:
    low, high = direction(flushed(value).low), direction(flushed(value).high)
    known = value.known & (low == high) & (np.abs(low) < 2.0 ** (dtype.bits - 1)) & ((low >= 0) | (not is_unsigned))
    return Allowed.exactly(dtype, np.where(known, low, 0), known)


def _to_float(dtype: DType, value: Allowed) -> Allowed:
    return rounded(dtype, value.low.astype(float), value.high.astype(float), value.known, approximate(1))


def _test(function: str, dtype: DType, value: Allowed) -> Allowed:
    return casts.cast(Allowed.exactly(BOOL, _PREDICATES[function](value.low), value.known), dtype)


def _as_unsigned(meaning: Meaning, dtype: DType, *operands: Allowed) -> Allowed:
    result = meaning(*(casts.cast(each, DTYPES[f"u{each.dtype.bits}"]) for each in operands))
    return casts.cast(result, dtype)


@cache
def meaning_of(function: str, operands: Sequence[str], result: str) -> Meaning | None:
    dtype, first = DTYPES[result], DTYPES[operands[0]] if operands else BOOL
    if function in _PREDICATES:
        return partial(_test, function, dtype)
    if form := re.fullmatch(r"(?:float|double)2(u?)(?:int|ll)_(r.)|llrint", function):
        return partial(_to_integer, _DIRECTIONS[form[2] or "rn"], dtype, bool(form[1]))
    if re.fullmatch(r"\w+2(float|double)_r.", function):
        return partial(_to_float, dtype)
    if re.fullmatch(r"\w+_as_\w+", function):
        return partial(casts.bitcast, dtype=dtype)
    if first.is_int and (on_integers := INTEGER_FUNCTIONS.get(function)):
        return lambda *values: casts.cast(on_integers(*values), dtype)
    if function not in FUNCTIONS or not dtype.is_float:
        return None
    is_usual = set(operands) == {result} or (function in (*_WITH_AN_EXPONENT, "pow") and first == dtype)
    return partial(_flushing, FUNCTIONS[function]) if is_usual else None


@cache
def meaning_of_symbol(symbol: str, operands: Sequence[DType], result: DType) -> Meaning | None:
    """Takes a function as the IR names it. Integers have no sign there, so the name must tell."""
    name = re.sub(r"^__(nv|ocml|ockl|triton_hip)_|_[fu]\d\d$", "", symbol)
    name = re.sub(r"^[fd](?=(add|sub|mul|div|sqrt|rcp|rsqrt)_r.$)|(?<=^fma)f", "", name)
    is_unsigned = bool(_UNSIGNED.fullmatch(name) or re.match(r"u(int|ll)2", name))
    name = name[1:] if _UNSIGNED.fullmatch(name) else name
    for each in (name, name.removesuffix("f")):
        if meaning := meaning_of(_SYNONYMS.get(each, each), tuple(dtype.name for dtype in operands), result.name):
            return partial(_as_unsigned, meaning, result) if is_unsigned else meaning
    return None
