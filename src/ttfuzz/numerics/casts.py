"""Conversions between element types."""

import numpy as np

from ttfuzz.numerics import elementwise
from ttfuzz.numerics.allowed import Allowed, Array, select
from ttfuzz.numerics.dtypes import BOOL, FLOAT32, DType
from ttfuzz.numerics.rounding import NEAREST, Policy, round_to, rounded

_FP16_LIMIT = 2.0**16


def fits_integer(value: Allowed, dtype: DType) -> Array:
    """Whether converting each float to this integer type is defined."""
    return np.asarray((np.trunc(value.low) >= float(dtype.min)) & (np.trunc(value.high) < float(dtype.max + 1)))


def cast(value: Allowed, dtype: DType, *, toward_zero: bool = False) -> Allowed:
    source = value.dtype
    if source == dtype:
        return value
    if dtype.is_bool:
        return elementwise.compare(np.not_equal, value, Allowed.exactly(source, 0))
    if toward_zero:
        low, high = (round_to(end, dtype, np.trunc) for end in (value.low, value.high))
        return _to_float(Allowed(source, low, high, value.known), dtype)
    if dtype.is_float:
        return _with_overflows(value, _to_float(value, dtype))
    if source.is_float:
        known = value.known & fits_integer(value, dtype) & (np.trunc(value.low) == np.trunc(value.high))
        return Allowed.exactly(dtype, np.where(known, np.trunc(value.low), 0), known)
    return Allowed.exactly(dtype, value.low, value.known)


def _with_overflows(value: Allowed, result: Allowed) -> Allowed:
    """IEEE rounds to an infinity what is too large for fp16, and every target's cast does so."""
    if not (value.dtype.is_float and result.dtype.name == "fp16"):
        return result
    is_over = value.known & ((value.low > _FP16_LIMIT) | (value.high < -_FP16_LIMIT))
    if not is_over.any():
        return result
    return select(Allowed.exactly(BOOL, is_over), Allowed.exactly(result.dtype, np.copysign(np.inf, value.low)), result)


def _to_float(value: Allowed, dtype: DType) -> Allowed:
    low, high = value.low.astype(np.float64), value.high.astype(np.float64)
    if not value.dtype.is_float:  # float64 has itself rounded the largest integers
        is_huge = np.abs(low) >= 2**53
        low = np.where(is_huge, np.nextafter(low, -np.inf), low)
        high = np.where(is_huge, np.nextafter(high, np.inf), high)
    # Targets may go from a wide type to a narrow one by way of fp32, rounding twice.
    source_digits = value.dtype.precision if value.dtype.is_float else value.dtype.bits
    rounds_twice = dtype.bits < 32 and source_digits > FLOAT32.precision
    is_emulated = dtype.scale != 1  # Triton converts to fp8e4b15 with bit tricks that round ties their own way
    policy = Policy(either_neighbour=True) if rounds_twice or is_emulated else NEAREST
    result = rounded(dtype, low, high, value.known, policy)
    if is_emulated or value.dtype.scale != 1:
        return result
    return result.with_sign(value.has_fixed_bits & (low == 0) if value.dtype.is_float else True)


def bitcast(value: Allowed, dtype: DType) -> Allowed:
    known = value.has_fixed_bits if value.dtype.is_float else value.known
    bits = value.dtype.encode(np.where(known, value.low, np.zeros_like(value.low)))
    result = Allowed.exactly(dtype, dtype.decode(bits.view(dtype.storage)), known)
    if not dtype.is_float:
        return result
    # A signalling NaN, and an fp8 infinity, do not act alike on all targets. A type with no infinity has quiet NaNs
    # alone, but for fp8e4b15, which has numbers there.
    has_quiet_bit = bits.view(f"u{dtype.storage.itemsize}") >> dtype.precision - 2 & 1 == 1
    is_quiet = np.isnan(result.low) & (has_quiet_bit | dtype.storage.name.endswith("fnuz")) & (dtype.scale == 1)
    return result.judged_only(np.isfinite(result.low) | is_quiet).with_sign()
