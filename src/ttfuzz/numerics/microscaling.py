"""The microscaling formats: each run of elements along K shares a power of two, or in NVFP4 a positive fp8 number."""

import numpy as np

from ttfuzz.numerics.allowed import Allowed
from ttfuzz.numerics.dtypes import FLOAT32, DType

_FP4_VALUES = np.array([0, 0.5, 1, 1.5, 2, 3, 4, 6, -0.0, -0.5, -1, -1.5, -2, -3, -4, -6])
_BIAS = 127


def unpack_fp4(packed: Allowed, axis: int, dtype: DType = FLOAT32) -> Allowed:
    """Two to a byte, the first in the low bits."""
    doubled = packed.rearrange(lambda part: np.repeat(part, 2, axis))
    is_second = np.indices(doubled.shape, sparse=True)[axis] % 2
    return Allowed.exactly(dtype, _FP4_VALUES[doubled.low >> 4 * is_second & 15], doubled.known)


def times_scales(value: Allowed, scales: Allowed | None, dtype: DType = FLOAT32, *, in_fp16: bool = True) -> Allowed:
    """Each element has its own scale. Judged where it is a normal number of fp16, or else of bf16."""
    low, high, known = value.low, value.high, value.known
    least, most, farthest = (-14, 15, 14) if in_fp16 else (-126, 127, _BIAS)
    if scales and scales.dtype.is_float:  # the product of an fp4 and an fp8 is exact in every wider type
        low, high = low * scales.low, high * scales.low
        known = known & scales.exact & (scales.low >= scales.dtype.smallest_normal) & np.isfinite(scales.low)
    elif scales:
        exponent = scales.low.astype(np.uint8).astype(int) - _BIAS
        is_zero = (low == 0) & (high == 0)
        low, high = np.ldexp(low, exponent), np.ldexp(high, exponent)
        is_normal = (np.minimum(abs(low), abs(high)) >= 2.0**least) & (np.maximum(abs(low), abs(high)) < 2.0**most)
        known = known & scales.known & np.where(is_zero, exponent <= farthest, is_normal & (abs(exponent) <= farthest))
    return Allowed(dtype, low, high, known & ((low == 0) | (abs(low) >= 2.0**least)))


def scaled(value: Allowed, scale: Allowed | None, *, is_left: bool, in_fp16: bool = True) -> Allowed:
    """Of an operand of a product, whose scales always have K last. Only an fp16 operand makes it compute in that."""
    if scale:
        group = value.shape[-1 if is_left else -2] // scale.shape[-1]
        scale = scale.rearrange(lambda part: np.repeat(part, group, -1).swapaxes(-1, -1 if is_left else -2))
    return times_scales(value, scale, in_fp16=in_fp16)
