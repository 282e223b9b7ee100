"""The `tool` harness, which makes TTIR as a backend gets it."""

from ttfuzz.choices import Choices
from ttfuzz.compiler.targets import Scope
from ttfuzz.execution.task import Task
from ttfuzz.inputs import lowering
from ttfuzz.inputs.ir_case import IrCase
from ttfuzz.inputs.kinds.mlir import MlirKind
from ttfuzz.inputs.kinds.program import small_program
from ttfuzz.inputs.mlir import MlirInput
from ttfuzz.inputs.schedules import TO_TTGIR, stock_for
from ttfuzz.inputs.tool import ToolInput
from ttfuzz.store.records import TOOL


class ToolKind(MlirKind):
    name = TOOL
    syntax = None
    is_offered = False  # `--tool` asks for it
    scope = Scope.NONE
    stages = {"mutate": 525, "splice": 175, "generate": 300}  # noqa: RUF012

    def of(self, case: IrCase) -> MlirInput:
        return ToolInput(case, command=self.tool) if self.tool else super().of(case)

    def warm_up_tasks(self) -> list[Task]:
        return []

    def generate(self, choices: Choices) -> MlirInput:
        """Takes a kernel's TTIR as a backend gets it."""
        target = (program := small_program(self, choices)).target_name()
        point = next(at for at, each in enumerate(stock_for(IrCase("", target))) if each.text.startswith(TO_TTGIR))
        text = lowering.mlir_after(program, point)
        return self.of(IrCase(text, target)) if text else choices.pick(self.simplest())

    def mutate(self, parent: MlirInput, choices: Choices, donor: MlirInput | None = None) -> MlirInput:
        return self.generate(choices) if parent.case.text.count("\n") > 300 else self._edit(parent, choices, donor)
