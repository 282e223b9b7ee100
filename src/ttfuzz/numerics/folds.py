"""Reductions and scans along one axis."""

import numpy as np

from ttfuzz.numerics.allowed import Allowed, Array
from ttfuzz.numerics.dtypes import INT32
from ttfuzz.numerics.sums import Fold, fold_sum


def reduction(axis: int | None, keep_dims: bool) -> Fold:
    return lambda ufunc, values: np.asarray(ufunc.reduce(values, axis, values.dtype, keepdims=keep_dims))


def scan(axis: int, reverse: bool) -> Fold:
    def accumulate(ufunc: np.ufunc, values: Array) -> Array:
        flipped = (axis,) if reverse else ()
        return np.flip(ufunc.accumulate(np.flip(values, flipped), axis, values.dtype), flipped)

    return accumulate


def combine(value: Allowed, ufunc: np.ufunc, fold: Fold) -> Allowed:
    """For floats, `ufunc` is addition, minimum or maximum, and a NaN leaves the result unjudged."""
    if not value.dtype.is_float:
        return Allowed.exactly(value.dtype, fold(ufunc, value.low), fold(np.logical_and, value.known))
    if ufunc is np.add:
        return fold_sum(value, fold)
    known = fold(np.logical_and, value.known & ~np.isnan(value.low))
    return Allowed(value.dtype, fold(ufunc, value.low), fold(ufunc, value.high), known)


def argmax(value: Allowed, axis: int, keep_dims: bool, leftmost: bool) -> Allowed:
    """Judged where one index is certain: it has no rival, or its rivals tie and the leftmost wins."""
    best = np.max(value.low, axis, keepdims=True)
    rivals = value.high >= best
    certain = np.sum(rivals, axis, keepdims=keep_dims) == 1
    if leftmost:
        certain = certain | np.all(~rivals | value.exact, axis, keepdims=keep_dims)
    ordered = np.all(value.known & (value.low == value.low), axis, keepdims=keep_dims)
    return Allowed.exactly(INT32, np.argmax(value.low, axis, keepdims=keep_dims), certain & ordered)


def argmin(value: Allowed, axis: int, keep_dims: bool, leftmost: bool) -> Allowed:
    mirror = np.negative if value.dtype.is_float else np.invert
    return argmax(Allowed(value.dtype, mirror(value.high), mirror(value.low), value.known), axis, keep_dims, leftmost)
