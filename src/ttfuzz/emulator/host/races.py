"""Finds races in global memory, between programs that do not talk and between the warps of one program.

Two stores of different values race at once. A load that races is only a suspect, since threads that hold no part of a
tensor load it too. Its program then runs again with that load spoilt, and the race counts if the outputs change.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

import numpy as np

from ttfuzz.emulator.clocks import Clocks
from ttfuzz.emulator.faults import Defect, DefectError, Site
from ttfuzz.emulator.global_memory import gather, scatter
from ttfuzz.emulator.host.memory import HostMemory, Region, untouched_bytes
from ttfuzz.emulator.threads import Threads
from ttfuzz.emulator.values import upto
from ttfuzz.ir.llvm.types import UNSIGNED
from ttfuzz.numerics.allowed import Array
from ttfuzz.store.records import Verdict

#: A stamp holds the writer's warp, counted from 1 through the launch, these two flags, and above them the epoch.
_WARP, _CHANGED, _BY_SEVERAL, _EPOCH_SHIFT = 2**36 - 1, 2**36, 2**37, 38
_MOST_KEPT_LOADS = 2**23  # of one batch of programs, counted by thread, from tensors that nothing has written yet
_SPOILER = 0x5B


class Suspect(NamedTuple):
    program: int  # counted through the launch
    site: Site | None  # of its load; None if a later program's store has shown the race
    offset: int


class _Load(NamedTuple):
    number: int  # among those of its batch
    offsets: Array
    width: int
    warps: Array
    epoch: int
    site: Site


def _cells(region: Region, offsets: Array, width: int) -> Array | None:
    """Numbers the elements of each access. One that is narrower than an element is not followed."""
    if not region.element_bytes or width % region.element_bytes:
        return None
    return ((offsets - region.start) // region.element_bytes)[:, None] + upto(width // region.element_bytes)


def _shadow(region: Region, size: int) -> Array:
    return untouched_bytes((region.size // region.element_bytes + 1) * size).view(f"i{size}")


class WatchedMemory(HostMemory):
    def __init__(self, regions: Iterable[Region], warps_per_program: int, first_program: int = 0) -> None:
        super().__init__(regions)
        self.suspects: dict[Site | None, Suspect] = {}  # the first at each place in the code
        self.stamps: dict[int, Array] = {}  # by the address of each region that has been written
        self._readers: dict[int, Array] = {}  # likewise: the last program to load each element, counted from 1
        self._width = warps_per_program
        self._first_warp = self._next_warp = 1 + first_program * warps_per_program
        self._loads: dict[Region, list[_Load]] = {}
        self._load_count = self._kept_count = 0
        self._is_first_batch = True

    def attach(self, threads: Threads, clocks: Clocks) -> None:
        self._threads, self._clocks, self._load_count = threads, clocks, 0
        self._first_warp, self._next_warp = self._next_warp, self._next_warp + len(clocks.place)

    def _program(self, stamps: Array) -> Array:
        return ((stamps & _WARP) - 1) // self._width

    def read(self, offsets: Array, width: int, owners: Array) -> Array:
        self._load_count += 1
        for region, part in self.by_region(offsets, width) if self.stamps or self._is_first_batch else ():
            may_be_written = self._is_first_batch and self._kept_count < _MOST_KEPT_LOADS
            if region.address in self.stamps or may_be_written:
                warps = self._first_warp + self._threads.warp[owners[part]]
                load = _Load(self._load_count, offsets[part], width, warps, self._clocks.epoch, self._threads.site)
                self._loads.setdefault(region, []).append(load)
                self._kept_count += len(warps)
        return gather(self.bytes, offsets, width)

    def write(self, offsets: Array, rows: Array, owners: Array, threads: Threads) -> None:
        width, rows = rows.shape[1], np.ascontiguousarray(rows)
        old = self._keep(offsets, width)
        scatter(self.bytes, offsets, rows)
        for region, part in self.by_region(offsets, width):
            if (cells := _cells(region, offsets[part], width)) is not None:
                before, stored = (each[part].view(UNSIGNED[region.element_bytes]) for each in (old, rows))
                self._stamp(region, cells, self._first_warp + threads.warp[owners[part], None], before, stored)

    def _stamp(self, region: Region, cells: Array, warps: Array, before: Array, stored: Array) -> None:
        if region.address not in self.stamps:
            self.stamps[region.address] = _shadow(region, 8)
        stamps, changes, programs = self.stamps[region.address], before != stored, self._program(warps)
        new = warps + (self._clocks.epoch << _EPOCH_SHIFT) + changes * _CHANGED
        if (earlier := stamps[cells]).any():
            self._require_none(region, cells, changes & (earlier != 0) & (self._program(earlier) != programs))
            new |= earlier & _CHANGED | ((earlier != 0) & (earlier & _WARP != warps) & ~changes) * _BY_SEVERAL
        stamps[cells] = new
        if (is_contended := (winners := stamps[cells]) != new).any():
            elements = self.bytes[region.start :][: region.size // stored.itemsize * stored.itemsize].view(stored.dtype)
            self._require_none(region, cells, (elements[cells] != stored) & (self._program(winners) != programs))
            stamps[cells[is_contended]] |= _BY_SEVERAL
        if (readers := self._readers.get(region.address)) is not None:
            others = readers[cells] - 1
            if (races := changes & (others >= 0) & (others != programs)).any():
                offset = region.start + int(cells[races][0]) * region.element_bytes
                self.suspects.setdefault(None, Suspect(int(others[races][0]), None, offset))

    def _require_none(self, region: Region, cells: Array, clashes: Array) -> None:
        if clashes.any():
            where = self.describe(region.start + int(cells[clashes][0]) * region.element_bytes)
            kind, detail = "race in global memory in {}", f"two programs store different values to {where}"
            raise DefectError(Defect(Verdict.SANITIZER_FAILURE, kind, (self._threads.site,), detail))

    def racing_loads(self, others: Mapping[int, Array] | None = None) -> Iterator[tuple[_Load, Region, Array]]:
        """Marks the elements of this batch's loads that race. `others` has the stamps of the whole launch."""
        for region, loads in self._loads.items():
            own, whole = self.stamps.get(region.address), (others or self.stamps).get(region.address)
            for load in loads if whole is not None else ():
                if whole is None or (cells := _cells(region, load.offsets, load.width)) is None:
                    continue
                warps, stamps = load.warps[:, None], whole[cells]
                races = (stamps & (_CHANGED | _BY_SEVERAL) == _CHANGED) & (
                    self._program(stamps) != self._program(warps)
                )
                if own is not None:
                    is_unordered = ((stamps := own[cells]) >> _EPOCH_SHIFT == load.epoch) & (stamps & _WARP != warps)
                    races |= (stamps & (_CHANGED | _BY_SEVERAL) == _CHANGED) & is_unordered
                if races.any():
                    yield load, region, races

    def end_batch(self, *, is_last: bool) -> None:
        for load, region, races in self.racing_loads():
            row, column = np.argwhere(races)[0]
            offset = int(load.offsets[row] + column * region.element_bytes)
            self.suspects.setdefault(load.site, Suspect(int(self._program(load.warps[row])), load.site, offset))
        for region, loads in () if is_last else self._loads.items():
            if region.address in self.stamps:
                if region.address not in self._readers:
                    self._readers[region.address] = _shadow(region, 4)
                for load in loads:
                    if (cells := _cells(region, load.offsets, load.width)) is not None:
                        self._readers[region.address][cells] = self._program(load.warps)[:, None] + 1
        self._loads, self._is_first_batch = {}, False


class SpoiltMemory(HostMemory):
    """Gives wrong values to the loads of one program that race."""

    def __init__(self, regions: Iterable[Region], racing: Iterable[tuple[_Load, Region, Array]]) -> None:
        super().__init__(regions)
        self._racing: dict[int, list[tuple[Array, Array]]] = {}  # by a load's number: offsets, and their racing bytes
        self._load_count = 0
        self.first_site: Site = ()
        for load, region, races in racing:
            self._racing.setdefault(load.number, []).append((load.offsets, np.repeat(races, region.element_bytes, 1)))
            self.first_site = self.first_site or load.site

    def read(self, offsets: Array, width: int, owners: Array) -> Array:
        self._load_count += 1
        rows = gather(self.bytes, offsets, width)
        for places, is_racing in self._racing.get(self._load_count, ()):
            chosen = np.isin(offsets, places)
            if rows[chosen].shape == is_racing.shape:  # or the program has already gone another way
                rows[chosen] ^= (is_racing * _SPOILER).astype(np.uint8)
        return rows
