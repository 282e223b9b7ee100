"""Judges a near miss under several launches, and mostly without lowering it, which takes two thirds of the time."""

from contextlib import suppress
from dataclasses import dataclass

from ttfuzz.execution.compilation import Artefact, Compilation
from ttfuzz.execution.input import Input
from ttfuzz.inputs.near.near_miss import SCALARS, NearMiss
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.ir.interpreter.expectation import module_from
from ttfuzz.ir.interpreter.verdict import is_suspect
from ttfuzz.ir.mlir import Operation
from ttfuzz.oracles.emulation import Validation
from ttfuzz.store.records import Failure, Judgement, Level, Outcome, Verdict

_SUSPECT = "suspect"
#: Only the emulator follows warps that run a barrier behind the others, and where in tensor memory scales lie.
_FOR_THE_EMULATOR = ("amdg.cond_barrier", "ttng.tc_gen5_mma_scaled")


def suspect_in(subject: Input, outcome: Outcome) -> Input | None:
    """Returns what has to be judged in full, if screening has only a suspicion. That is never a finding itself."""
    if isinstance(subject, NearMiss) and outcome.failure and outcome.failure.kind == _SUSPECT:
        return subject.launched_with(SCALARS[outcome.failure.data_set])
    return None


@dataclass(frozen=True)
class Screening(Validation):
    launches: int = len(SCALARS)

    def judge(self, subject: Input, compilation: Compilation) -> Judgement | Failure | None:
        assert isinstance(subject, NearMiss)
        if not self.has_work(subject, compilation):
            return None
        final = module_from(compilation.artefacts[Artefact.FINAL_MLIR])
        if Artefact.LLVM_IR in compilation.artefacts:
            result = super().judge(subject, compilation)
        elif self._is_suspect(subject, final, compilation):
            result = self._suspicion(0)
        else:
            result = Judgement(True, through=Level.TTGIR)
        has_others = isinstance(result, Judgement) and result.judged and subject.has_free_scalars()
        for data_set in range(1, self.launches) if has_others else ():
            with suppress(UnjudgedError):
                if self._is_suspect(subject.launched_with(SCALARS[data_set]), final, compilation):
                    return self._suspicion(data_set)
        return result

    def _suspicion(self, data_set: int) -> Failure:
        return Failure(oracle=self.name, verdict=Verdict.WRONG_RESULT, kind=_SUSPECT, data_set=data_set)

    def _is_suspect(self, subject: NearMiss, final: Operation, compilation: Compilation) -> bool:
        """Raises UnjudgedError if the kernel is not valid. What the interpreter cannot follow, the emulator may."""
        expected = self.expectation(subject, compilation)
        if not subject.has_other_launch and isinstance(self._of_the_front_end(subject, compilation, expected), Failure):
            return True
        may_be_lowered = Artefact.LLVM_IR not in compilation.artefacts and not subject.has_other_launch
        if may_be_lowered and any(op.name in _FOR_THE_EMULATOR for op in final.walk()):
            return True
        try:
            return is_suspect(final, expected, self.most_steps)
        except UnjudgedError:
            return may_be_lowered
