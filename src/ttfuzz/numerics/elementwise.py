"""Elementwise arithmetic and comparisons on allowed values."""

import itertools
from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np

from ttfuzz.numerics import sums
from ttfuzz.numerics.allowed import Allowed, Array
from ttfuzz.numerics.dtypes import BOOL, FLOAT32, FLOAT64
from ttfuzz.numerics.rounding import FUSIBLE, NEAREST, Policy, approximate, flushed, round_to, rounded

Function = Callable[..., Any]


def _all_known(*operands: Allowed) -> Array:
    return np.asarray(reduce(np.logical_and, (operand.known for operand in operands)))


def integer(function: Function, *operands: Allowed) -> Allowed:
    """Takes integers and booleans, where NumPy's wrapping arithmetic is the meaning."""
    return Allowed.exactly(operands[0].dtype, function(*(operand.low for operand in operands)), _all_known(*operands))


def monotone(function: Function, policy: Policy, *operands: Allowed) -> Allowed:
    """The function must take its extremes at the ends of its operands' intervals."""
    dtype = operands[0].dtype
    if not dtype.is_float:
        return integer(function, *operands)
    if policy.flushes:
        operands = tuple(map(flushed, operands))
    ends = [(x.low, x.high) if (x.low < x.high).any() else (x.low,) for x in operands]
    corners = [np.asarray(function(*corner)) for corner in itertools.product(*ends)]
    low, high = reduce(np.minimum, corners), reduce(np.maximum, corners)

    finite_operands = reduce(np.logical_and, (np.isfinite(operand.low) for operand in operands))
    finite = np.isfinite(low) & np.isfinite(high)
    # Beside an infinity, an interval's ends may part ways, as those of 0 to 1 do in a product.
    ends_agree = reduce(np.logical_and, (np.isnan(each) for each in corners)) | ~np.isnan(low)
    predictable = np.where(finite_operands, finite, ends_agree & policy.judges_non_finite)
    return rounded(dtype, low, high, _all_known(*operands) & predictable, policy)


def _as_ieee(function: Function, policy: Policy, *operands: Allowed) -> Allowed:
    """Takes an operation for which IEEE fixes the sign of a zero, and NumPy keeps to that.

    A result that only underflows to zero is left open, since it may be fused into a later one.
    """
    result = monotone(function, policy, *operands)
    if not result.dtype.is_float or not (is_zero := result.low == 0).any():
        return result
    is_fixed = reduce(np.logical_and, (each.has_fixed_bits for each in operands))
    if function in (np.multiply, np.divide):
        is_zero = (operands[0].low == 0) | (operands[1].low == 0)
    return result.with_sign(is_fixed & is_zero)


def add(left: Allowed, right: Allowed) -> Allowed:
    if left.terms or right.terms:  # passes fold `sum + x` and `dot + x` into the accumulation itself
        return sums.add(left, right)
    return _as_ieee(np.add, NEAREST, left, right)


def subtract(left: Allowed, right: Allowed) -> Allowed:
    return _as_ieee(np.subtract, NEAREST, left, right)


def negate(value: Allowed) -> Allowed:
    return _as_ieee(np.negative, NEAREST, value)


def _product_policy(left: Allowed, right: Allowed) -> Policy:
    """float64 holds the exact product of two narrower floats, but not of any two of its own."""
    if left.dtype == FLOAT64:
        ends = (left.low, left.high, right.low, right.high)
        if any((np.abs(round_to(end, FLOAT32) - end) > 0).any() for end in ends):
            return Policy(either_neighbour=True, ulps=1)
    return FUSIBLE


def multiply(left: Allowed, right: Allowed) -> Allowed:
    return _as_ieee(np.multiply, _product_policy(left, right), left, right)


def divide(left: Allowed, right: Allowed, policy: Policy) -> Allowed:
    # Approximate division takes the divisor's reciprocal.
    smallest = right.dtype.smallest_normal
    ordinary = ((right.low >= smallest) | (right.high <= -smallest)) & (np.abs(right.low) <= 0.5 / smallest)
    return _as_ieee(np.divide, policy, left, right.judged_only(ordinary))


def absolute(value: Allowed) -> Allowed:
    result = monotone(np.abs, NEAREST, value)
    if not value.dtype.is_float:
        return result
    low = np.where((value.low < 0) & (value.high > 0), 0, result.low)
    return Allowed(value.dtype, low, result.high, result.known).with_sign()


def periodic(function: Function, value: Allowed) -> Allowed:
    """For sine and cosine, whose slope is at most 1."""
    middle, width = function(value.low), value.high - value.low
    known = value.known & (np.abs(value.low) < 2**10)  # range reduction loses accuracy further out
    return rounded(value.dtype, middle - width, middle + width, known, approximate(4, atol=2**-20))


def remainder(left: Allowed, right: Allowed) -> Allowed:
    """Takes floats. GPUs compute `a - trunc(a / b) * b`, which is C's `fmod` only for operands of few digits."""
    short = [x.exact & (np.abs(x.low) < 2**8) & (x.low * 16 == np.rint(x.low * 16)) for x in (left, right)]
    known = short[0] & short[1] & (right.low != 0)
    return Allowed.exactly(left.dtype, np.where(known, np.fmod(left.low, right.low), 0), known)


def multiply_high(left: Array, right: Array) -> Array:
    """The upper half of the product of the operands' bits, read as unsigned."""
    unsigned = np.dtype(f"u{left.itemsize}")
    a, b = (np.asarray(each.astype(unsigned)).astype(object) for each in (left, right))
    return np.asarray((a * b) >> 8 * left.itemsize, unsigned).astype(left.dtype)


def compare(relation: Function, left: Allowed, right: Allowed) -> Allowed:
    """Unjudged where the intervals permit both answers."""
    one_way, other_way = relation(left.low, right.high), relation(left.high, right.low)
    decided = one_way == other_way
    if relation in (np.equal, np.not_equal):
        decided = (left.exact & right.exact) | (left.high < right.low) | (right.high < left.low)
    return Allowed.exactly(BOOL, one_way, _all_known(left, right) & decided)


def truncating_divide(dividend: Array, divisor: Array) -> Array:
    """Rounds toward zero, as C does and Python does not."""
    return np.asarray((dividend - np.fmod(dividend, divisor)) // divisor)
