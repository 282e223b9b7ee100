"""Finds the pass that brought a flaw in, by judging the module between passes or by leaving passes out."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

from msgspec.structs import replace

from ttfuzz.emulator.faults import Defect
from ttfuzz.emulator.lowered import Lowered
from ttfuzz.execution.compilation import Artefact, Compilation, Snapshot
from ttfuzz.execution.input import Input
from ttfuzz.execution.task import collect
from ttfuzz.ir.interpreter import MOST_STEPS, UnjudgedError, interpret
from ttfuzz.ir.interpreter.expectation import Expectation, module_from
from ttfuzz.ir.interpreter.verdict import A_VALUE_IS_WRONG, IT_STRAYS, Flaw, first_lost, hazard_of, judged
from ttfuzz.ir.mlir import Operation
from ttfuzz.isolation.worker import in_fork
from ttfuzz.oracles.blame.excerpt import excerpt, makers_of
from ttfuzz.oracles.blame.shape import shape_of, shape_of_addresses, shape_of_hazard
from ttfuzz.oracles.blame.tracing import changed_ops, wrong_ops
from ttfuzz.oracles.blame.undefined import first_undefined_op
from ttfuzz.store.records import Failure, OracleName

INLINED = 1  # pass, after which a module has its shape
_WAITS = ("wait", "warp_specialize")  # in an op's name
_LOADS_ON_THE_CHIP = ("ttg.local_load", "ttng.tmem_load")
_LEAVING_OUT_SECONDS = 10
_MOST_QUOTED = 12  # ops


class Step(NamedTuple):
    passes: int  # that have run
    snapshot: Snapshot

    def module(self) -> Operation:
        return module_from(self.snapshot.text)

    def blamed_for(self, failure: Failure) -> Failure:
        snapshot = self.snapshot
        return replace(failure, stage=snapshot.stage, pass_name=snapshot.pass_name, passes_before=self.passes)


def failure_from(flaw: Flaw, oracle: str = OracleName.VALIDATION) -> Failure:
    return Failure(oracle=oracle, verdict=flaw.verdict, kind=flaw.kind, detail=flaw.detail)


class Passes:
    """What each pass makes of an input. It compiles that again, when it is first asked."""

    def __init__(self, subject: Input, expected: Expectation, most_steps: int = MOST_STEPS, *, quotes: bool) -> None:
        """With `quotes`, a failure gets the lines of IR in which it shows."""
        self._quotes = quotes
        self._subject, self._expected, self._most_steps = subject, expected, most_steps

    @cached_property
    def steps(self) -> list[Step]:
        """Has the first module, and each that a pass has changed."""
        again = collect(self._subject, Compilation({Artefact.SNAPSHOTS, Artefact.FINAL_MLIR}, stops_early=True))
        snapshots = again.artefacts.get(Artefact.SNAPSHOTS, [])
        return [Step(at, each) for at, each in enumerate(snapshots) if not at or each.text != snapshots[at - 1].text]

    def with_shape(
        self, failure: Failure, element: tuple[str, int] | None = None, *, has_addresses: bool = False
    ) -> Failure:
        if not (inlined := [each for each in self.steps if each.passes <= INLINED]):
            return replace(failure, shape=None)
        shape = shape_of(self._subject, module := inlined[-1].module(), self._expected, element)
        return replace(failure, shape=shape.joined(shape_of_addresses(module)) if shape and has_addresses else shape)

    def _placed(self, flaw: Flaw, step: Step, module: Operation, oracle: str) -> Failure:
        """The flaw's ops are those of `module`, which is the step's."""
        wrong_ir = excerpt(module, *self._guilty_ops(flaw, step, module)) if self._quotes else ""
        return replace(step.blamed_for(failure_from(flaw, oracle)), wrong_ir=wrong_ir, shape=shape_of_hazard(flaw.ops))

    def _guilty_ops(self, flaw: Flaw, step: Step, module: Operation) -> tuple[list[Operation], dict[Operation, str]]:
        """Lists them in order of importance, and gives a remark on the first."""
        if flaw.ops[1:]:
            buffers = (op for op in makers_of(flaw.ops, module) if "memdesc" in op.name or "alloc" in op.name)
            waits = (op for op in module.walk() if "wait" in op.name)
            return [*flaw.ops, *buffers, *waits], {flaw.ops[0]: "nothing has waited for this", flaw.ops[1]: flaw.detail}
        if flaw.ops:
            return [*flaw.ops, *makers_of(flaw.ops, module)], {flaw.ops[0]: flaw.detail or flaw.kind}
        at = self.steps.index(step)
        before = self.steps[at - 1].module() if at else module
        is_traced = flaw.element or flaw.kind == IT_STRAYS
        if not (ops := wrong_ops(before, module, self._expected, flaw.element) if is_traced else []):
            changed = changed_ops(before, module)[:_MOST_QUOTED]
            return changed, dict.fromkeys(changed[:1], "the pass has made these")
        remark = "the first wrong value" if ops[0].results else "it is given a wrong value"
        ops += [*makers_of(ops[:1], module), *makers_of(ops, module)]
        return ops[:_MOST_QUOTED], {ops[0]: remark if flaw.element else "it leads to the stray access"}

    def first_wrong(self, deadline: float) -> Failure | None:
        """Finds the first pass after which the module is seen to be wrong, unless the time is up."""
        trips_before = None
        for step in self.steps:
            if time.process_time() > deadline:
                return None
            with suppress(UnjudgedError):
                flaw, trips = judged(module := step.module(), self._expected, self._most_steps)
                if flaw and trips is not None and trips_before not in (None, trips):
                    counts = f"its loops made {trips[:8]} trips, and {(trips_before or [])[:8]} before"
                    flaw = flaw._replace(detail=f"{flaw.detail}; {counts}")
                if flaw:
                    return self.with_shape(self._placed(flaw, step, module, OracleName.VALIDATION), flaw.element)
                trips_before = trips
        raise UnjudgedError("a difference that does not come back")

    def _first_lasting(self, flaw_of: Callable[[Operation], Flaw | None]) -> Failure | None:
        """Finds the pass since which each module has had a flaw. Returns None if the first module has it too."""
        culprit: tuple[Flaw, Step, Operation] | None = None
        for step in reversed(self.steps):
            with suppress(UnjudgedError):
                if not (flaw := flaw_of(module := step.module())):
                    return self._placed(*culprit, OracleName.EMULATOR) if culprit else None
                culprit = flaw, step, module
        return None

    def first_hazardous(self, defect: Defect) -> Failure | None:
        """Finds the pass since which each module has had a hazard of the defect's sort."""

        def flaw_of(module: Operation) -> Flaw | None:
            hazard = hazard_of(module, self._expected, self._most_steps)
            return hazard if hazard and hazard.verdict == defect.verdict else None

        return self._first_lasting(flaw_of)

    def first_undefined(self, defect: Defect) -> Failure | None:
        """Finds the pass since which each module has had undefined behaviour."""

        def flaw_of(module: Operation) -> Flaw | None:
            found = first_undefined_op(module, self._expected, self._most_steps)
            return Flaw(defect.verdict, found[1], ops=found[:1]) if found else None

        return self._first_lasting(flaw_of)

    def first_unwritten(self, seen: Failure) -> Failure | None:
        """Finds the pass since which an output has had no value, as it has none if it comes from unwritten memory."""

        def flaw_of(module: Operation) -> Flaw | None:
            loads: list[Operation] = []

            def watch(op: Operation, results: list[Any]) -> None:
                if op.name in _LOADS_ON_THE_CHIP and not results[0].known.all():
                    loads.append(op)

            run = interpret(module, self._expected.launch, self._most_steps, self._expected.programs, watch)
            return Flaw(seen.verdict, seen.kind, ops=(loads[0],)) if loads and first_lost(run, self._expected) else None

        found = self._first_lasting(flaw_of)
        return found and replace(found, detail=seen.detail)

    def first_imprecise(self, defect: Defect) -> Failure | None:
        """If the TTGIR allows the wrong value, as a dot in tf32 may, the pass that first made it do so is to blame."""
        if not (element := defect.element):
            return None
        culprit: tuple[Flaw, Step, Operation] | None = None
        for step in reversed(self.steps):
            try:
                run = interpret(module := step.module(), self._expected.launch, programs=self._expected.programs)
            except UnjudgedError:
                return None
            allowed = run.contents[element.memory].rearrange(lambda part: part.ravel()[element.place :][:1])
            if allowed.violations(element.value)[0]:
                return self._placed(*culprit, OracleName.EMULATOR) if culprit else None
            kind = "it loses precision" if allowed.known[0] else A_VALUE_IS_WRONG
            kind = "a zero loses its sign" if allowed.known[0] and allowed.low[0] == allowed.high[0] == 0 else kind
            culprit = Flaw(defect.verdict, kind, defect.detail), step, module
        is_known = culprit and culprit[0].kind != A_VALUE_IS_WRONG  # no pass hid what was never known
        return self._placed(*culprit, OracleName.EMULATOR) if culprit and is_known else None

    def last_needed(self, is_right: Callable[[Lowered], bool]) -> Step | None:
        """Finds the last pass without which the lowered code is right, of those that add waits or partitions.

        Leaving out another pass proves little, since it may only change the layouts that the lowering gets wrong.
        """
        for before, step in reversed(list(pairwise(self.steps))):
            if _waits_in(step) > _waits_in(before) and self._is_right_without(step, is_right):
                return step
        return None

    def _is_right_without(self, step: Step, is_right: Callable[[Lowered], bool]) -> bool:
        def attempt() -> bool:
            left_out = Compilation({Artefact.LLVM_IR}, stops_early=True, left_out=step.passes)
            llvm_ir = collect(self._subject, left_out).artefacts.get(Artefact.LLVM_IR)
            with suppress(UnjudgedError):
                return bool(llvm_ir) and is_right(Lowered.of(llvm_ir or "", left_out.metadata))
            return False

        return in_fork(attempt, False, _LEAVING_OUT_SECONDS)  # a later pass may crash without it


def _waits_in(step: Step) -> int:
    return sum(any(word in op.name for word in _WAITS) for op in step.module().walk())
