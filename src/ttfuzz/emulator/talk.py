"""Finds races in global memory between programs that talk through locks and flags.

Triton promises that a release covers all that its program has done. The lowered code has one thread release, so it
needs a barrier before that, and a wait for each bulk store. The same holds after an acquire.
"""

import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from ttfuzz.emulator.clocks import Agent, Clocks
from ttfuzz.emulator.faults import Defect, DefectError, Site
from ttfuzz.emulator.global_memory import GlobalMemory
from ttfuzz.emulator.races import RACE, UNAWAITED, Use
from ttfuzz.emulator.threads import Threads
from ttfuzz.emulator.values import upto
from ttfuzz.ir.interpreter.memory.order import Flags, Ordering
from ttfuzz.ir.interpreter.turns import Turns
from ttfuzz.launch.arguments import Launch
from ttfuzz.numerics.allowed import Array
from ttfuzz.store.records import Verdict

_AGENTS = (Agent.THREAD, Agent.BULK_WRITE)  # each has a column of a clock for each warp
_STRONG = {"relaxed", "monotonic", "acquire", "release", "acq_rel", "seq_cst", "sc", "volatile"}
_NARROW_SCOPES = {"cta", "cluster", "block", "workgroup", "wavefront", "singlethread"}
_SPARE_ROUNDS = 4  # in which nothing changes, beyond all the pauses of the source, before a wait counts as endless


def ordering_of(words: Iterable[str]) -> Ordering | None:
    """Reads the words of an instruction of LLVM or PTX. Returns None for a plain access."""
    if not (given := set(words)) & _STRONG:
        return None
    is_wide, does_both = not given & _NARROW_SCOPES, bool(given & {"acq_rel", "seq_cst", "sc"})
    acquires, releases = (is_wide and (does_both or word in given) for word in ("acquire", "release"))
    return Ordering(acquires, releases, given & _STRONG == {"volatile"})


class _Last:
    """The last access of one kind to each cell."""

    def __init__(self, cells: int) -> None:
        self.program = np.zeros(cells, np.int32)  # from 1
        self.column, self.time = np.zeros(cells, np.int16), np.zeros(cells, np.int32)
        self.is_atomic = np.zeros(cells, bool)


class Conversation:
    """What the programs of one launch share."""

    def __init__(self, memory: GlobalMemory, launch: Launch, pauses: int, *, checks: bool) -> None:
        """The source makes so many pauses. Without `checks` it only takes turns, since the source has races too."""
        self.memory, self.programs, self.checks = memory, math.prod(launch.grid), checks
        self.cell_bytes = min((each.array.itemsize for each in launch.memories.values()), default=1)
        self.most_idle_pauses = pauses + _SPARE_ROUNDS * self.programs
        self.turns, self.flags = Turns(), Flags()
        self.cells = math.ceil(memory.packed_size / self.cell_bytes) if checks else 0
        self.last = {use: _Last(self.cells) for use in (Use.READ, Use.WRITE)}
        self.sites: dict[int, list[Site]] = {}  # by program and time


class _Acquired(NamedTuple):
    warp: int
    time: int
    clock: Array  # by program and column


class Talker:
    """One program's part in a conversation."""

    def __init__(self, conversation: Conversation, threads: Threads, clocks: Clocks) -> None:
        self._shared, self._threads, self._clocks = conversation, threads, clocks
        self._program = conversation.turns.current
        conversation.sites[self._program] = clocks.sites
        self._acquired: list[_Acquired] = []
        self._seen: dict[int, Array] = {}  # by warp: what a fence would acquire
        self._fenced: dict[int, Array] = {}  # by warp: what a relaxed write releases

    def access(
        self, offsets: Array, width: int, owners: Array, use: Use, *, is_atomic: bool, agent: Agent = Agent.THREAD
    ) -> None:
        """Leave out a write of the value that is there already."""
        shared, count = self._shared, width // self._shared.cell_bytes
        firsts = shared.memory.packed(offsets) // shared.cell_bytes
        is_in_a_buffer = firsts + count <= shared.cells
        cells = (firsts[is_in_a_buffer, None] + upto(count)).ravel()
        warps = np.repeat(self._threads.warp[owners[is_in_a_buffer]], count)
        if not len(cells):
            return
        for earlier_use in (Use.WRITE, Use.READ) if use == Use.WRITE else (Use.WRITE,):
            self._check(offsets[is_in_a_buffer], cells, warps, earlier_use, use, is_atomic)
        last = shared.last[use]
        last.program[cells], last.time[cells], last.is_atomic[cells] = self._program + 1, self._clocks.tick(), is_atomic
        last.column[cells] = _AGENTS.index(agent) * self._clocks.width + warps

    def _knows(self, warps: Array, event: _Acquired) -> Array:
        return np.asarray((warps == event.warp) | (self._clocks.of(Agent.THREAD)[warps, event.warp] >= event.time))

    def _check(self, offsets: Array, cells: Array, warps: Array, earlier_use: Use, use: Use, is_atomic: bool) -> None:
        shared, last = self._shared, self._shared.last[earlier_use]
        programs = last.program.take(cells) - 1
        if not (is_open := (programs >= 0) & (programs != self._program)).any():
            return
        columns, times = last.column.take(cells), last.time.take(cells)
        is_open &= ~(last.is_atomic.take(cells) & is_atomic)
        for event in self._acquired if is_open.any() else ():
            is_open &= ~(self._knows(warps, event) & (event.clock[programs, columns] >= times))
        if is_open.any():
            at = is_open.argmax()
            agent, warp = divmod(int(columns[at]), self._clocks.width)
            where = shared.memory.describe(int(offsets[at * len(offsets) // len(cells)]))
            earlier = f"the {earlier_use.value} by warp {warp} of program {programs[at]}"
            detail = f"no release and acquire put {earlier} before warp {warps[at]}'s {use.value} of {where}"
            kind = (UNAWAITED if _AGENTS[agent] == Agent.BULK_WRITE else RACE) + ", across programs"
            sites = shared.sites[int(programs[at])][times[at]], self._threads.site
            raise DefectError(Defect(Verdict.SANITIZER_FAILURE, kind, sites, detail))

    def _clock_of(self, warp: int) -> Array:
        width, own = self._clocks.width, self._clocks.release(warps := np.array([warp]))
        clock = np.zeros((self._shared.programs, len(_AGENTS) * width), np.int32)
        clock[self._program] = np.concatenate([own[agent * width :][:width] for agent in _AGENTS])
        return np.max([clock, *(each.clock for each in self._acquired if self._knows(warps, each))], 0)

    def _acquire(self, warp: int) -> None:
        if (clock := self._seen.pop(warp, None)) is not None and not any(
            each.warp == warp and each.clock is clock for each in self._acquired
        ):
            self._acquired.append(_Acquired(warp, self._clocks.tick(), clock))

    def synchronise(self, offsets: Array, owners: Array, ordering: Ordering, *, reads: bool, writes: bool) -> None:
        flags, warps = self._shared.flags, self._threads.warp[owners]
        for warp in np.unique(warps).tolist() if self._shared.checks else ():
            own = offsets[warps == warp]
            if reads and (clock := flags.at(own)) is not None:
                self._seen[warp] = np.maximum(self._seen[warp], clock) if warp in self._seen else clock
            if ordering.acquires:
                self._acquire(warp)
            released = self._clock_of(warp) if writes and ordering.releases else self._fenced.get(warp)
            if writes and released is not None:
                flags.release(own, released)

    def fence(self, ordering: Ordering) -> None:
        for warp in self._threads.active_warps().tolist() if self._shared.checks else ():
            if ordering.acquires:
                self._acquire(warp)
            if ordering.releases:
                self._fenced[warp] = self._clock_of(warp)

    def note_changes(self, has_changed: Array) -> None:
        if has_changed.any():
            self._shared.turns.note_change()

    def poll(self, offsets: Array, seen: Array) -> None:
        """Gives way to the other programs if this one has seen the same here again and again."""
        turns = self._shared.turns
        if len(offsets) and turns.is_in_vain((offsets.tobytes(), seen.tobytes())):
            if turns.idle_pauses > self._shared.most_idle_pauses:
                raise self._threads.crash("deadlock", "it waits for ever for another program")
            turns.pause()
