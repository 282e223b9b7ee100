"""The set of values that each element of a tensor may take."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ttfuzz.numerics.dtypes import DType

Array = NDArray[Any]
_MOST_WIDTH, _NEXT_TO_NOTHING = 1 / 4, 2.0**-20  # of a useful interval; the first is a share of the largest value


class Terms(NamedTuple):
    """Describes the addends of a float sum that the compiler may add in any order."""

    low: Array  # their exact sum lies in [low, high]
    high: Array
    mass: Array  # the sum of their magnitudes
    number: Array  # how many they are
    grain: Array  # a power of two that divides them all; 0 if one is inexact


@lru_cache(256)
def _everywhere(shape: tuple[int, ...]) -> Array:
    return np.broadcast_to(True, shape)


def _spread(values: Any, shape: tuple[int, ...]) -> Array:
    """`np.broadcast_to` is slow even where it has nothing to do."""
    return values if isinstance(values, np.ndarray) and values.shape == shape else np.broadcast_to(values, shape)


@dataclass(frozen=True)
class Allowed:
    """An element is unjudged where `known` is false, and otherwise lies in [low, high].

    Floats are held as float64. An infinity or a NaN is always exact, an inexact interval is always
    finite, and the bits of a NaN are not judged. Integers and booleans are held in their own type and
    are exact where they are known.
    """

    dtype: DType
    low: Array
    high: Array
    known: Array
    terms: Terms | None = None  # kept while later additions can still be merged into this sum
    has_sign: Array | None = None  # marks the floats whose sign is fixed even if they are zero; None for none

    @staticmethod
    def exactly(dtype: DType, values: Any, known: Any = True) -> "Allowed":
        """`values` must be representable, except that integers wrap."""
        array = np.asarray(values).astype(np.float64 if dtype.is_float else dtype.storage)
        return Allowed(dtype, array, array, _everywhere(array.shape) if known is True else _spread(known, array.shape))

    @property
    def shape(self) -> tuple[int, ...]:
        return self.low.shape

    @property
    def exact(self) -> Array:
        return np.asarray(self.known & ~(self.low < self.high))

    @property
    def has_fixed_bits(self) -> Array:
        """Marks the exact floats, less the NaNs and the zeros that may have either sign."""
        is_signed = self.low != 0 if self.has_sign is None else (self.low != 0) | self.has_sign
        return np.asarray(self.known & (self.low == self.high) & is_signed)

    def with_sign(self, where: Any = True) -> "Allowed":
        """Says that these zeros have the sign with which they are held, and that no others have."""
        if not (self.dtype.has_signed_zero and (where is not False or self.has_sign is not None)):
            return self
        has_sign = None if where is False else _spread(where, self.shape)
        return Allowed(self.dtype, self.low, self.high, self.known, self.terms, has_sign)

    def rearrange(self, move: Callable[[Array], Array]) -> "Allowed":
        """Applies an operation that only moves or copies elements."""
        terms = Terms(*(np.asarray(move(part)) for part in self.terms)) if self.terms else None
        low = np.asarray(move(self.low))
        high = low if self.high is self.low else np.asarray(move(self.high))
        has_sign = None if self.has_sign is None else np.asarray(move(self.has_sign))
        return Allowed(self.dtype, low, high, np.asarray(move(self.known)), terms, has_sign)

    def writable(self) -> "Allowed":
        """Returns a copy to store into. The bounds of other values may be one array."""
        has_sign = _signs(self).copy() if self.dtype.has_signed_zero else None
        return Allowed(self.dtype, self.low.copy(), self.high.copy(), self.known.copy(), None, has_sign)

    def assign(self, places: Array, value: "Allowed") -> None:
        """Stores into a writable tensor."""
        self.low[places], self.high[places], self.known[places] = value.low, value.high, value.known
        if self.has_sign is not None:
            self.has_sign[places] = False if value.has_sign is None else value.has_sign

    def broadcast_to(self, shape: tuple[int, ...]) -> "Allowed":
        return self.rearrange(lambda part: _spread(part, shape))

    def judged_only(self, where: Any) -> "Allowed":
        return Allowed(self.dtype, self.low, self.high, np.asarray(self.known & where), self.terms, self.has_sign)

    def without_terms(self) -> "Allowed":
        return Allowed(self.dtype, self.low, self.high, self.known, None, self.has_sign) if self.terms else self

    def middle(self) -> "Allowed":
        """Narrows each interval to the value of its type that is nearest to its middle."""
        if not self.dtype.is_float or not (is_wide := self.low < self.high).any():
            return self.without_terms()
        nearest = self.dtype.decode(self.dtype.encode(self.low / 2 + self.high / 2))
        values = np.where(is_wide, nearest, self.low)
        return Allowed(self.dtype, values, values, self.known)

    def is_vague(self, among: Array) -> Array:
        """Marks those of these elements of which too little is known to tell a right value from a wrong one."""
        if not self.dtype.is_float or not (is_wide := among & self.known & (self.low < self.high)).any():
            return np.asarray(among & ~self.known)
        least = np.minimum(np.abs(self.low), np.abs(self.high))[among & self.known & np.isfinite(self.low)]
        with np.errstate(invalid="ignore"):
            is_too_wide = self.high - self.low > max(_MOST_WIDTH * least.max(), _NEXT_TO_NOTHING)
        return np.asarray((among & ~self.known) | (is_wide & is_too_wide))

    def conflicts(self, other: "Allowed") -> Array:
        """Marks the elements for which no value is allowed by both."""
        apart = (self.high < other.low) | (other.high < self.low) | ((self.low == self.low) != (other.low == other.low))
        if self.has_sign is not None and other.has_sign is not None:
            apart = apart | (self.signed_zeros & other.signed_zeros & (np.signbit(self.low) != np.signbit(other.low)))
        return np.asarray(self.known & other.known & apart)

    @property
    def signed_zeros(self) -> Array:
        return np.asarray(_signs(self) & self.known & (self.low == 0) & (self.high == 0))

    def describe(self, place: int) -> str:
        low, high = self.low.flat[place], self.high.flat[place]
        return f"in [{low}, {high}]" if low < high else str(low)

    def violations(self, actual: Array) -> Array:
        """Marks the judged elements of `actual` that no correct compiler can produce."""
        values = self.dtype.decode(actual)
        inside = (self.low <= values) & (values <= self.high)
        if self.dtype.is_float:
            inside |= np.isnan(self.low) & np.isnan(values)
        if self.has_sign is not None:
            inside &= ~self.signed_zeros | (np.signbit(values) == np.signbit(self.low))
        return np.asarray(self.known & ~inside)

    def first_violation(self, name: str, actual: Array) -> tuple[int, str] | None:
        """Returns its place in the buffer of this name, and a sentence about it."""
        if not len(wrong := np.flatnonzero(self.violations(actual))):
            return None
        at, count = int(wrong[0]), f"{len(wrong)} of {actual.size} differ"
        return at, f"{name}[{at}] is {self.dtype.decode(actual)[at]}, not {self.describe(at)}; {count}"


def _signs(value: Allowed) -> Array:
    return np.broadcast_to(False, value.shape) if value.has_sign is None else value.has_sign


def assemble(move: Callable[[list[Array]], Array], *values: Allowed) -> Allowed:
    """Applies an operation that only moves or copies the elements of several tensors."""
    low, high, known = (move([getattr(value, part) for value in values]) for part in ("low", "high", "known"))
    has_any_sign = any(each.has_sign is not None for each in values)
    return Allowed(values[0].dtype, low, high, known, None, move([*map(_signs, values)]) if has_any_sign else None)


def select(condition: Allowed, if_true: Allowed, if_false: Allowed) -> Allowed:
    low, high, known = (
        np.where(condition.low, *pair)
        for pair in ((if_true.low, if_false.low), (if_true.high, if_false.high), (if_true.known, if_false.known))
    )
    result = Allowed(if_true.dtype, low, high, np.asarray(known & condition.known))
    if if_true.has_sign is None and if_false.has_sign is None:
        return result
    return result.with_sign(np.where(condition.low, _signs(if_true), _signs(if_false)))
