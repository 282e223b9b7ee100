"""Validation down to LLVM IR: the interpreter judges the TTGIR, and the emulator what the lowering makes of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Self

from msgspec.structs import replace

from ttfuzz.compiler.targets import Target, lacks_tensor_memory
from ttfuzz.emulator.launch import MOST_STEPS, Lowered
from ttfuzz.emulator.verdict import defect_of
from ttfuzz.execution.compilation import Artefact, Compilation
from ttfuzz.execution.input import Input
from ttfuzz.inputs.program import DATA_SETS, Program
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.ir.interpreter.expectation import Expectation
from ttfuzz.oracles.blame import blamed
from ttfuzz.oracles.validation import PassValidation
from ttfuzz.store.records import NO_TENSOR_MEMORY, TOO_LARGE, Failure, Judgement, Level, OracleName

_INTERPRETED_STEPS_IN_A_CAMPAIGN, _EMULATED_STEPS_IN_A_CAMPAIGN = 30_000, 250_000


@dataclass(frozen=True)
class Validation(PassValidation):
    emulated_steps: int = MOST_STEPS  # 0 stops at TTGIR
    #: A campaign's mutants of IR may race by their own fault. And it spares the interpreter where the emulator agrees.
    is_in_a_campaign: bool = False

    @classmethod
    def for_campaign(cls) -> Self | None:
        return cls(_INTERPRETED_STEPS_IN_A_CAMPAIGN, _EMULATED_STEPS_IN_A_CAMPAIGN, is_in_a_campaign=True)

    @classmethod
    def for_replay(cls, failure: Failure | None, history: Sequence[Input]) -> Self:
        return cls(emulated_steps=0) if failure and failure.oracle == OracleName.VALIDATION else cls()

    def _emulates(self, subject: Input) -> bool:
        return bool(
            self.emulated_steps
            and self.applies_to(subject)
            and (subject.program() or subject.is_variant() or not self.is_in_a_campaign)
        )

    def needs(self, subject: Input) -> set[Artefact]:
        return super().needs(subject) | ({Artefact.LLVM_IR} if self._emulates(subject) else set())

    def judge(self, subject: Input, compilation: Compilation) -> Judgement | Failure | None:
        llvm_ir = compilation.artefacts.get(Artefact.LLVM_IR) if self._emulates(subject) else None
        if not (llvm_ir or self.has_work(subject, compilation)):
            return None
        if lacks_tensor_memory(compilation.metadata):
            return Judgement(False, NO_TENSOR_MEMORY)
        if subject.provenance() and (target := subject.target_name()):
            needed, most = compilation.metadata.get("shared", 0), Target.parse(target).shared_bytes
            if needed > most:  # so no GPU would launch it
                return Judgement(False, f"{TOO_LARGE}: {needed:,} bytes, of {most:,}")
        try:
            expectations = self._expectations(subject, compilation)
        except UnjudgedError as error:
            return Judgement(False, str(error), llvm_reason=str(error) if llvm_ir else "")
        check = (
            partial(self._through_llvm, Lowered.of(llvm_ir, compilation.metadata)) if llvm_ir else self._through_ttgir
        )
        judgements = []
        for expected in expectations:
            if isinstance(result := check(expected, subject, compilation), Failure):
                return result
            judgements.append(result)
        return judgements[0]

    def _expectations(self, subject: Input, compilation: Compilation) -> list[Expectation]:
        if isinstance(subject, Program) and not self.is_in_a_campaign:
            return subject.expectations(DATA_SETS)
        return [self.expectation(subject, compilation)]

    def _through_llvm(
        self, lowered: Lowered, expected: Expectation, subject: Input, compilation: Compilation
    ) -> Judgement | Failure:
        try:
            defect = defect_of(lowered, expected, self.emulated_steps)
        except UnjudgedError as error:
            earlier = self._through_ttgir(expected, subject, compilation)
            return earlier if isinstance(earlier, Failure) else replace(earlier, llvm_reason=str(error))
        if defect or not self.is_in_a_campaign:
            if isinstance(earlier := self._through_ttgir(expected, subject, compilation), Failure):
                return earlier
            if defect and not self.blames:
                return Failure(
                    oracle=OracleName.EMULATOR, verdict=defect.verdict, kind=defect.kind.replace("{}", "an op")
                )
            if defect:
                return blamed(defect, subject, expected, self.emulated_steps)
        return Judgement(True, through=Level.LLVM)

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
        return replace(result, judged=False, reason=result.llvm_reason or "it is not lowered from MLIR to LLVM IR")
