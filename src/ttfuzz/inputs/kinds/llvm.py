"""The `llvm` harness, which makes and mutates LLVM IR."""

import re
from collections.abc import Iterator

from ttfuzz.choices import ByteChoices, Choices
from ttfuzz.compiler.targets import Scope, Target
from ttfuzz.inputs import lowering
from ttfuzz.inputs.ir_case import IrCase
from ttfuzz.inputs.kinds.ir import IrKind
from ttfuzz.inputs.kinds.kind import Syntax
from ttfuzz.inputs.kinds.program import small_program
from ttfuzz.inputs.llvm import OPTIMISED, UNOPTIMISED, LlvmInput, cases_of
from ttfuzz.ir.extract import llvm_source
from ttfuzz.ir.llvm import editing, mutators
from ttfuzz.ir.llvm.module import Module

_MOST_LINES = 400
_TRIM_TRIES = 3


class LlvmKind(IrKind[LlvmInput]):
    name = LlvmInput.harness
    suffix = LlvmInput.suffix
    syntax = Syntax.LLVM_IR
    scope = Scope.LLVM
    time_share = 8
    stages = {"mutate": 660, "splice": 220, "generate": 120}  # noqa: RUF012

    def of(self, case: IrCase) -> LlvmInput:
        return LlvmInput(case)

    def cases_in(self, text: str) -> list[IrCase]:
        return cases_of(llvm_source(text))

    def _skeleton(self, target: str, choices: Choices) -> Module:
        return mutators.skeleton(choices, Target.parse(target).backend)

    def simplest(self) -> list[LlvmInput]:
        return [self.of(IrCase(str(self._skeleton(each, ByteChoices(b""))), each, OPTIMISED)) for each in self.targets]

    def generate(self, choices: Choices) -> LlvmInput:
        """Takes a kernel's LLVM IR, or fills a small loop with new instructions."""
        schedule = choices.pick((OPTIMISED, UNOPTIMISED))
        if choices.percent(25):
            program = small_program(self, choices)
            text = str(editing.editable(lowering.llvm_ir_of(program) or ""))
            if 1 < text.count("\n") <= _MOST_LINES:
                return self.of(IrCase(text, program.target_name(), schedule, origin=program.origin()))
        target = choices.pick(self.targets)
        module = self._skeleton(target, choices)
        for _ in range(1 + choices.below(4)):
            mutators.change_width(mutators.Mutation(module, choices))
        return self.of(IrCase(str(module), target, schedule))

    def mutate(self, parent: LlvmInput, choices: Choices, donor: LlvmInput | None = None) -> LlvmInput:
        case = parent.case
        if choices.percent(10):
            is_portable = not re.search(r" asm |llvm\.(nvvm\.(?!read)|amdgcn\.(?!workitem))", case.text)
            siblings = [each for each in self.targets if is_portable and each[:3] == case.target[:3]]
            schedule = choices.pick((OPTIMISED, UNOPTIMISED))
            return parent.changed(target=choices.pick(siblings or [case.target]), passes=schedule)
        module = editing.editable(case.text)
        if not module.functions or str(module).count("\n") > 2 * _MOST_LINES:
            return self.generate(choices)
        mutators.mutate(module, choices, editing.editable(donor.case.text) if donor else None)
        return parent.changed(text=str(module))

    def trimmed(self, subject: LlvmInput, choices: Choices) -> Iterator[LlvmInput]:
        for _ in range(_TRIM_TRIES):
            module = editing.editable(subject.case.text)
            if mutators.delete(mutators.Mutation(module, choices)):
                yield subject.changed(text=str(module))
