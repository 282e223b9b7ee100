"""What libdevice's functions mean. Those that are not here are compiled, and their results left unjudged."""

import re
from collections.abc import Callable, Sequence
from functools import cache, partial

import numpy as np

from ttfuzz.numerics.allowed import Allowed, Array
from ttfuzz.numerics.dtypes import BOOL, DTYPES, DType
from ttfuzz.numerics.functions import BIT_FUNCTIONS, FUNCTIONS, Meaning
from ttfuzz.numerics.rounding import approximate, flushed, rounded

_PREDICATES = {"isnan": np.isnan, "isinf": np.isinf, "finitef": np.isfinite, "isfinited": np.isfinite}
_DIRECTIONS = {"rn": np.rint, "rz": np.trunc, "rd": np.floor, "ru": np.ceil}


def _flushing(function: Meaning, *operands: Allowed) -> Allowed:
    """NVIDIA's are built to flush subnormals."""
    return flushed(function(*map(flushed, operands)))


def _to_integer(direction: Callable[[Array], Array], dtype: DType, is_unsigned: bool, value: Allowed) -> Allowed:
    low, high = direction(flushed(value).low), direction(flushed(value).high)
    known = value.known & (low == high) & (np.abs(low) < 2.0 ** (dtype.bits - 1)) & ((low >= 0) | (not is_unsigned))
    return Allowed.exactly(dtype, np.where(known, low, 0), known)


def _to_float(dtype: DType, value: Allowed) -> Allowed:
    return rounded(dtype, value.low.astype(float), value.high.astype(float), value.known, approximate(1))


@cache
def meaning_of(function: str, operands: Sequence[str], result: str) -> Meaning | None:
    if function in _PREDICATES and result == "i1":
        return lambda value: Allowed.exactly(BOOL, _PREDICATES[function](value.low), value.known)
    if form := re.fullmatch(r"(?:float|double)2(u?)(?:int|ll)_(r.)", function):
        return partial(_to_integer, _DIRECTIONS[form[2]], DTYPES[result], bool(form[1]))
    if re.fullmatch(r"\w+2(float|double)_r.", function):
        return partial(_to_float, DTYPES[result])
    if function not in FUNCTIONS or set(operands) != {result}:
        return None
    if function in BIT_FUNCTIONS:
        return FUNCTIONS[function] if result == "i32" else None
    return partial(_flushing, FUNCTIONS[function]) if DTYPES[result].is_float else None
