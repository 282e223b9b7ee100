"""Global memory: what any kind of it offers, and the kind that holds a copy of a launch's buffers."""

import builtins
from abc import ABC, abstractmethod

import numpy as np

from ttfuzz.device.layout import GUARD_BYTES, Layout
from ttfuzz.emulator.clocks import Clocks
from ttfuzz.emulator.faults import Chance, Site
from ttfuzz.emulator.threads import Threads
from ttfuzz.emulator.values import upto
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.ir.llvm.types import UNSIGNED, aligned
from ttfuzz.numerics.allowed import Array

GLOBAL_BASE = 0x7F00_FFFF_F000  # just below a multiple of 2**32, so that a lost carry shows
_NULL_PAGE = 4096


def _cells(data: Array, offsets: Array, width: int) -> tuple[Array, Array]:
    """Returns a view with elements as wide as the accesses allow, and their places in it."""
    low_bits = int(np.bitwise_or.reduce(offsets, initial=width | 8))
    size = low_bits & -low_bits
    places = (offsets >> size.bit_length() - 1)[:, None]
    return data.view(UNSIGNED[size]), places + upto(width // size) if width > size else places


def gather(data: Array, offsets: Array, width: int) -> Array:
    view, places = _cells(data, offsets, width)
    return view.take(places).view(np.uint8)


def scatter(data: Array, offsets: Array, rows: Array) -> None:
    view, places = _cells(data, offsets, rows.shape[1])
    view[places] = np.ascontiguousarray(rows).view(view.dtype)


class GlobalMemory(ABC):
    bytes: Array
    base: int  # the address of the first of those
    has_null_pointer = False  # in place of the buffer through which AMD's kernels call the host

    @abstractmethod
    def allocate(self, content: builtins.bytes) -> int:
        """Returns the address of something that the kernel needs besides its buffers."""

    @abstractmethod
    def first_stray(self, offsets: Array, width: int) -> int | None: ...

    @abstractmethod
    def describe(self, offset: int) -> str: ...

    @abstractmethod
    def packed(self, offsets: Array) -> Array:
        """Numbers the bytes of the buffers from 0 up to `packed_size`. Other bytes get higher numbers."""

    @property
    @abstractmethod
    def packed_size(self) -> int: ...

    @abstractmethod
    def write(self, offsets: Array, rows: Array, owners: Array, threads: Threads) -> None: ...

    @abstractmethod
    def prepare_update(self, offsets: Array, width: int, threads: Threads) -> None:
        """Is told of an atomic operation before it changes the bytes."""

    def read(self, offsets: Array, width: int, owners: Array) -> Array:
        return gather(self.bytes, offsets, width)

    def attach(self, threads: Threads, clocks: Clocks) -> None:  # noqa: B027
        """Is told of the threads that will run next."""

    def offsets(self, addresses: Array, width: int, threads: Threads) -> Array:
        offsets = addresses.astype(np.int64) - self.base
        if (stray := self.first_stray(offsets, width)) is None:
            return offsets
        if self.has_null_pointer and (addresses < _NULL_PAGE).any():
            raise UnjudgedError("printing, on an AMD target")
        raise threads.crash("stray access to global memory", self.describe(stray))


class LaidOutMemory(GlobalMemory):
    """A launch's buffers as a GPU has them, and after them whatever else the kernel needs."""

    base = GLOBAL_BASE

    def __init__(self, layout: Layout, chance: Chance) -> None:
        self._layout, self._order = layout, chance.order
        self.bytes = np.pad(layout.image, (0, -len(layout.image) % 8))
        self._is_valid = np.zeros(len(self.bytes), bool)
        for place in layout.places.values():
            self._is_valid[place] = True
        self.has_conflict = False
        self._stores: list[tuple[Site, Array, int]] = []

    def allocate(self, content: bytes) -> int:
        start = aligned(len(self.bytes), 256)
        more = (0, aligned(start + len(content) + GUARD_BYTES, 8) - len(self.bytes))
        self.bytes, self._is_valid = np.pad(self.bytes, more), np.pad(self._is_valid, more)
        place = slice(start, start + len(content))
        self.bytes[place], self._is_valid[place] = np.frombuffer(content, np.uint8), True
        return GLOBAL_BASE + start

    def first_stray(self, offsets: Array, width: int) -> int | None:
        """Both ends of the whole block are guard zones, so clipping makes a far access invalid too."""
        is_inside = self._is_valid.take(offsets, mode="clip") & self._is_valid.take(offsets + (width - 1), mode="clip")
        return None if is_inside.all() else int(offsets[is_inside.argmin()])

    def describe(self, offset: int) -> str:
        return self._layout.describe(offset)

    def packed(self, offsets: Array) -> Array:
        return offsets

    @property
    def packed_size(self) -> int:
        return len(self._layout.image)

    def write(self, offsets: Array, rows: Array, owners: Array, threads: Threads) -> None:
        self.prepare_update(offsets, rows.shape[1], threads)
        scatter(self.bytes, offsets[:: self._order], rows[:: self._order])
        self.has_conflict |= bool((gather(self.bytes, offsets, rows.shape[1]) != rows).any())

    def prepare_update(self, offsets: Array, width: int, threads: Threads) -> None:
        self._stores.append((threads.site, offsets, width))

    def stored(self) -> Array:
        """Marks the bytes that the kernel has written."""
        marks = np.zeros(len(self.bytes), np.uint8)
        for _, offsets, width in self._stores:
            scatter(marks, offsets, np.ones((1, width), np.uint8))
        return marks.view(bool)

    def last_store_to(self, offset: int) -> Site | None:
        covering = (
            site for site, at, width in reversed(self._stores) if ((at <= offset) & (offset < at + width)).any()
        )
        return next(covering, None)
