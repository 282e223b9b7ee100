"""Pass validation: the optimised IR must compute what the program, or else the unoptimised IR, computes."""

import dataclasses
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Self

import numpy as np
from msgspec.structs import replace

from ttfuzz.execution.compilation import Artefact, Compilation, Snapshot
from ttfuzz.execution.oracle import Input, Oracle
from ttfuzz.execution.task import collect
from ttfuzz.inputs.roles import Launchable
from ttfuzz.ir.interpreter import MOST_STEPS, Execution, ProgramIds, UnjudgedError, interpret, sample_of
from ttfuzz.ir.interpreter.expectation import Expectation, expectation_from, module_from, require_plain
from ttfuzz.program.launch import launch_from, launch_of
from ttfuzz.program.reference import evaluate
from ttfuzz.store.records import Failure, Judgement, Level, OracleName, Verdict

A_VALUE_IS_WRONG = "a value is wrong"
_PROGRAMS_OF_A_VARIANT = 4
_BLAMING_SHARE = 0.7  # of the time that is left


def fault(expected: Expectation, run: Execution) -> Failure | None:
    """Raises UnjudgedError if it wrote something, and none of that can be compared."""
    wrong_result = Failure(oracle=OracleName.VALIDATION, verdict=Verdict.WRONG_RESULT, kind=A_VALUE_IS_WRONG)
    if run.strays:
        return replace(wrong_result, kind="it strays outside a buffer", detail=f"it {run.strays[0]}")
    compared = 0
    for name, allowed in expected.contents.items():
        actual = run.contents[name]
        compared += int((allowed.known & actual.known & run.written[name]).sum())
        if len(wrong := np.flatnonzero(allowed.conflicts(actual))):
            values = f"{name}[{wrong[0]}] is {actual.describe(wrong[0])}, not {allowed.describe(wrong[0])}"
            return replace(wrong_result, detail=f"{values}; {len(wrong)} of {allowed.low.size} differ")
    if not compared and any(each.any() for each in run.written.values()):
        raise UnjudgedError("no output is exact enough to compare")
    return None


@dataclass(frozen=True)
class PassValidation(Oracle):
    most_steps: int = MOST_STEPS
    blames: bool = field(default=True, kw_only=True)
    name = OracleName.VALIDATION

    def without_blame(self) -> Self:
        return dataclasses.replace(self, blames=False)

    def applies_to(self, subject: Input) -> bool:
        return subject.runs_mlir_passes

    def needs(self, subject: Input) -> set[Artefact]:
        return {Artefact.FINAL_MLIR} if Launchable.of(subject).program() else {Artefact.FIRST_MLIR, Artefact.FINAL_MLIR}

    def expectation(
        self, subject: Input, compilation: Compilation, programs: list[ProgramIds] | None = None
    ) -> Expectation:
        """Unless programs are named, those at the two ends of a large grid stand for it."""
        require_plain(compilation.metadata)
        launchable = Launchable.of(subject)
        if spec := launchable.program():
            return Expectation(launch_of(spec), evaluate(spec))
        first = compilation.artefacts.get(Artefact.FIRST_MLIR, "")
        is_variant = launchable.is_variant()
        sample = partial(sample_of, most=_PROGRAMS_OF_A_VARIANT) if is_variant else sample_of
        choose = (lambda grid: programs) if programs else sample
        known = launch_from(launchable.origin())
        return expectation_from(first, known, self.most_steps, choose=choose, is_variant=is_variant)

    def seconds_to_blame(self, compilation: Compilation) -> float:
        """A failure without its place is better than one that the time-out has taken away."""
        return _BLAMING_SHARE * compilation.seconds_left()

    def has_work(self, subject: Input, compilation: Compilation) -> bool:
        final = compilation.artefacts.get(Artefact.FINAL_MLIR)
        return bool(
            final and (Launchable.of(subject).program() or final != compilation.artefacts.get(Artefact.FIRST_MLIR))
        )

    def judge(self, subject: Input, compilation: Compilation) -> Judgement | Failure | None:
        if not self.has_work(subject, compilation):
            return None
        return self.against(self.expectation(subject, compilation), subject, compilation)

    def against(self, expected: Expectation, subject: Input, compilation: Compilation) -> Judgement | Failure:
        def run(text: str) -> Execution:
            return interpret(module_from(text), expected.launch, self.most_steps, expected.programs)

        if failure := fault(expected, run(compilation.artefacts[Artefact.FINAL_MLIR])):
            deadline = time.process_time() + self.seconds_to_blame(compilation)
            return (self.blames and _blame(subject, expected, run, deadline)) or failure
        return Judgement(True, through=Level.TTGIR)


def changed_snapshots(subject: Input) -> Iterator[tuple[int, Snapshot]]:
    """Compiles again, and yields the first module and each that a pass has changed, with the number of passes."""
    again = collect(subject, Compilation({Artefact.SNAPSHOTS, Artefact.FINAL_MLIR}, stops_early=True))
    snapshots = again.artefacts.get(Artefact.SNAPSHOTS, [])
    return ((at, each) for at, each in enumerate(snapshots) if not at or each.text != snapshots[at - 1].text)


def _blame(subject: Input, expected: Expectation, run: Callable[[str], Execution], deadline: float) -> Failure | None:
    """Finds the first pass after which the module is seen to be wrong, unless the time is up."""
    trips = None
    for count, snapshot in changed_snapshots(subject):
        if time.process_time() > deadline:
            return None
        with suppress(UnjudgedError):
            if failure := fault(expected, execution := run(snapshot.text)):
                detail = failure.detail
                if trips is not None and trips != execution.trips:
                    detail += f"; its loops made {execution.trips[:8]} trips, and {trips[:8]} before"
                place = {"stage": snapshot.stage, "pass_name": snapshot.pass_name, "passes_before": count}
                return replace(failure, detail=detail, **place)
            trips = execution.trips
    raise UnjudgedError("a difference that does not come back")
