"""Runs all programs of a launch on the memory of this process, many at a time."""

import itertools
import math
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from ttfuzz.emulator.faults import Defect, DefectError, Suspicions
from ttfuzz.emulator.host.memory import HostMemory, Region, Write
from ttfuzz.emulator.host.races import SpoiltMemory, Suspect, WatchedMemory
from ttfuzz.emulator.launch import CHANCES
from ttfuzz.emulator.lowered import Lowered
from ttfuzz.emulator.machine import Device, Machine
from ttfuzz.emulator.scheduler import Scheduler
from ttfuzz.emulator.talk import Conversation
from ttfuzz.emulator.threads import Budget
from ttfuzz.ir.interpreter import MOST_TALKERS, ProgramIds, UnjudgedError, sample_of
from ttfuzz.launch.arguments import Launch
from ttfuzz.store.records import Verdict

_THREADS_TOGETHER = 2**14
_MOST_BYTES = 2**35  # by an estimate that is about ten times what is touched
_STEPS_BETWEEN_LOOKS = 100_000  # at the clock
_PROGRAMS_OF_A_TRIAL = 2


class Habits(NamedTuple):
    """What a kernel's source says of how its programs share memory."""

    talks: bool = False
    has_unknown_order: bool = False  # so races between programs cannot be told from what is meant


class HostLaunch(NamedTuple):
    launch: Launch  # whose memories have no data
    addresses: dict[str, int]  # of those
    regions: list[Region]


@dataclass
class _Clock(Budget):
    limit: float  # in CPU seconds
    report: Callable[[], None]

    def __post_init__(self) -> None:
        self._deadline = time.process_time() + self.limit

    def run_out(self) -> None:
        if time.process_time() > self._deadline:
            raise UnjudgedError(f"it had not ended at the limit of {self.limit:g} s")
        self.steps = _STEPS_BETWEEN_LOOKS
        self.report()


def _same(ours: list[Write], theirs: list[Write]) -> bool:
    pairs = zip(itertools.chain(*ours), itertools.chain(*theirs), strict=False)
    return len(ours) == len(theirs) and all(itertools.starmap(np.array_equal, pairs))


class HostRun:
    """One launch. Its methods raise DefectError, or UnjudgedError for anything that the emulator lacks."""

    def __init__(
        self, lowered: Lowered, habits: Habits, given: HostLaunch, seconds: float, report: Callable[[int, int], None]
    ) -> None:
        """`report` is told now and then how many programs have ended, and how many there are."""
        self._lowered, self._habits, self._given = lowered, habits, given
        self._grid, self._count, self._ended = given.launch.grid, math.prod(given.launch.grid), 0
        self._scratch = Region.of_zeros("its scratch memory", lowered.scratch_bytes * lowered.num_ctas * self._count)
        self._together = lowered.programs_together(_THREADS_TOGETHER, most_bytes=_MOST_BYTES)
        self._regions = [*given.regions, self._scratch]
        self._clock = _Clock(_STEPS_BETWEEN_LOOKS, seconds, lambda: report(self._ended, self._count))
        self.suspicions = Suspicions(poisoned=frozenset())

    def _runner(
        self, memory: HostMemory, conversation: Conversation | None = None
    ) -> Callable[[Sequence[ProgramIds]], None]:
        lowered, (launch, addresses, _) = self._lowered, self._given
        shape, size = lowered.shape(self._grid), lowered.shared_bytes
        device = Device(lowered.module, lowered.arch, shape, size, memory, CHANCES[0], self.suspicions, conversation)
        device.makes_poison = False
        arguments = lowered.arguments(launch, addresses, self._scratch.address, memory)

        def run(programs: Sequence[ProgramIds]) -> None:
            with np.errstate(all="ignore"):
                Scheduler(Machine(device, programs, self._clock), lowered.codes).run(arguments)
            self._ended += len(programs)

        return run

    def _batches(self, size: int) -> Iterator[list[ProgramIds]]:
        for start in range(0, self._count, size):
            axes = np.unravel_index(np.arange(start, min(start + size, self._count)), self._grid)
            yield list(zip(*(each.tolist() for each in axes), strict=True))

    def try_out(self, *, is_undone: bool) -> None:
        """Runs the two ends of the grid. Programs that talk would wait for the others, or leave counters half way."""
        if not self._habits.talks:
            self._runner(memory := HostMemory(self._regions))(sample_of(self._grid, _PROGRAMS_OF_A_TRIAL))
            if is_undone or self._habits.has_unknown_order:
                memory.undo()

    def run(self) -> None:
        together = self._together
        if self._habits.talks:
            return self._take_turns()
        if self._habits.has_unknown_order:
            run = self._runner(HostMemory(self._regions))
            for batch in self._batches(together):
                run(batch)
            return None
        run = self._runner(memory := self._watched())
        for batch in self._batches(together):
            run(batch)
            memory.end_batch(is_last=self._ended == self._count)
        return self._examine_suspects(memory) if memory.suspects else None

    def _take_turns(self) -> None:
        if self._count > MOST_TALKERS:
            raise UnjudgedError(f"more than {MOST_TALKERS:,} programs that talk to each other")
        memory = HostMemory(self._regions)
        conversation = Conversation(memory, self._given.launch, 0, checks=not self._habits.has_unknown_order)
        run = self._runner(memory, conversation)
        conversation.turns.run(partial(run, each) for each in self._batches(1))

    def _watched(self, first_program: int = 0) -> WatchedMemory:
        return WatchedMemory(self._regions, self._lowered.num_warps * self._lowered.num_ctas, first_program)

    def _examine_suspects(self, whole: WatchedMemory) -> None:
        results = whole.undo()
        try:
            for suspect in {each.program: each for each in whole.suspects.values()}.values():
                self._examine(suspect, whole)
        finally:
            whole.redo(results)

    def _examine(self, suspect: Suspect, whole: WatchedMemory) -> None:
        program = [tuple(map(int, np.unravel_index(suspect.program, self._grid)))]
        plain, is_harmless = self._watched(suspect.program), False
        try:
            self._runner(plain)(program)
        finally:
            outputs = plain.undo()
        spoilt = SpoiltMemory(self._regions, plain.racing_loads(whole.stamps))
        with suppress(DefectError):
            self._runner(spoilt)(program)
            is_harmless = True
        if not (_same(spoilt.undo(), outputs) and is_harmless):
            detail = f"it loads {whole.describe(suspect.offset)}, which another program or warp changes, and uses that"
            sites = (suspect.site or spoilt.first_site,)
            raise DefectError(Defect(Verdict.SANITIZER_FAILURE, "race in global memory in {}", sites, detail))
