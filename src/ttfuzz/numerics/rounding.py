"""Error policies: how far from the real result each kind of float operation may land."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ttfuzz.numerics.allowed import Allowed, Array
from ttfuzz.numerics.dtypes import FLOAT32, DType


@dataclass(frozen=True)
class Policy:
    """With no field set: correctly rounded to nearest, with IEEE infinities and NaNs."""

    either_neighbour: bool = False  # the rounding may be skipped, repeated or in any direction
    ulps: float = 0
    rtol: float = 0  # these two are stated for fp32 and scale with the type's precision
    atol: float = 0
    flushes: bool = False  # subnormal operands and results may count as zero
    judges_non_finite: bool = True  # whether an infinite or NaN operand or result is predictable


NEAREST = Policy()
#: A product may be fused into a later sum without being rounded.
FUSIBLE = Policy(either_neighbour=True)


def approximate(ulps: float, rtol: float = 0, atol: float = 0) -> Policy:
    return Policy(either_neighbour=True, ulps=ulps, rtol=rtol, atol=atol, flushes=True, judges_non_finite=False)


def ulp(values: Array, dtype: DType, precision: int | None = None) -> Array:
    magnitude = np.maximum(np.abs(np.where(np.isfinite(values), values, 0)), dtype.smallest_normal)
    return np.asarray(np.ldexp(1.0, np.frexp(magnitude)[1] - (precision or dtype.precision)))


def round_to(
    values: Array, dtype: DType, direction: Callable[[Array], Array] = np.rint, precision: int | None = None
) -> Array:
    """Rounds to the type's precision, or to a lower one, as if its exponent had no upper limit."""
    step = ulp(values, dtype, precision)
    return np.asarray(direction(values / step) * step)


def nearest_tf32(values: Array) -> Array:
    """Rounds fp32 values as a tensor descriptor with `round_f32_to_tf32` does, and keeps their NumPy type."""
    rounded = np.where(np.isfinite(values), round_to(values.astype(np.float64), FLOAT32, precision=11), values)
    return rounded.astype(np.float32).astype(values.dtype)


def flushed(value: Allowed) -> Allowed:
    """Lets subnormals be zero too."""
    tiny = value.dtype.smallest_normal
    low = np.where((value.low > 0) & (value.low < tiny), 0, value.low)
    high = np.where((value.high < 0) & (value.high > -tiny), 0, value.high)
    return Allowed(value.dtype, low, high, value.known, value.terms)


def rounded(dtype: DType, low: Array, high: Array, known: Array, policy: Policy) -> Allowed:
    """The values allowed for an operation whose real result lies in [low, high]."""
    was_finite = np.isfinite(low) & np.isfinite(high)
    if policy.ulps or policy.rtol or policy.atol:
        magnitude = np.where(was_finite, np.maximum(np.abs(low), np.abs(high)), 0)
        tolerance = (policy.rtol * magnitude + policy.atol) * 2.0 ** (24 - dtype.precision)
        error = policy.ulps * ulp(magnitude, dtype) + tolerance
        low, high = low - error, high + error
    down, up = (np.floor, np.ceil) if policy.either_neighbour else (np.rint, np.rint)
    low, high = round_to(low, dtype, down), round_to(high, dtype, up)

    # Overflow saturates, gives infinity or is fused away, depending on the type and the target.
    in_range = (low >= dtype.min) & (high <= dtype.max)
    special = ~was_finite & ((low == high) | (np.isnan(low) & np.isnan(high)))
    judged = in_range | (special & policy.judges_non_finite & (not dtype.is_fp8))
    result = Allowed(dtype, low, high, np.asarray(known & judged))
    return flushed(result) if policy.flushes else result
