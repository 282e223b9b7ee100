"""Judges a kernel against what another build's front end made of it.

Validation takes a kernel's meaning from its own first IR, so it passes two builds that read the kernel differently.
"""

from dataclasses import dataclass, field

from ttfuzz.execution.compilation import Artefact, Compilation
from ttfuzz.execution.input import Input
from ttfuzz.oracles.validation import PassValidation
from ttfuzz.store.records import Failure, Judgement


@dataclass(frozen=True)
class SameResults(PassValidation):
    first_ir: str = field(kw_only=True)  # the other build's, in generic form

    def judge(self, subject: Input, compilation: Compilation) -> Judgement | Failure | None:
        compilation.artefacts[Artefact.FIRST_MLIR] = self.first_ir
        return super().judge(subject, compilation)
