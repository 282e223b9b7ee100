"""Float sums whose order is the compiler's choice: reductions, scans, dot products and atomic additions.

A sum is exact when every partial sum is representable, whatever the order. Otherwise each addition
may be off by one unit in the last place of the largest possible partial sum, since tensor cores
truncate.
"""

from collections.abc import Callable

import numpy as np

from ttfuzz.numerics.allowed import Allowed, Array, Terms
from ttfuzz.numerics.dtypes import DType
from ttfuzz.numerics.rounding import FUSIBLE, flushed, round_to, rounded

#: Applies a ufunc along an axis: `np.add.reduce` for a reduction, `np.add.accumulate` for a scan.
Fold = Callable[[np.ufunc, Array], Array]
FP8_ACCUMULATOR_BITS = 13  # Hopper adds fp8 products with less than fp32's precision


def _grain(values: Array) -> Array:
    """The value of each float's lowest set bit; infinite for zero, which anything divides."""
    fraction, exponent = np.frexp(values)
    digits = np.ldexp(fraction, 53).astype(np.int64)
    return np.where(values == 0, np.inf, np.ldexp((digits & -digits).astype(np.float64), exponent - 53))


def _usable(value: Allowed) -> Array:
    return np.asarray(value.known & np.isfinite(value.low))


def _single_terms(value: Allowed) -> Terms:
    low, high = (np.where(_usable(value), end, 0) for end in (value.low, value.high))
    mass = np.maximum(np.abs(low), np.abs(high))
    return Terms(low, high, mass, np.ones(value.shape), np.where(low == high, _grain(low), 0))


def terms_of(value: Allowed) -> Terms:
    return value.terms or _single_terms(value)


def _merge(one: Terms, other: Terms) -> Terms:
    low, high, mass, number = (np.asarray(a + b) for a, b in zip(one[:4], other[:4], strict=True))
    return Terms(low, high, mass, number, np.asarray(np.minimum(one.grain, other.grain)))


def _total(dtype: DType, terms: Terms, known: Array) -> Allowed:
    precision = dtype.precision
    exact = (terms.mass < terms.grain * 2.0**precision) & (terms.grain >= dtype.smallest_normal)
    growth = np.expm1(terms.number * np.log1p(2.0 ** (1 - precision)))
    error = np.where(exact, 0, growth * terms.mass + terms.number * dtype.smallest_normal)
    no_overflow = terms.mass + error <= dtype.max
    result = rounded(dtype, terms.low - error, terms.high + error, known & no_overflow, FUSIBLE)
    return Allowed(dtype, result.low, result.high, result.known, terms)


def add(left: Allowed, right: Allowed) -> Allowed:
    return _total(left.dtype, _merge(terms_of(left), terms_of(right)), _usable(left) & _usable(right))


def fold_sum(value: Allowed, fold: Fold) -> Allowed:
    terms = _single_terms(value)
    low, high, mass, number = (fold(np.add, part) for part in terms[:4])
    folded = Terms(low, high, mass, number, fold(np.minimum, terms.grain))
    return _total(value.dtype, folded, fold(np.logical_and, _usable(value)))


def truncated(value: Allowed, precision: int) -> Allowed:
    """An operand of which a tensor core reads only the leading bits."""
    low = round_to(value.low, value.dtype, np.floor, precision)
    high = round_to(value.high, value.dtype, np.ceil, precision)
    fits = np.asarray(value.known & (low >= value.dtype.min) & (high <= value.dtype.max))
    return Allowed(value.dtype, low, high, fits)


def dot(left: Allowed, right: Allowed, addend: Allowed, precision: int | None = None) -> Allowed:
    """`left @ right + addend` in the addend's type, accumulated with `precision` bits if that is fewer."""

    def outer(combine: np.ufunc, fold: np.ufunc, rows: Array, columns: Array) -> Array:
        return np.asarray(combine(fold.reduce(rows, -1, keepdims=True), fold.reduce(columns, -2, keepdims=True)))

    known = outer(np.logical_and, np.logical_and, _usable(left), _usable(right)) & _usable(addend)
    if not addend.dtype.is_float:
        rows, columns, start = (operand.low.astype(np.int64) for operand in (left, right, addend))
        cannot_overflow = np.abs(rows) @ np.abs(columns) + np.abs(start) <= addend.dtype.max  # some units saturate
        return Allowed.exactly(addend.dtype, rows @ columns + start, known & cannot_overflow)

    a, b = _single_terms(flushed(left)), _single_terms(flushed(right))  # some matrix units read no subnormals
    middle = (a.low / 2 + a.high / 2) @ (b.low / 2 + b.high / 2)
    radius = (a.high / 2 - a.low / 2) @ b.mass + a.mass @ (b.high / 2 - b.low / 2)
    grain = np.nan_to_num(outer(np.multiply, np.minimum, a.grain, b.grain), nan=np.inf, posinf=np.inf)
    number = np.full(middle.shape, left.shape[-1] + 1.0)
    products = Terms(middle - radius, middle + radius, a.mass @ b.mass, number, grain)
    if precision and precision < addend.dtype.precision:
        # One narrow addition errs as much as many wide ones. As terms, that also holds for a later addend that joins.
        factor = 2.0 ** (addend.dtype.precision - precision)
        grain = np.minimum(grain, _single_terms(addend).grain) / factor
        products = products._replace(number=(number + 1) * factor, grain=grain)
    return _total(addend.dtype, _merge(products, terms_of(addend)), known)
