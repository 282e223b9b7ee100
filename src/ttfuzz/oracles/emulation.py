"""Validation down to LLVM IR: the interpreter judges the TTGIR, and the emulator what the lowering makes of it."""

import dataclasses
import math
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

from msgspec.structs import replace

from ttfuzz.compiler.targets import Target, lacks_tensor_memory, why_no_launch
from ttfuzz.emulator.launch import MOST_STEPS
from ttfuzz.emulator.lowered import Lowered
from ttfuzz.emulator.verdict import defect_of
from ttfuzz.execution.compilation import Artefact, Compilation
from ttfuzz.execution.input import Input
from ttfuzz.inputs.kernel import KernelFile
from ttfuzz.inputs.program import DATA_SETS, Program
from ttfuzz.inputs.roles import Launchable
from ttfuzz.ir.interpreter import UnjudgedError, every_program
from ttfuzz.ir.interpreter.expectation import Expectation, module_from
from ttfuzz.oracles.blame.lowering import blamed, former_failure
from ttfuzz.oracles.blame.undefined import first_undefined_op
from ttfuzz.oracles.front_end import has_an_idiom, misreading
from ttfuzz.oracles.validation import PassValidation
from ttfuzz.store.records import NO_TENSOR_MEMORY, THE_FRONT_END, Failure, Judgement, Level, OracleName

_INTERPRETED_STEPS_IN_A_CAMPAIGN, _EMULATED_STEPS_IN_A_CAMPAIGN = 30_000, 250_000


def _is_a_sample(expected: Expectation) -> bool:
    return expected.programs is not None and len(expected.programs) < math.prod(expected.launch.grid)


INVENTED = "its arguments are invented"


def _qualified(judgement: Judgement, expected: Expectation, subject: Input) -> Judgement:
    """A user's launch is judged only if all of it has run on its own arguments, and all outputs were compared."""
    judgement = replace(judgement, is_invented=expected.is_invented)
    gap = subject.gap()
    if judgement.judged and not gap and Launchable.of(subject).provenance():
        if expected.is_invented:
            gap = INVENTED
        elif _is_a_sample(expected):
            gap = f"only {len(expected.programs or ())} of its {math.prod(expected.launch.grid):,} programs were run"
        elif expected.inexact_outputs:
            gap = f"{expected.inexact_outputs:,} of the values that it writes are not exact enough to compare"
    return replace(judgement, judged=False, reason=gap, is_partial=judgement.judged) if gap else judgement


@dataclass(frozen=True)
class Validation(PassValidation):
    emulated_steps: int = MOST_STEPS  # 0 stops at TTGIR
    tests_front_end: bool = True
    inputs_for_one_with_fences: int = 7  # in a campaign

    @classmethod
    def for_campaign(cls) -> Self | None:
        return cls(_INTERPRETED_STEPS_IN_A_CAMPAIGN, _EMULATED_STEPS_IN_A_CAMPAIGN, is_in_a_campaign=True)

    @classmethod
    def for_replay(cls, failure: Failure | None, history: Sequence[Input]) -> Self:
        """A misreading by the front end would hide the failure that is looked for, and takes a fork to find."""
        steps = 0 if failure and failure.oracle == OracleName.VALIDATION else MOST_STEPS
        return cls(emulated_steps=steps, tests_front_end=not failure or failure.pass_name == THE_FRONT_END)

    def _emulates(self, subject: Input) -> bool:
        return bool(
            self.emulated_steps
            and self.applies_to(subject)
            and (Launchable.of(subject).program() or Launchable.of(subject).is_variant() or not self.is_in_a_campaign)
        )

    def needs(self, subject: Input) -> set[Artefact]:
        return super().needs(subject) | ({Artefact.LLVM_IR} if self._emulates(subject) else set())

    def judge(self, subject: Input, compilation: Compilation) -> Judgement | Failure | None:
        llvm_ir = compilation.artefacts.get(Artefact.LLVM_IR) if self._emulates(subject) else None
        if not (llvm_ir or self.has_work(subject, compilation)):
            return None
        if lacks_tensor_memory(compilation.metadata):
            return Judgement(False, NO_TENSOR_MEMORY)
        target = subject.target_name() if Launchable.of(subject).provenance() else None
        if target and (reason := why_no_launch(compilation.metadata, Target.parse(target))):
            return Judgement(False, reason)
        lowered, started = Lowered.of(llvm_ir, compilation.metadata) if llvm_ir else None, time.process_time()
        try:
            first, *others = self._expectations(subject, compilation)
        except UnjudgedError as error:
            return Judgement(False, subject.gap() or str(error), llvm_reason=str(error) if llvm_ir else "")
        asked = time.process_time()
        if isinstance(opinion := self._of_the_front_end(subject, compilation, first), Failure):
            return opinion
        result = self._judge_all(lowered, (first, *others), subject, compilation, started + time.process_time() - asked)
        return replace(result, front_end_reason=opinion) if isinstance(result, Judgement) else result

    def _judge_all(
        self,
        lowered: Lowered | None,
        expectations: Sequence[Expectation],
        subject: Input,
        compilation: Compilation,
        started: float,
    ) -> Judgement | Failure:
        first, judgements = expectations[0], []
        for data_set, expected in enumerate(expectations):
            if isinstance(result := self._check(lowered, expected, subject, compilation), Failure):
                return replace(result, data_set=data_set)
            judgements.append(result)
        if self.is_in_a_campaign:
            return judgements[0]
        if judgements[0].judged and _is_a_sample(first) and not Launchable.of(subject).is_variant():
            return self._whole_grid(lowered, first, subject, compilation, time.process_time() - started)
        return _qualified(judgements[0], first, subject)

    def _of_the_front_end(self, subject: Input, compilation: Compilation, expected: Expectation) -> Failure | str:
        """Returns why there is no second opinion, or nothing. A generated program has a reference of its own."""
        if not (self.tests_front_end and isinstance(subject, KernelFile)):
            return ""
        if self.is_in_a_campaign and not has_an_idiom(subject):
            return ""
        try:
            return misreading(subject, compilation, expected) or ""
        except UnjudgedError as error:
            return str(error)

    def seconds_to_blame(self, compilation: Compilation) -> float:
        """A campaign tries a slow input again with more time."""
        return math.inf if self.is_in_a_campaign else super().seconds_to_blame(compilation)

    def _expectations(self, subject: Input, compilation: Compilation) -> list[Expectation]:
        if isinstance(subject, Program) and not self.is_in_a_campaign:
            return subject.expectations(DATA_SETS)
        return [self.expectation(subject, compilation)]

    def _check(
        self, lowered: Lowered | None, expected: Expectation, subject: Input, compilation: Compilation
    ) -> Judgement | Failure:
        if lowered:
            return self._through_llvm(lowered, expected, subject, compilation)
        return self._through_ttgir(expected, subject, compilation)

    def _whole_grid(
        self, lowered: Lowered | None, sample: Expectation, subject: Input, compilation: Compilation, seconds: float
    ) -> Judgement | Failure:
        """Goes on from a sample that is right and took so many seconds, if its pace leaves time for all programs."""
        count, sampled = math.prod(sample.launch.grid), len(sample.programs or ())
        if (needed := seconds * count / sampled) > compilation.seconds_left():
            reason = f"only {sampled} of its {count:,} programs were run; all need a --timeout of {2 * needed:.0f} s"
            return Judgement(False, subject.gap() or reason)
        factor = -(-count // sampled)
        patient = dataclasses.replace(
            self, most_steps=factor * self.most_steps, emulated_steps=factor * self.emulated_steps
        )
        try:
            expected = patient.expectation(subject, compilation, every_program(sample.launch.grid))
        except UnjudgedError as error:
            return Judgement(False, subject.gap() or str(error))
        result = patient.without_blame()._check(lowered, expected, subject, compilation)
        if isinstance(result, Judgement):
            return _qualified(result, expected, subject)
        if not self.blames:
            return result
        expected = patient._narrowed(lowered, expected, subject, compilation, seconds / sampled)
        has_time = len(expected.programs or ()) * seconds / sampled < compilation.seconds_left() / 4
        placed = patient._check(lowered, expected, subject, compilation) if has_time else result
        return placed if isinstance(placed, Failure) else result

    def _narrowed(
        self, lowered: Lowered | None, failing: Expectation, subject: Input, compilation: Compilation, pace: float
    ) -> Expectation:
        """Halves the programs while they still fail, since placing a failure runs them after each pass."""
        programs, quick = failing.programs or [], self.without_blame()
        for half in (programs[: len(programs) // 2], programs[len(programs) // 2 :]) if programs[1:] else ():
            if pace * len(half) < compilation.seconds_left() / 2:
                with suppress(UnjudgedError):
                    expected = self.expectation(subject, compilation, half)
                    if isinstance(quick._check(lowered, expected, subject, compilation), Failure):
                        return self._narrowed(lowered, expected, subject, compilation, pace)
        return failing

    def _checks_fences(self, lowered: Lowered) -> bool:
        """A release that lacks a minor fence lacks it in most products, which a campaign would then never breed."""
        return not self.is_in_a_campaign or not len(lowered.module.text) % self.inputs_for_one_with_fences

    def _through_llvm(
        self, lowered: Lowered, expected: Expectation, subject: Input, compilation: Compilation
    ) -> Judgement | Failure:
        try:
            defect = defect_of(lowered, expected, self.emulated_steps, checks_fences=self._checks_fences(lowered))
            if defect and expected.may_stray and defect.kind.startswith(("stray access to", "misaligned access")):
                raise UnjudgedError("it may stray before any pass, where an index or a mask is not exact")
            if defect and expected.may_be_undefined:
                self._require_defined(expected, compilation)
        except UnjudgedError as error:
            earlier = self._through_ttgir(expected, subject, compilation)
            return earlier if isinstance(earlier, Failure) else replace(earlier, llvm_reason=str(error))
        if not defect and self.is_in_a_campaign:
            return Judgement(True, through=Level.LLVM)
        earlier = self._through_ttgir(expected, subject, compilation)
        if not defect:
            return earlier if isinstance(earlier, Failure) else Judgement(True, through=Level.LLVM)
        placing = (defect, subject, expected, self.emulated_steps, self.seconds_to_blame(compilation))
        if isinstance(earlier, Failure):
            has_time = self.blames and not self.is_in_a_campaign
            return replace(earlier, formerly=former_failure(*placing)) if has_time else earlier
        if not self.blames:
            return Failure(oracle=OracleName.EMULATOR, verdict=defect.verdict, kind=defect.kind.replace("{}", "an op"))
        return blamed(*placing, is_hurried=self.is_in_a_campaign)

    def _require_defined(self, expected: Expectation, compilation: Compilation) -> None:
        """A division by zero lets LLVM change any result, and not only the quotient."""
        first = compilation.artefacts.get(Artefact.FIRST_MLIR)
        if first and (found := first_undefined_op(module_from(first), expected, self.most_steps)):
            raise UnjudgedError(f"{found[1]} before any pass")

    def _through_ttgir(self, expected: Expectation, subject: Input, compilation: Compilation) -> Judgement | Failure:
        try:
            return self.against(expected, subject, compilation)
        except UnjudgedError as error:
            return Judgement(False, str(error))


@dataclass(frozen=True)
class Emulation(Validation):
    """Replays the emulator's findings, of which a judgement that stops at TTGIR says nothing."""

    name = OracleName.EMULATOR

    @classmethod
    def for_campaign(cls) -> None:
        return None

    def judge(self, subject: Input, compilation: Compilation) -> Judgement | Failure:
        result = super().judge(subject, compilation) or Judgement(False)
        if isinstance(result, Failure) or result.through == Level.LLVM:
            return result
        reason = result.llvm_reason or result.reason or "it is not lowered from MLIR to LLVM IR"
        return replace(result, judged=False, is_partial=False, reason=reason)
