"""Launches a lowered kernel on the emulator."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from ttfuzz.device.layout import Layout
from ttfuzz.emulator.faults import Chance, Defect, DefectError, Site, Suspicions
from ttfuzz.emulator.global_memory import GLOBAL_BASE, LaidOutMemory
from ttfuzz.emulator.lowered import Lowered
from ttfuzz.emulator.machine import Device, Machine
from ttfuzz.emulator.scheduler import Scheduler
from ttfuzz.emulator.talk import Conversation
from ttfuzz.emulator.threads import Budget
from ttfuzz.ir.interpreter import UnjudgedError, every_program
from ttfuzz.ir.interpreter.turns import OTHER_TURNS
from ttfuzz.launch.arguments import Launch
from ttfuzz.numerics.allowed import Array
from ttfuzz.store.records import Verdict

MOST_STEPS = 4_000_000  # about ten seconds
_THREADS_TOGETHER = 2048


#: As floats, the first fill is a NaN, which few sums hide, and the second is large, which few comparisons hide.
CHANCES = (Chance(fill=0xFF, order=1), Chance(fill=0x5A, order=-1))


class Emulation(NamedTuple):
    memory: LaidOutMemory
    unwritten_read: Site | None
    has_conflict: bool  # whether threads stored different values to one place at once


class Talk(NamedTuple):
    """How the programs have talked before any pass."""

    pauses: tuple[int, ...]
    has_races: bool
    must_wait: bool


def emulate(
    lowered: Lowered,
    launch: Launch,
    layout: Layout,
    programs: Sequence[tuple[int, ...]] | None = None,
    most_steps: float = MOST_STEPS,
    chance: Chance = CHANCES[0],
    on_watchpoint: Callable[[int, Array, Array], None] | None = None,
    suspicions: Suspicions | None = None,
    talk: Talk | None = None,
) -> Emulation:
    """Runs these programs of the grid, or all. Raises DefectError, or UnjudgedError for anything that it lacks.

    It makes no poison unless `suspicions` asks for that.
    """
    suspicions = suspicions or Suspicions(frozenset(), checks_fences=False)
    memory, budget = LaidOutMemory(layout, chance), Budget(most_steps)
    conversation = Conversation(memory, launch, len(talk.pauses), checks=not talk.has_races) if talk else None
    device = Device(
        lowered.module,
        lowered.arch,
        lowered.shape(launch.grid),
        lowered.shared_bytes,
        memory,
        chance,
        suspicions,
        conversation,
        on_watchpoint,
    )
    together = lowered.programs_together(_THREADS_TOGETHER, len(set(talk.pauses)) if talk else 0)
    chosen = programs or every_program(launch.grid)
    scratch = memory.allocate(bytes(lowered.scratch_bytes * lowered.num_ctas * math.prod(launch.grid)))
    addresses = {name: GLOBAL_BASE + place.start for name, place in layout.places.items()}
    arguments = lowered.arguments(launch, addresses, scratch, memory)
    unwritten_reads, conflicts = list[Site](), list[bool]()

    def run(some: Sequence[tuple[int, ...]]) -> None:
        machine = Machine(device, some, budget)
        Scheduler(machine, lowered.codes).run(arguments)
        unwritten_reads.extend(each.unwritten_read for each in machine.tracked if each.unwritten_read)
        conflicts.extend(each.has_conflict for each in machine.tracked)

    with np.errstate(all="ignore"):
        if talk and conversation:
            conversation.turns.run(partial(run, [each]) for each in chosen)
            if talk.must_wait and not conversation.turns.pauses:
                detail = "in the source it spins until another program has run"
                raise DefectError(Defect(Verdict.SANITIZER_FAILURE, "a program does not wait for another", (), detail))
            if tuple(conversation.turns.pauses) != talk.pauses:
                raise UnjudgedError(OTHER_TURNS)
        else:
            for start in range(0, len(chosen), together):
                run(chosen[start : start + together])
    return Emulation(memory, next(iter(unwritten_reads), None), memory.has_conflict or any(conflicts))
