"""Device memory as the reference sees it: every access is checked against bounds and races."""

from collections.abc import Callable

import numpy as np

from ttfuzz.launch.data import sample_data
from ttfuzz.numerics.allowed import Allowed, Array, Terms
from ttfuzz.numerics.dtypes import DTYPES
from ttfuzz.numerics.sums import terms_of
from ttfuzz.program.spec import Buffer, ProgramSpec, sibling_name
from ttfuzz.store.errors import InternalError

OFFSET_BITS = 32  # an address is a buffer's number, and below it an element's


class UnsoundProgramError(InternalError):
    """The program strays, races or is undefined, which the builder promises it never does."""


class ReturnedError(Exception):
    """A program instance has ended early, and touches no more memory."""


class Memory:
    def __init__(self, name: str, buffer: Buffer, data: Array, address: int) -> None:
        self._name = name
        self._buffer = buffer
        self.address = address
        self.content = Allowed.exactly(dtype := DTYPES[buffer.dtype], dtype.decode(data)).with_sign().writable()
        self._claimed = np.zeros(buffer.size, np.bool_)

    def read(self, offsets: Array, active: Array) -> Allowed:
        """Inactive lanes come back unjudged."""
        self._check_bounds(offsets[active])
        inside = np.where(active, offsets, 0)
        return self.content.rearrange(lambda part: part[inside]).judged_only(active)

    def write(self, offsets: Array, active: Array, value: Allowed, *, exclusive: bool = True) -> None:
        """`exclusive` says that no other lane, iteration or program instance writes these elements."""
        places = offsets[active]
        self._check_bounds(places)
        if not self._buffer.written:
            raise UnsoundProgramError(f"{self._name} is an input, yet it is written")
        if (np.diff(np.sort(places)) == 0).any() or (exclusive and self._claimed[places].any()):
            raise UnsoundProgramError(f"two writes to {self._name} race")
        self._claimed[places] = True
        self.content.assign(places, value.without_terms().rearrange(lambda part: part[active]))
        for destination, source in zip(self.content.terms, terms_of(value), strict=True) if self.content.terms else ():
            destination[places] = source[active]

    def update(
        self, offsets: Array, active: Array, change: Callable[[Allowed], Allowed], *, exclusive: bool
    ) -> Allowed:
        """An atomic operation. Returns the old values."""
        content = self.content
        if content.dtype.is_float and not content.terms:  # contended additions come in any order
            terms = Terms(*map(np.copy, terms_of(content)))
            self.content = Allowed(content.dtype, content.low, content.high, content.known, terms)
        old = self.read(offsets, active)
        self.write(offsets, active, change(old), exclusive=exclusive)
        return Allowed(old.dtype, old.low, old.high, old.known)

    def forget(self) -> None:
        """Call it after a write that may have gone anywhere in it."""
        self.content.known[:] = False

    def _check_bounds(self, places: Array) -> None:
        if places.size and not (places.min() >= 0 and places.max() < self._buffer.size):
            raise UnsoundProgramError(f"an access to {self._name} is out of bounds")


def arguments(spec: ProgramSpec) -> dict[str, Array | int]:
    """Gives what to launch the kernel with. Arguments that alias each other get the same array."""
    values: dict[str, Array | int] = {}
    for ordinal, (name, param) in enumerate(spec.params.items()):
        if not isinstance(param, Buffer):
            values[name] = param.value
        elif param.alias_of:
            values[name] = values[sibling_name(name, param.alias_of)]
        else:
            values[name] = sample_data(DTYPES[param.dtype], param.size, param.data, seed=(spec.data_seed, ordinal))
    return values
