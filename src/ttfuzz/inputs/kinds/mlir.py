"""The `passes` harness, which makes and mutates modules and their schedules."""

import re
from collections.abc import Iterator
from typing import ClassVar

from msgspec.structs import replace

from ttfuzz.choices import Choices
from ttfuzz.inputs import lowering
from ttfuzz.inputs.ir_case import IrCase
from ttfuzz.inputs.kinds.ir import IrKind
from ttfuzz.inputs.kinds.kind import Syntax
from ttfuzz.inputs.kinds.program import small_program
from ttfuzz.inputs.mlir import MlirInput
from ttfuzz.inputs.schedules import TO_TTGIR, cases_of, edit_schedule, flaw_of, stock_for
from ttfuzz.ir import mlir, mlir_mutators
from ttfuzz.ir.extract import is_ttgir, mlir_sources

_MOST_OPS = 250
_TRIM_TRIES = 3
_SINGLE_PASS_PERCENT = 50  # of fresh inputs, whose mutants then run many times as fast
_OF_MLIR = re.compile("canonicalize|cse|sccp|symbol-dce|inline")
_SIMPLEST = """module {
  tt.func public @kernel(%x: !tt.ptr<i32>) {
    %one = arith.constant 1 : i32
    tt.store %x, %one : !tt.ptr<i32>
    tt.return
  }
}
"""


class MlirKind(IrKind[MlirInput]):
    name = MlirInput.harness
    suffix = MlirInput.suffix
    syntax: ClassVar[Syntax | None] = Syntax.MLIR
    seeds_run_pipelines = True
    time_share = 15

    def of(self, case: IrCase) -> MlirInput:
        return MlirInput(case, is_mutant=True)

    def cases_in(self, text: str) -> list[IrCase]:
        return [case for source in mlir_sources(text)[:1] for case in cases_of(source)]

    def simplest(self) -> list[MlirInput]:
        return [self.of(IrCase(_SIMPLEST, target)) for target in self.targets]

    def generate(self, choices: Choices) -> MlirInput:
        """Takes a kernel's TTIR, its final TTGIR, or its IR at some point between, for one pass or for all the rest."""
        program = small_program(self, choices)
        numbers = tuple((name, value) for name, value in program.options().items() if name.startswith("num_"))
        stock = stock_for(case := IrCase("", program.target_name(), None, numbers))
        converts = next(at for at, each in enumerate(stock) if each.text.startswith(TO_TTGIR))
        lowers = next(at for at, each in enumerate(stock) if each.stage == "llir")
        point = choices.pick((converts, lowers, lowers, converts + 2, converts + 1 + choices.below(lowers - converts)))
        if is_single := choices.percent(_SINGLE_PASS_PERCENT):
            point = choices.pick([at for at in range(1, lowers) if not _OF_MLIR.match(stock[at].text)])
        if aimed := [at for at, each in enumerate(stock) if each.text.partition("{")[0] in self.passes]:
            point = min(choices.pick(aimed), lowers)
            is_single = point < lowers
        if not (text := lowering.mlir_after(program, point)):
            return choices.pick(self.simplest())
        rest = None if point in (converts, lowers) else tuple(each.text for each in stock[point:])
        passes = (stock[point].text,) if is_single else rest
        return self.of(replace(case, text=text, passes=passes, origin=program.origin()))

    def mutate(self, parent: MlirInput, choices: Choices, donor: MlirInput | None = None) -> MlirInput:
        if self.passes and not self._runs_an_aimed_pass(parent.case):
            return self.generate(choices)
        if not self.passes and choices.percent(12):
            return self.of(self._reschedule(parent.case, choices))
        return self._edit(parent, choices, donor)

    def _runs_an_aimed_pass(self, case: IrCase) -> bool:
        lowers = (each.text for each in stock_for(case) if each.stage == "llir" and is_ttgir(case.text))
        return any(each.partition("{")[0] in self.passes for each in case.passes or lowers)

    def _edit(self, parent: MlirInput, choices: Choices, donor: MlirInput | None) -> MlirInput:
        if (root := parent.tree()) is None:
            return self.generate(choices)
        mlir_mutators.mutate(root, choices, donor.tree() if donor else None)
        if sum(1 for _ in root.walk()) > _MOST_OPS + parent.case.text.count("\n") // 2:
            return self.generate(choices)
        return parent.changed(text=mlir.print_module(mlir.Module(root)))

    def _reschedule(self, case: IrCase, choices: Choices) -> IrCase:
        is_whole = case.passes is None or case.origin or not flaw_of(case)
        if is_whole and not is_ttgir(case.text) and choices.percent(50):
            options = (("num_stages", 1 + choices.below(4)), ("num_warps", 1 << choices.below(5)))
            return IrCase(case.text, choices.pick(self.targets), None, options, case.origin)
        stock = stock_for(case)
        tail = sum(each.stage == "llir" for each in stock)
        current = case.passes
        if current is None:
            current = tuple(each.text for each in (stock[-tail:] if is_ttgir(case.text) else stock))
        fixed = min(tail, len(current)) if current[-1:] == (stock[-1].text,) else 0
        return replace(case, passes=edit_schedule(current, fixed, choices))

    def trimmed(self, subject: MlirInput, choices: Choices) -> Iterator[MlirInput]:
        for _ in range(_TRIM_TRIES):
            if (root := subject.tree()) and mlir_mutators.delete(mlir_mutators.Mutation(root, choices)):
                yield subject.changed(text=mlir.print_module(mlir.Module(root)))
