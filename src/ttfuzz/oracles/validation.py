"""Pass validation: the optimised IR must compute what the program, or else the unoptimised IR, computes."""

import re
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from ttfuzz.compiler.modules import generic_text
from ttfuzz.compiler.pass_tracker import pass_tracker
from ttfuzz.compiler.passes import Pass
from ttfuzz.compiler.stages import Observer
from ttfuzz.harness.checked import Checked
from ttfuzz.harness.job import CompilerError, Job, Progress
from ttfuzz.harness.kernel import KernelJob
from ttfuzz.harness.passes import PassesJob
from ttfuzz.ir import mlir_parser
from ttfuzz.ir.interpreter import MOST_STEPS, Execution, UnjudgedError, interpret, kernel_of, launch_for, sample_of
from ttfuzz.ir.mlir import Operation
from ttfuzz.numerics.allowed import Allowed
from ttfuzz.program.launch import Launch, launch_from, launch_of, origin_in, spec_from
from ttfuzz.program.reference import evaluate
from ttfuzz.store.records import DETAILS, FRONT_END, VALIDATION, Oracle, Validation, Verdict

#: The first such pass starts the lowering to LLVM, whose ops the interpreter does not know.
LOWERING = re.compile(r"allocate|scf_to_cf|to_llvm")
_INVENTED_SCALARS = (3, 1)


class Snapshot(NamedTuple):
    stage: str
    pass_name: str | None  # that made it
    text: str


class _Snapshots(Observer):
    """The module as given and as optimised, or if asked after every pass."""

    def __init__(self, *, wants_first: bool, wants_all: bool = False) -> None:
        self.taken: list[Snapshot] = []
        self.is_complete = False
        self._wants_first, self._wants_all = wants_first, wants_all
        self._stage = FRONT_END
        self._running: Pass | None = None
        self._has_started = False

    def start_stage(self, stage: str, code: Any) -> bool:
        self._stage = stage
        return not (self._wants_all and self.is_complete)

    def start_pass(self, step: Pass | None, module: Any) -> None:
        if self.is_complete or not (step or self._running):
            return
        self.is_complete = bool(LOWERING.search(step.adder)) if step else self._stage == "passes"
        is_first, self._has_started = not self._has_started, True
        if self._wants_all and self._running:
            name = pass_tracker().finished_pass() or self._running.adder
            self.taken.append(Snapshot(self._stage, name, generic_text(module)))
        elif (is_first and self._wants_first) or (self.is_complete and not self._wants_all):
            self.taken.append(Snapshot(FRONT_END, None, generic_text(module)))
        self._running = step
        if not self._wants_all or not self.is_complete:
            return
        raise _CompleteError


class _CompleteError(Exception):
    """All snapshots have been taken."""


class Expectation(NamedTuple):
    launch: Launch
    contents: dict[str, Allowed]
    trips: list[int] | None = None


def _tree(text: str) -> Operation:
    try:
        return mlir_parser.parse_module(text).root
    except mlir_parser.IrSyntaxError:
        raise UnjudgedError("a module that is too large or too deep") from None


def expectation_from(text: str, known: Launch | None, most_steps: int, *, whole_grid: bool = False) -> Expectation:
    """What a module in generic form computes, on a launch under which it stays inside its buffers."""
    module = _tree(text)
    for scalar in _INVENTED_SCALARS:
        launch = launch_for(kernel_of(module), known, scalar)
        run = interpret(module, launch, most_steps, None if whole_grid else sample_of(launch.grid))
        if not run.strays:
            return Expectation(launch, run.contents, run.trips)
    raise UnjudgedError("it strays outside its buffers before any pass")


def fault(expected: Expectation, run: Execution) -> str | None:
    """Raises UnjudgedError if it wrote something, and none of that can be compared."""
    if run.strays:
        return f"it strays outside a buffer{DETAILS}it {run.strays[0]}"
    compared = 0
    for name, allowed in expected.contents.items():
        actual = run.contents[name]
        compared += int((allowed.known & actual.known & run.written[name]).sum())
        if len(wrong := np.flatnonzero(allowed.conflicts(actual))):
            values = f"{name}[{wrong[0]}] is {actual.describe(wrong[0])}, not {allowed.describe(wrong[0])}"
            return f"a value is wrong{DETAILS}{values}; {len(wrong)} of {allowed.low.size} differ"
    if not compared and any(each.any() for each in run.written.values()):
        raise UnjudgedError("no output is exact enough to compare")
    return None


def origin_of(job: Job) -> str | None:
    return (
        origin_in(job.text) if isinstance(job, KernelJob) else job.case.origin if isinstance(job, PassesJob) else None
    )


def can_validate(job: Job) -> bool:
    return isinstance(job, KernelJob | PassesJob)


@dataclass(frozen=True)
class Validated(Checked):
    most_steps: int = MOST_STEPS  # 0 only takes the snapshots, which reach probes of their own
    only_if_new: bool = False
    oracle = Oracle.VALIDATION

    def compile(self, progress: Progress) -> None:
        origin = origin_of(self.inner)
        spec = spec_from(origin) if isinstance(self.inner, KernelJob) else None
        progress.watcher = snapshots = _Snapshots(wants_first=not spec)
        self.inner.compile(progress)
        texts = [each.text for each in snapshots.taken]
        is_unchanged = not spec and len(set(texts)) < 2
        is_wanted = self.most_steps and (not self.only_if_new or progress.found_something_new())
        if not snapshots.is_complete or is_unchanged or not is_wanted:
            return
        started, last_stage = time.process_time(), progress.stage
        progress.publish(VALIDATION)
        try:
            if spec:
                expected = Expectation(launch_of(spec), evaluate(spec))
            else:
                expected = expectation_from(texts[0], launch_from(origin), self.most_steps)
            programs = None if spec else sample_of(expected.launch.grid)
            run = partial(self._run, expected.launch, programs)
            if fault(expected, run(texts[-1])):
                self._blame(progress, expected, run)
            progress.validation = Validation(True, "", time.process_time() - started)
        except UnjudgedError as error:
            progress.validation = Validation(False, str(error), time.process_time() - started)
        progress.publish(last_stage)

    def _run(self, launch: Launch, programs: list[tuple[int, ...]] | None, text: str) -> Execution:
        return interpret(_tree(text), launch, self.most_steps, programs)

    def _every_snapshot(self, progress: Progress) -> Iterator[tuple[int, Snapshot]]:
        """Those that differ from the one before, each with the number of passes that made it."""
        again = progress.unobserved()
        again.watcher = snapshots = _Snapshots(wants_first=True, wants_all=True)
        with suppress(_CompleteError):
            self.inner.compile(again)
        progress.publish(VALIDATION)
        taken = snapshots.taken
        return ((count, each) for count, each in enumerate(taken) if not count or each.text != taken[count - 1].text)

    def _blame(self, progress: Progress, expected: Expectation, run: Callable[[str], Execution]) -> None:
        """Raises CompilerError for the first pass after which the module is seen to be wrong."""
        trips: list[int] | None = None
        for count, snapshot in self._every_snapshot(progress):
            with suppress(UnjudgedError):
                execution = run(snapshot.text)
                if message := fault(expected, execution):
                    if trips is not None and trips != execution.trips:
                        message += f"; its loops made {execution.trips[:8]} trips, and {trips[:8]} before"
                    if progress.trace:
                        progress.trace.end_at_pass(count)
                    progress.publish(snapshot.stage)
                    raise CompilerError(message, Verdict.WRONG_RESULT, snapshot.pass_name)
                trips = execution.trips
        raise UnjudgedError("a difference that does not come back")
