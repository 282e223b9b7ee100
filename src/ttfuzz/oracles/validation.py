"""Pass validation: the optimised IR must compute what the program, or else the unoptimised IR, computes."""

import dataclasses
import time
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Self

from msgspec.structs import replace

from ttfuzz.execution.compilation import Artefact, Compilation
from ttfuzz.execution.oracle import Input, Oracle
from ttfuzz.inputs.program import Program, expectation_of
from ttfuzz.inputs.roles import Launchable
from ttfuzz.ir.interpreter import MOST_STEPS, ProgramIds, UnjudgedError, sample_of
from ttfuzz.ir.interpreter.expectation import Expectation, expectation_from, module_from, require_plain
from ttfuzz.ir.interpreter.verdict import HAZARDS, Flaw, hazard_of, judged
from ttfuzz.oracles.blame.passes import INLINED, Passes, failure_from
from ttfuzz.oracles.blame.shape import shape_of
from ttfuzz.program.launch import launch_from
from ttfuzz.store.records import Failure, Judgement, Level, OracleName

_PROGRAMS_OF_A_VARIANT = 4
_BLAMING_SHARE = 0.7  # of the time that is left


@dataclass(frozen=True)
class PassValidation(Oracle):
    most_steps: int = MOST_STEPS
    blames: bool = field(default=True, kw_only=True)
    #: A campaign's mutants of IR may race by their own fault. And it leaves out all that only a report needs.
    is_in_a_campaign: bool = field(default=False, kw_only=True)
    name = OracleName.VALIDATION

    def without_blame(self) -> Self:
        return dataclasses.replace(self, blames=False)

    def like(self, failure: Failure) -> Oracle:
        is_interpreted = failure.oracle == OracleName.VALIDATION or failure.kind.startswith(HAZARDS)
        if is_interpreted and failure.passes_before is not None:
            return OnePass(self.most_steps, failure=failure)
        return self.without_blame()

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
            return expectation_of(spec)
        first = compilation.artefacts.get(Artefact.FIRST_MLIR, "")
        is_variant = launchable.is_variant()
        sample = partial(sample_of, most=_PROGRAMS_OF_A_VARIANT) if is_variant else sample_of
        choose = (lambda grid: programs) if programs else sample
        known = launch_from(launchable.origin())
        names = compilation.kernel.arguments if compilation.kernel else ()
        return expectation_from(
            first, known, self.most_steps, names=names, choose=choose, is_variant=is_variant, in_turns=True
        )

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
        flaw = judged(module_from(compilation.artefacts[Artefact.FINAL_MLIR]), expected, self.most_steps).flaw
        if not flaw:
            return Judgement(True, through=Level.TTGIR)
        deadline = time.process_time() + self.seconds_to_blame(compilation)
        passes = Passes(subject, expected, self.most_steps, quotes=not self.is_in_a_campaign)
        return (self.blames and passes.first_wrong(deadline)) or failure_from(flaw)


@dataclass(frozen=True, kw_only=True)
class OnePass(PassValidation):
    """Compiles only as far as the pass that has a failure, and tells whether another input has it there too."""

    failure: Failure

    def needs(self, subject: Input) -> set[Artefact]:
        return super().needs(subject) - {Artefact.FINAL_MLIR}

    def pass_counts(self) -> tuple[int, ...]:
        count = self.failure.passes_before or 0
        return INLINED, count - 1, count

    def judge(self, subject: Input, compilation: Compilation) -> Judgement | Failure:
        inlined, before, after = map(compilation.modules.get, self.pass_counts())
        if not (inlined and after) or self.failure.pass_name not in (None, compilation.last_pass):
            return Judgement(False, "it has other passes")
        if before == after:
            return Judgement(True, through=Level.TTGIR)
        if isinstance(subject, Program) and self.failure.data_set:
            expected = subject.expectations(self.failure.data_set + 1)[-1]
        else:
            expected = self.expectation(subject, compilation)
        if not (flaw := self._flaw_of(after, expected)):
            return Judgement(True, through=Level.TTGIR)
        if (flaw.kind, flaw.verdict) != (self.failure.kind, self.failure.verdict) or self._had_one(before, expected):
            return Judgement(False, "it has another flaw")
        with suppress(UnjudgedError):  # a wrong value would be named before a hazard
            if (
                self.failure.oracle == OracleName.EMULATOR
                and judged(module_from(after), expected, self.most_steps).flaw
            ):
                return Judgement(False, "it has another flaw")
        shape = shape_of(subject, module_from(inlined), expected, flaw.element)
        return replace(self.failure, detail=flaw.detail, shape=shape)

    def _flaw_of(self, text: str, expected: Expectation) -> Flaw | None:
        if self.failure.oracle == OracleName.EMULATOR:
            return hazard_of(module_from(text), expected, self.most_steps)
        return judged(module_from(text), expected, self.most_steps).flaw

    def _had_one(self, before: str | None, expected: Expectation) -> bool:
        with suppress(UnjudgedError):
            return bool(before and self._flaw_of(before, expected))
        return False
