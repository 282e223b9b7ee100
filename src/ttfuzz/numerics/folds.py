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


def in_any_order(first: Allowed, *others: Allowed, rounds: bool) -> Allowed:
    """Takes a fold's results in some orders. If it `rounds`, another order may err as far again on either side."""
    known = np.all([first.known, *(each.known & ~first.conflicts(each) for each in others)], 0)
    if not (rounds and first.dtype.is_float):
        return first.judged_only(known)
    low, high = np.min([each.low for each in (first, *others)], 0), np.max([each.high for each in (first, *others)], 0)
    room = np.where(low < high, high - low, 0)
    low, high = np.asarray(low - room), np.asarray(high + room)
    is_in_range = (room == 0) | ((low >= first.dtype.min) & (high <= first.dtype.max))
    return Allowed(first.dtype, low, high, np.asarray(known & is_in_range))


def either(value: Allowed, fold: Fold) -> Allowed:
    """A reduction whose combiner returns one of its operands: any element may come out."""
    low, high = fold(np.minimum, value.low), fold(np.maximum, value.high)
    return Allowed(value.dtype, low, high, np.asarray(fold(np.logical_and, value.known) & (low == high)))


def sort(value: Allowed, *, descending: bool) -> Allowed:
    """Along the last axis. The k-th element lies between the k-th lower and the k-th upper bound."""
    known = np.all(value.known & (value.low == value.low), -1, keepdims=True)
    low, high = (np.sort(end)[..., :: -1 if descending else 1] for end in (value.low, value.high))
    if value.dtype.is_float:
        known = known & ((low == high) | (np.isfinite(low) & np.isfinite(high)))
    return Allowed(value.dtype, low, high, np.broadcast_to(known, value.shape))


def recurrence(factors: Allowed, addends: Allowed, axis: int, reverse: bool) -> Allowed:
    """For integers: each element is the one before it times its factor, plus its addend."""
    factor, totals = (np.moveaxis(each.low, axis, 0)[:: -1 if reverse else 1] for each in (factors, addends))
    totals = totals.copy()
    for at in range(1, len(totals)):
        totals[at : at + 1] += totals[at - 1 : at] * factor[at : at + 1]
    known = scan(axis, reverse)(np.logical_and, np.asarray(factors.known & addends.known))
    return Allowed.exactly(addends.dtype, np.moveaxis(totals[:: -1 if reverse else 1], 0, axis), known)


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
