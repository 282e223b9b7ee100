"""Number formats, and float arithmetic with one rounding."""

from collections.abc import Callable
from typing import Any

import ml_dtypes
import numpy as np

from ttfuzz.numerics.allowed import Array

#: By their names in PTX. AMD's fp8 types before gfx950 have no negative zero.
FORMATS: dict[str, np.dtype[Any]] = {
    name: np.dtype(dtype)
    for name, dtype in {
        **{f"{kind}{8 * size}": f"{code}{size}" for kind, code in ("bu", "uu", "si") for size in (1, 2, 4, 8)},
        **{"f16": "f2", "bf16": ml_dtypes.bfloat16, "tf32": "f4", "f32": "f4", "f64": "f8", "pred": bool},
        **{"e4m3": ml_dtypes.float8_e4m3fn, "e5m2": ml_dtypes.float8_e5m2, "e2m1": ml_dtypes.float4_e2m1fn},
        **{"e4m3fnuz": ml_dtypes.float8_e4m3fnuz, "e5m2fnuz": ml_dtypes.float8_e5m2fnuz},
        **{"ue8m0": ml_dtypes.float8_e8m0fnu, "ue4m3": ml_dtypes.float8_e4m3fn},
    }.items()
}
_TF32_BITS = np.uint32(0xFFFFE000)
_SPLITTER = 2.0**27 + 1


def round_half_away(values: Array) -> Array:
    whole = np.trunc(values)
    return np.where(np.abs(values - whole) >= 0.5, whole + np.sign(values), whole)


DIRECTIONS: dict[str, Callable[[Array], Array]] = {
    "rn": np.rint,
    "rna": round_half_away,
    "rz": np.trunc,
    "rm": np.floor,
    "rp": np.ceil,
}


def is_float(dtype: np.dtype[Any]) -> bool:
    return dtype.kind not in "iubO"


def wide(values: Array) -> Array:
    return values.astype(np.float64, copy=False)


def numbers(rows: Array, format: str) -> Array:
    """Decodes bytes along the last axis as a matrix unit reads them, which ignores the low bits of a tf32."""
    rows = np.ascontiguousarray(rows)
    if format == "tf32":
        rows = rows.view(np.uint32) & _TF32_BITS
    elif format == "e2m1":
        rows = np.stack([rows & 15, rows >> 4], -1).reshape(*rows.shape[:-1], -1)
    return wide(rows.view(FORMATS[format]))


def flushed(values: Array) -> Array:
    is_tiny = np.abs(exact := wide(values)) < float(ml_dtypes.finfo(values.dtype).smallest_normal)
    return np.where(is_tiny, np.copysign(0, exact), exact).astype(values.dtype)


def narrowed(values: Array, dtype: np.dtype[Any], direction: str = "rn", digits: int = 0) -> Array:
    """Rounds once. `digits` is for a format with fewer of them than its storage has."""
    # ml_dtypes converts by way of float32, which would round a float64 twice.
    if direction == "rn" and not digits and ((dtype.kind == "f" and dtype.itemsize > 1) or values.itemsize <= 4):
        return (values.astype(np.float32) if values.itemsize < 4 else values).astype(dtype)
    exact, info = wide(values), ml_dtypes.finfo(dtype)
    step = np.ldexp(1.0, np.maximum(np.frexp(exact)[1], info.minexp + 1) - (digits or info.nmant + 1))
    result, most = DIRECTIONS[direction](exact / step) * step, float(info.max)
    low, high = -most if direction in ("rz", "rp") else -np.inf, most if direction in ("rz", "rm") else np.inf
    return np.where(np.isfinite(exact), np.clip(result, low, high), exact).astype(dtype)


def saturated(values: Array, dtype: np.dtype[Any]) -> Array:
    """Clamps floats to the finite range of another type. A NaN stays."""
    most = float(ml_dtypes.finfo(dtype).max)
    return np.clip(wide(values), -most, most)


def to_integer(values: Array, dtype: np.dtype[Any]) -> Array:
    """Truncates and saturates, as GPUs do. A NaN becomes 0."""
    exact, info = np.nan_to_num(wide(values)), np.iinfo(dtype)
    return np.where(exact >= info.max, dtype.type(info.max), np.clip(exact, info.min, info.max).astype(dtype))


def _sum_and_error(left: Array, right: Array) -> tuple[Array, Array]:
    total = left + right
    right_part = total - left
    return total, (left - (total - right_part)) + (right - right_part)


def _sum_rounded_to_odd(left: Array, right: Array) -> Array:
    """A later rounding to fewer digits then gives what one rounding of the exact sum would."""
    total, error = _sum_and_error(left, right)
    is_wrong = (np.abs(error) > 0) & (total.view(np.uint64) & 1 == 0)
    return np.where(is_wrong, np.nextafter(total, np.copysign(np.inf, error)), total)


def _halves(values: Array) -> tuple[Array, Array]:
    high = (scaled := values * _SPLITTER) - (scaled - values)
    return high, values - high


def _fma_of_doubles(a: Array, b: Array, c: Array, direction: str) -> Array:
    """Boldo and Melquiond's emulation, on Dekker's exact product."""
    (a_high, a_low), (b_high, b_low), product = _halves(a), _halves(b), a * b
    product_error = ((a_high * b_high - product) + a_high * b_low + a_low * b_high) + a_low * b_low
    total, total_error = _sum_and_error(c, product)
    result, error = _sum_and_error(total, _sum_rounded_to_odd(total_error, product_error))
    if direction != "rn":
        toward = -np.sign(result) if direction == "rz" else 1.0 if direction == "rp" else -1.0
        result = np.where(error * toward > 0, np.nextafter(result, toward * np.inf), result)
    near_the_limits = (a.astype(np.longdouble) * b + c).astype(np.float64)
    is_in_range = np.isfinite(result) & (np.abs(result) > 2.0**-960)
    return np.where(is_in_range, result, np.where(result == 0, total, near_the_limits))


def fma(a: Array, b: Array, c: Array, direction: str = "rn") -> Array:
    if a.itemsize == 8:
        return _fma_of_doubles(a, b, c, direction)
    return narrowed(_sum_rounded_to_odd(wide(a) * wide(b), wide(c)), a.dtype, direction)


def add(a: Array, b: Array, direction: str = "rn") -> Array:
    return a + b if direction == "rn" else fma(a, np.ones(1, a.dtype), b, direction)


def multiply(a: Array, b: Array, direction: str = "rn") -> Array:
    return a * b if direction == "rn" else fma(a, b, np.full(1, -0.0, a.dtype), direction)


def exactly(function: Callable[..., Array]) -> Callable[..., Array]:
    """Computes in float64 and rounds. It stands for approximate instructions too, whose error is allowed for."""
    return lambda *values: narrowed(function(*map(wide, values)), values[0].dtype)


def _ordered(pick: np.ufunc, combine_bits: np.ufunc) -> Callable[[Array, Array], Array]:
    """GPUs take -0 to be less than +0, and NumPy does not."""

    def extreme(a: Array, b: Array) -> Array:
        return np.where(a == b, combine_bits(a.view(np.uint64), b.view(np.uint64)).view(np.float64), pick(a, b))

    return exactly(extreme)


minimum, maximum = _ordered(np.minimum, np.bitwise_or), _ordered(np.maximum, np.bitwise_and)
#: These ignore a NaN.
least_number, greatest_number = _ordered(np.fmin, np.bitwise_or), _ordered(np.fmax, np.bitwise_and)
