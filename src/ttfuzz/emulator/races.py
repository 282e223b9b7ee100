"""A CTA's memory on the chip, which notices races and reads of what was never written.

All warps run in step, so a race seldom changes a value here. It shows in the clocks: two accesses to one place race
if one changes it and neither is known to be before the other.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

import numpy as np

from ttfuzz.emulator.clocks import Agent, Clocks
from ttfuzz.emulator.faults import Chance, Defect, DefectError, Site, Suspicions
from ttfuzz.emulator.threads import Threads
from ttfuzz.emulator.values import upto
from ttfuzz.ir.llvm.types import UNSIGNED
from ttfuzz.numerics.allowed import Array
from ttfuzz.store.records import Verdict

#: A stamp is an access's time, followed by this many bits of a tag: its lane or its mbarrier.
_TAG_BITS = 7
_TAG_MASK = (1 << _TAG_BITS) - 1
_WHOLE_WARP, _SEVERAL_LANES = _TAG_MASK, _TAG_MASK - 1
#: Other tags of an MMA stand for its accumulator and shape.
IN_ORDER_WITH_ALL, MOST_TAGS = _WHOLE_WARP, _SEVERAL_LANES
_BEHIND_THE_PROXY = (Agent.BULK_STORE, Agent.MMA)
RACE = "race between {} and {}"
UNAWAITED = "race between {} that is not awaited and {}"
_UNFENCED = "no proxy fence between {} and {}"
_FENCED_BY_ANOTHER = "no barrier between the proxy fence of {} and {}"
_BARE_BARRIER = "a barrier with no fence between {} and {}"


class Use(Enum):
    READ = "read"
    WRITE = "write"
    ATOMIC = "atomic"


class Access(NamedTuple):
    """One instruction's accesses, which all have one width."""

    offsets: Array  # in bytes, through the memories of all CTAs
    threads: Array
    agent: Agent = Agent.THREAD
    by_whole_warp: bool = False  # as ldmatrix is, so that it is in order with each lane's accesses
    tag: int = IN_ORDER_WITH_ALL  # for a bulk load, the mbarrier that it completes on


class _Cells(NamedTuple):
    numbers: Array
    warps: Array
    tags: Array

    def only(self, chosen: Array) -> "_Cells":
        if chosen.dtype.kind == "b" and chosen.all():
            return self
        return _Cells(self.numbers[chosen], self.warps[chosen], self.tags[chosen])


class _Earlier(NamedTuple):
    time: int
    place: int  # of its warp in the cluster; -1 if that is not known
    is_awaited: bool  # by some warp, or else needs no wait


@dataclass
class _Shadow:
    latest: Array  # each cell's latest time, which spares most accesses a look at the stamps
    stamps: Array  # for each warp of the cluster and each cell; bulk loads all share one row
    columns: Array  # of the clocks, which have made any of these accesses; mostly they are few

    def rows(self) -> list[Array]:
        return [self.stamps[each] for each in self.columns.tolist()] if len(self.stamps) > 1 else [self.stamps[0]]


def _in_step(earlier_tags: Array, tags: Array) -> Array:
    """Tells which accesses of one warp keep their order."""
    return (tags == _WHOLE_WARP) | (earlier_tags == _WHOLE_WARP) | (earlier_tags == tags)


class TrackedMemory:
    def __init__(
        self,
        name: str,
        bytes_per_cta: int,
        chance: Chance,
        threads: Threads,
        clocks: Clocks,
        suspicions: Suspicions,
        arch: str,
    ) -> None:
        self.name, self.bytes_per_cta = name, bytes_per_cta
        self.bytes = np.full(bytes_per_cta * threads.ctas, chance.fill, np.uint8)
        self.unwritten_read: Site | None = None
        self.has_conflict = False
        self._order, self._fill = chance.order, chance.fill
        self._threads, self._clocks, self._suspicions = threads, clocks, suspicions
        self._is_amd = arch.startswith("gfx")  # whose lanes run in step
        self._has_tensor_memory = arch.startswith(("sm10", "sm11"))
        self._cell_bytes = 8  # until a narrower access comes
        self._is_written = np.zeros(len(self.bytes) // self._cell_bytes, bool)
        self._shadows: dict[tuple[Agent, Use], _Shadow] = {}

    def read(self, access: Access, width: int) -> Array:
        """Returns a row of bytes for each offset."""
        cells = self._cells(access, width)
        self._check(access, cells, Use.READ)
        self._note_unwritten(cells)
        self._stamp(access, cells, Use.READ)
        return self._data().take(cells.numbers).view(np.uint8).reshape(-1, width)

    def read_outside(self) -> int:
        """Returns what each byte of such a read holds."""
        self.unwritten_read = self.unwritten_read or self._threads.site
        return self._fill

    def check_read(self, access: Access, width: int) -> None:
        """For a use that must follow the last write, and that later ones are ordered after by other means."""
        self._check(access, self._cells(access, width), Use.READ)

    def write(self, access: Access, rows: Array) -> None:
        cells, data = self._cells(access, rows.shape[1]), self._data()
        values = np.ascontiguousarray(rows).view(data.dtype).ravel()
        # Threads that hold copies of an element all store it, and that does no harm.
        changing = cells.only((data[cells.numbers] != values) | ~self._is_written[cells.numbers])
        self._check(access, changing, Use.WRITE)
        for (agent, use), shadow in self._shadows.items():
            for row in shadow.rows() if use == Use.WRITE else ():
                row[changing.numbers if agent == access.agent else cells.numbers] = 0
        order = self._order
        data[cells.numbers[::order]], self._is_written[cells.numbers] = values[::order], True
        self._stamp(access, cells, Use.WRITE)
        self.has_conflict |= bool((data[cells.numbers] != values).any())

    def update(self, access: Access, width: int, change: Callable[[Array, Array], Array]) -> Array:
        """`change` gets all the bytes and the offsets, and acts atomically."""
        cells = self._cells(access, width)
        self._check(access, cells, Use.ATOMIC)
        self._note_unwritten(cells)
        self._stamp(access, cells, Use.ATOMIC)
        return change(self.bytes, access.offsets)

    def check_exits(self) -> None:
        """A CTA's memory goes with it, so a store that still reads from there must have been awaited."""
        if shadow := self._shadows.get((Agent.BULK_STORE, Use.READ)):
            ctas, width = self._threads.ctas, self._clocks.width
            issued = shadow.stamps.reshape(width, ctas, -1).max(2).T >> _TAG_BITS
            if time := int(
                (issued * (issued > self._clocks.of(Agent.BULK_STORE).reshape(ctas, -1, width).max(1))).max()
            ):
                kind, detail = "race between {} that is not awaited and its CTA's exit", "no wait follows the store"
                raise DefectError(Defect(Verdict.SANITIZER_FAILURE, kind, (self._clocks.sites[time],), detail))

    def _data(self) -> Array:
        return self.bytes.view(UNSIGNED[self._cell_bytes])

    def _note_unwritten(self, cells: _Cells) -> None:
        if not self.unwritten_read and not self._is_written[cells.numbers].all():
            self.unwritten_read = self._threads.site

    def _cells(self, access: Access, width: int) -> _Cells:
        low_bits = int(np.bitwise_or.reduce(access.offsets, initial=width))
        if (needed := low_bits & -low_bits) < self._cell_bytes:
            self._split_cells(self._cell_bytes // needed)
        index, count, threads = access.offsets // self._cell_bytes, width // self._cell_bytes, access.threads
        if count > 1:
            index, threads = (index[:, None] + upto(count)).ravel(), np.repeat(threads, count)
        if access.agent == Agent.THREAD and not (access.by_whole_warp or self._is_amd):
            return _Cells(index, self._threads.warp[threads], self._threads.lane[threads])
        return _Cells(index, self._threads.warp[threads], np.full(len(index), access.tag))

    def _split_cells(self, parts: int) -> None:
        self._cell_bytes //= parts
        self._is_written = np.repeat(self._is_written, parts)
        for shadow in self._shadows.values():
            shadow.latest, shadow.stamps = np.repeat(shadow.latest, parts), np.repeat(shadow.stamps, parts, 1)

    def _stamp(self, access: Access, cells: _Cells, use: Use) -> None:
        clocks, time, is_by_mbarrier = self._clocks, self._clocks.tick(), access.agent == Agent.BULK_LOAD
        if not (shadow := self._shadows.get((access.agent, use))):
            size, width = len(self._is_written), 1 if is_by_mbarrier else clocks.width
            shadow = _Shadow(np.zeros(size, np.int32), np.zeros((width, size), np.int32), upto(0))
            self._shadows[access.agent, use] = shadow
        shadow.latest[cells.numbers] = time
        columns = cells.tags if is_by_mbarrier else clocks.place.take(cells.warps)
        if is_by_mbarrier or len(shadow.columns) < clocks.width:
            shadow.columns = np.bincount(np.concatenate([shadow.columns, columns])).nonzero()[0]
        at = cells.numbers if is_by_mbarrier else columns * len(shadow.latest) + cells.numbers
        stamps, new = shadow.stamps.reshape(-1), (time << _TAG_BITS) | cells.tags
        if access.agent != Agent.THREAD or not len(at) or cells.tags[0] == _WHOLE_WARP:
            stamps[at] = new
            return
        old, stamps[at] = stamps[at], new
        is_shared = stamps[at] != new
        if use != Use.WRITE:  # another lane's recent read must not be forgotten
            is_recent = old >> _TAG_BITS > clocks.of(Agent.THREAD)[cells.warps, columns]
            is_shared |= is_recent & (old & _TAG_MASK != cells.tags) & (old & _TAG_MASK != _WHOLE_WARP)
        # Any lane may read what several have written alike.
        stamps[at[is_shared]] = time << _TAG_BITS | (_WHOLE_WARP if use == Use.WRITE else _SEVERAL_LANES)

    def _check(self, access: Access, cells: _Cells, use: Use) -> None:
        for (agent, earlier_use), shadow in self._shadows.items():
            if use == earlier_use != Use.WRITE:
                continue
            # One write that is known to be over is enough for a reader, since all that remain have the same value.
            needs_one = earlier_use == Use.WRITE and use != Use.WRITE
            if found := self._unordered(access, cells, shadow, agent, earlier_use, needs_one):
                raise self._race(RACE if found[0].is_awaited else UNAWAITED, *found, earlier_use, use)
            for fenced, kind, is_minor in self._fences_between(agent, access) if needs_one else ():
                if found := self._unordered(access, cells, shadow, fenced, earlier_use, needs_one):
                    error = self._race(kind, *found, earlier_use, use)
                    if not is_minor:
                        raise error
                    self._suspicions.minor_defect = error.defect._replace(is_minor=True)

    def _fences_between(self, writer: Agent, read: Access) -> Iterator[tuple[Agent, str, bool]]:
        """Yields what a write needs besides a barrier, with the kind of the defect and whether that is minor."""
        if self._is_amd and writer == Agent.THREAD:
            yield Agent.SELF_FENCED, _BARE_BARRIER, False
        if read.agent not in _BEHIND_THE_PROXY:
            return
        if writer == Agent.THREAD:
            yield Agent.FENCED, _UNFENCED, False
        if self._suspicions.minor_defect or not self._suspicions.checks_fences:
            return
        if writer == Agent.COPY:
            yield Agent.FENCED_COPY, _UNFENCED, True
        elif writer == Agent.THREAD and read.agent == Agent.MMA and self._has_tensor_memory:
            yield Agent.SELF_FENCED, _FENCED_BY_ANOTHER, True

    def _unordered(
        self, access: Access, cells: _Cells, shadow: _Shadow, agent: Agent, earlier_use: Use, needs_one: bool
    ) -> tuple[_Earlier, _Cells] | None:
        """Returns an earlier access that may still be going on, and the cells that have such."""
        known, columns = self._clocks.of(agent), shadow.columns
        if not len(columns):
            return None
        if not (is_doubtful := shadow.latest.take(cells.numbers) > known[:, columns].min(1).take(cells.warps)).any():
            return None
        cells = cells.only(is_doubtful)
        stamps = np.stack([row.take(cells.numbers) for row in shadow.rows()])
        times, tags = stamps >> _TAG_BITS, stamps & _TAG_MASK
        is_open = times > (
            known[cells.warps, tags] if agent == Agent.BULK_LOAD else known.T[columns].take(cells.warps, 1)
        )
        is_own = columns[:, None] == self._clocks.place.take(cells.warps)
        if agent == Agent.THREAD:
            is_open &= ~is_own if access.agent == Agent.BULK_LOAD else ~(is_own & _in_step(tags, cells.tags))
        elif agent == access.agent == Agent.MMA:  # libraries rely on it that an MMA reads before a later one writes
            is_open &= ~(is_own & _in_step(tags, cells.tags)) if earlier_use == Use.WRITE else ~is_own
        elif agent == access.agent == Agent.TENSOR_STORE or (agent == Agent.SELF_FENCED and self._is_amd):
            is_open &= ~is_own
        races = is_open.any(0) & ~((times > 0) & ~is_open).any(0) if needs_one else is_open.any(0)
        if not races.any():
            return None
        first = races.argmax()
        row, width = int((times[:, first] * is_open[:, first]).argmax()), self._clocks.width
        time, column = int(times[row, first]), int(tags[0, first] if agent == Agent.BULK_LOAD else columns[row])
        known_to_any = known[cells.warps[first] // width * width :][:width, column].max()
        is_awaited = agent == Agent.THREAD or known_to_any >= time
        earlier = _Earlier(time, -1 if agent == Agent.BULK_LOAD else column, is_awaited)
        return earlier, cells.only(np.flatnonzero(races))

    def _race(self, kind: str, earlier: _Earlier, cells: _Cells, earlier_use: Use, use: Use) -> DefectError:
        threads, sites = self._threads, (self._clocks.sites[earlier.time], self._threads.site)
        owner, offset = divmod(int(cells.numbers[0]) * self._cell_bytes, self.bytes_per_cta)
        cta, warp = divmod(int(cells.warps[0]), per_cta := threads.shape.warps_per_cta)
        where = f"byte {offset} of {self.name}" + (" in another CTA" if owner != cta else "")
        detail = f"warp {warp}'s {use.value} of {where} is not ordered after an earlier {earlier_use.value}"
        is_across = owner != cta or (
            earlier.place >= 0 and earlier.place // per_cta != cta % threads.shape.cluster_size
        )
        return DefectError(
            Defect(Verdict.SANITIZER_FAILURE, kind + (", across CTAs" if is_across else ""), sites, detail)
        )
