"""Judges a module by what its launch leaves in memory, and by what it does on the chip."""

from typing import NamedTuple

import numpy as np

from ttfuzz.ir.interpreter import Execution, UnjudgedError, interpret
from ttfuzz.ir.interpreter.asynchrony.machine import DeadlockError
from ttfuzz.ir.interpreter.asynchrony.order import RaceError
from ttfuzz.ir.interpreter.expectation import Expectation
from ttfuzz.ir.interpreter.turns import OTHER_TURNS, EndlessWaitError
from ttfuzz.ir.interpreter.values import OutsideError
from ttfuzz.ir.mlir import Operation
from ttfuzz.store.records import Verdict

A_VALUE_IS_WRONG, IT_STRAYS = "a value is wrong", "it strays outside a buffer"
_UNSETTLED = "an output depends on a load that races with a store"
_RACE, _DEADLOCK, _WILD_GATHER = "race: ", "a wait never ends", "a gather's index lies outside its source"
HAZARDS = (_RACE, _DEADLOCK, _WILD_GATHER)  # how their kinds start


class Flaw(NamedTuple):
    """What a module does wrong."""

    verdict: Verdict
    kind: str  # the same each time that one bug shows
    detail: str = ""
    element: tuple[str, int] | None = None  # the buffer and the place of a wrong value
    ops: tuple[Operation, ...] = ()  # that do it, unless it is a wrong value


class Judged(NamedTuple):
    flaw: Flaw | None
    trips: list[int] | None = None


def short_name(op: Operation) -> str:
    return op.name.rpartition(".")[2]


def with_article(name: str) -> str:
    return f"an {name}" if name.startswith((*"aeiou", "fp")) else f"a {name}"


def judged(module: Operation, expected: Expectation, most_steps: int) -> Judged:
    """Raises UnjudgedError if it wrote something, and none of that can be compared."""
    try:
        run = interpret(module, expected.launch, most_steps, expected.programs)
    except OutsideError as error:
        assert error.op
        detail = f"{with_article(short_name(error.op))} uses {error}"
        return Judged(Flaw(Verdict.RUNTIME_CRASH, "it indexes outside a buffer on the chip", detail, ops=(error.op,)))
    except EndlessWaitError:
        if expected.pauses is None or expected.has_races:
            raise
        return Judged(Flaw(Verdict.RUNTIME_CRASH, "it waits for ever for another program"))
    return _compared(run, expected)


def is_suspect(module: Operation, expected: Expectation, most_steps: int) -> bool:
    """Tells in one run whether it has a flaw or a hazard. Raises UnjudgedError as `judged` does."""
    try:
        run = interpret(module, expected.launch, most_steps, expected.programs, follows_waits=True)
    except (OutsideError, RaceError, DeadlockError, EndlessWaitError):
        return True
    return bool(run.wild_gather or _compared(run, expected).flaw)


def first_lost(run: Execution, expected: Expectation) -> tuple[str, int] | None:
    """Finds an output that should be exact, and of which this run knows nothing."""
    for name, allowed in expected.contents.items():
        if len(lost := np.flatnonzero(allowed.exact & ~run.contents[name].known)):
            return name, int(lost[0])
    return None


def _compared(run: Execution, expected: Expectation) -> Judged:
    if run.strays:
        return Judged(Flaw(Verdict.WRONG_RESULT, IT_STRAYS, f"it {run.strays[0]}"), run.trips)
    if expected.pauses not in (None, run.pauses):
        raise UnjudgedError(OTHER_TURNS)
    compared = 0
    for name, allowed in expected.contents.items():
        actual = run.contents[name]
        compared += int((allowed.known & actual.known & run.written[name]).sum())
        if len(wrong := np.flatnonzero(allowed.conflicts(actual))):
            at = int(wrong[0])
            values = f"{name}[{at}] is {actual.describe(at)}, not {allowed.describe(at)}"
            detail = f"{values}; {len(wrong)} of {allowed.low.size} differ"
            return Judged(Flaw(Verdict.WRONG_RESULT, A_VALUE_IS_WRONG, detail, (name, at)), run.trips)
    if expected.is_settled and run.has_unsettled_read and (lost := first_lost(run, expected)):
        detail = f"{lost[0]}[{lost[1]}] does, and no barrier parts the two"
        return Judged(Flaw(Verdict.SANITIZER_FAILURE, _UNSETTLED, detail, lost), run.trips)
    if not compared and any(each.any() for each in run.written.values()):
        raise UnjudgedError("no output is exact enough to compare")
    return Judged(None, run.trips)


def hazard_of(module: Operation, expected: Expectation, most_steps: int) -> Flaw | None:
    """Finds what may be harmless once it is lowered, so it serves only to place a defect that the emulator has seen."""
    try:
        run = interpret(module, expected.launch, most_steps, expected.programs, follows_waits=True)
    except RaceError as race:
        first, verb = race.earlier, "overwritten" if race.is_write else "read"
        kind = f"{_RACE}the {first.role} of {with_article(short_name(first.op))} is {verb} with no wait between"
        detail = f"it is {verb} by {with_article(short_name(race.later))}"
        return Flaw(Verdict.SANITIZER_FAILURE, kind, detail, ops=(first.op, race.later))
    except DeadlockError as error:
        return Flaw(Verdict.RUNTIME_CRASH, _DEADLOCK, ops=(error.wait,))
    if run.wild_gather:
        return Flaw(Verdict.RUNTIME_CRASH, _WILD_GATHER, ops=(run.wild_gather,))
    return None
