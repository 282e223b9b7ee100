"""Seeded contents for buffers. Most styles keep sums and products exact."""

from collections.abc import Callable

import numpy as np

from ttfuzz.numerics.allowed import Array
from ttfuzz.numerics.dtypes import DType
from ttfuzz.numerics.rounding import round_to


def _small(bits: Array, dtype: DType) -> Array:
    return (bits % 9).astype(np.int64) - 4 * dtype.is_signed


def _positive(bits: Array, dtype: DType) -> Array:
    return (bits % 8).astype(np.int64) + 1


def _fine(bits: Array, dtype: DType) -> Array:
    steps = (bits % 128).astype(np.int64) - 64 * dtype.is_signed
    return steps / 16 if dtype.is_float else steps


def _dense(bits: Array, dtype: DType) -> Array:
    """Uses every bit of an integer, or of a float's significand."""
    return bits.view(np.int64) / 2.0**60 if dtype.is_float else bits


def _special(bits: Array, dtype: DType) -> Array:
    if dtype.is_float:
        specials = np.array([0.0, -0.0, dtype.max, dtype.min, dtype.smallest_normal, dtype.smallest_normal / 2])
        specials = specials if dtype.is_fp8 else np.append(specials, [np.inf, -np.inf, np.nan])
    else:
        specials = np.array([0, dtype.min, dtype.max, dtype.max - 1], dtype.storage)
    ordinary = _small(bits, dtype).astype(specials.dtype)
    return np.where(bits >> 58 == 0, specials[(bits >> 8) % len(specials)], ordinary)


def _nans(bits: Array, dtype: DType) -> Array:
    """Has NaNs in fp8 too, where `special` has none. The one fp8 type without a NaN gets none."""
    has_nan = dtype.is_float and dtype.name != "fp8e4b15"
    return np.where(bits >> 59 == 1, np.nan, _special(bits, dtype)) if has_nan else _special(bits, dtype)


_STYLES: dict[str, Callable[[Array, DType], Array]] = {
    "small": _small,
    "positive": _positive,
    "fine": _fine,
    "dense": _dense,
    "special": _special,
    "nans": _nans,
    "exponents": lambda bits, dtype: bits % 5 + 125,  # powers of two near 1, for `dot_scaled`
    "binary": lambda bits, dtype: bits % 2,
    "zeros": lambda bits, dtype: bits & 0,
}
INPUT_STYLES = (
    *("small", "small", "small", "small", "positive", "positive", "fine", "fine", "dense") * 2,
    "special",
    "nans",
)
#: Unlike most results, so that a missing store shows.
OUTPUT_STYLES = ("dense",)


def sample_data(dtype: DType, size: int, style: str, seed: tuple[int, int]) -> Array:
    bits = np.random.PCG64(seed).random_raw(size)  # NumPy keeps only raw streams stable
    if dtype.is_bool:
        return bits & 1 == 1
    values = _STYLES[style](bits, dtype)
    if dtype.is_float:
        in_range = np.where(np.isinf(values), values, np.clip(values.astype(float), dtype.min, dtype.max))
        values = round_to(in_range, dtype)
    return dtype.encode(values)
