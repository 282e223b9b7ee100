"""This process's own memory as global memory. Only the regions that belong to tensors can be reached."""

import bisect
import itertools
import mmap
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from types import SimpleNamespace

import numpy as np

from ttfuzz.emulator.global_memory import GlobalMemory, gather, scatter
from ttfuzz.emulator.threads import Threads
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.ir.llvm.types import aligned
from ttfuzz.numerics.allowed import Array

_BASE, _END = 4096, 2**48
_ADDRESS_SPACE = np.asarray(
    SimpleNamespace(__array_interface__={"data": (_BASE, False), "shape": (_END - _BASE,), "typestr": "|u1"})
)
_MAP_NORESERVE = 0x4000
_LEAST_MAPPED_BYTES, _MOST_UNDONE_BYTES = 2**20, 2**30
_ALIGNMENT = 256
Write = tuple[Array, Array]  # offsets, and a row of bytes for each


def untouched_bytes(count: int) -> Array:
    """Returns zeros that take memory only where they are written, however many they are."""
    if count < _LEAST_MAPPED_BYTES:
        return np.zeros(count, np.uint8)
    return np.frombuffer(mmap.mmap(-1, count, mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS | _MAP_NORESERVE), np.uint8)


@dataclass(frozen=True, eq=False)
class Region:
    name: str
    address: int
    size: int
    owner: object  # which keeps it alive
    element_bytes: int = 0  # 0 for what is not a tensor

    @property
    def start(self) -> int:
        return self.address - _BASE

    @staticmethod
    def of_zeros(name: str, size: int) -> "Region":
        data = untouched_bytes(size + _ALIGNMENT)
        return Region(name, aligned(data.ctypes.data, _ALIGNMENT), size, data)


def _merged(regions: list[Region]) -> Iterator[Region]:
    """Two tensors may share memory without sharing a storage, as when both wrap one array of NumPy's."""
    last = None
    for each in sorted(regions, key=lambda each: each.address):
        if last and each.address < last.address + last.size:
            size = max(last.size, each.address + each.size - last.address)
            last = Region(last.name, last.address, size, (last, each), min(last.element_bytes, each.element_bytes))
        else:
            yield from [last] if last else ()
            last = each
    yield from [last] if last else ()


class HostMemory(GlobalMemory):
    def __init__(self, regions: Iterable[Region]) -> None:
        self.bytes, self.base = _ADDRESS_SPACE, _BASE
        self._tensors = self.regions = [*_merged([each for each in regions if each.size])]
        self._starts = [each.start for each in self.regions]
        *starts, self._packed_size = itertools.accumulate((aligned(each.size, 8) for each in self._tensors), initial=0)
        self._packed_starts = dict(zip(self._tensors, starts, strict=True))
        self._allocated: dict[bytes, int] = {}
        self._overwritten: list[Write] = []
        self._overwritten_bytes = 0

    def allocate(self, content: bytes) -> int:
        if content not in self._allocated:
            region = Region.of_zeros("a constant", len(content))
            self.bytes[region.start : region.start + region.size] = np.frombuffer(content, np.uint8)
            at = bisect.bisect(self._starts, region.start)
            self.regions, self._allocated[content] = [*self.regions[:at], region, *self.regions[at:]], region.address
            self._starts.insert(at, region.start)
        return self._allocated[content]

    def _holder(self, offsets: Array, width: int) -> Region | None:
        """Returns the one region that holds all these accesses, as it mostly does."""
        at = bisect.bisect(self._starts, int(offsets.min())) - 1
        region = self.regions[at] if at >= 0 else None
        return region if region and int(offsets.max()) + width <= region.start + region.size else None

    def first_stray(self, offsets: Array, width: int) -> int | None:
        if not len(offsets) or self._holder(offsets, width):
            return None
        ends = np.array([-(2**63), *(each.start + each.size - width for each in self.regions)])
        is_inside = offsets <= ends[np.searchsorted(self._starts, offsets, "right")]
        return None if is_inside.all() else int(offsets[is_inside.argmin()])

    def by_region(self, offsets: Array, width: int) -> Iterator[tuple[Region, Array | slice]]:
        """Takes accesses that do not stray, and picks out those of each region."""
        if not len(offsets):
            return
        if region := self._holder(offsets, width):
            yield region, slice(None)
            return
        numbers = np.searchsorted(self._starts, offsets, "right") - 1
        yield from ((self.regions[each], numbers == each) for each in np.unique(numbers).tolist())

    def describe(self, offset: int) -> str:
        if not self._tensors:
            return "the kernel has no tensor"
        region = min(self._tensors, key=lambda each: max(each.start - offset, offset - each.start - each.size))
        return f"byte {offset - region.start:,} of {region.name}, which has {region.size:,}"

    def packed(self, offsets: Array) -> Array:
        numbers = np.full(len(offsets), self.packed_size)
        for region, part in self.by_region(offsets, 1):
            if region in self._packed_starts:
                numbers[part] = offsets[part] + (self._packed_starts[region] - region.start)
        return numbers

    @property
    def packed_size(self) -> int:
        return self._packed_size

    def _keep(self, offsets: Array, width: int) -> Array:
        old = gather(self.bytes, offsets, width)
        self._overwritten_bytes += offsets.nbytes + old.nbytes
        if self._overwritten_bytes <= _MOST_UNDONE_BYTES:
            self._overwritten.append((offsets, old))
        return old

    def write(self, offsets: Array, rows: Array, owners: Array, threads: Threads) -> None:
        self._keep(offsets, rows.shape[1])
        scatter(self.bytes, offsets, rows)

    def prepare_update(self, offsets: Array, width: int, threads: Threads) -> None:
        self._keep(offsets, width)

    def undo(self) -> list[Write]:
        """Puts back all that has been overwritten, and returns what stood there at the end."""
        if self._overwritten_bytes > _MOST_UNDONE_BYTES:
            raise UnjudgedError("it may race in global memory, and writes too much to be run again")
        results = [(offsets, gather(self.bytes, offsets, old.shape[1])) for offsets, old in self._overwritten]
        self.redo(reversed(self._overwritten))
        self._overwritten = []
        return results

    def redo(self, writes: Iterable[Write]) -> None:
        for offsets, rows in writes:
            scatter(self.bytes, offsets, rows)
