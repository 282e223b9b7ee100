"""TTIR or TTGIR under a pass schedule as an input, and the `passes` harness, which makes them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import count, takewhile
from typing import Any

from msgspec.structs import replace

from ttfuzz.compiler.modules import context_for_any_target, parse_module
from ttfuzz.compiler.passes import Pass
from ttfuzz.compiler.pipelines import UnknownPassError, resolve
from ttfuzz.compiler.stages import ASSEMBLY_STAGES, BINARY_STAGES, Observer, backend_for, lower, run_passes
from ttfuzz.compiler.targets import DEFAULT_TARGETS, Target
from ttfuzz.execution.compilation import LOWERING, SCHEDULE_STAGE
from ttfuzz.execution.input import Input, LiftedCase, Lifting, ReportSection, Shrinking
from ttfuzz.execution.progress import Progress
from ttfuzz.execution.task import CompilerError
from ttfuzz.inputs import lit, lowering, scripts
from ttfuzz.inputs.ir_case import IrCase, IrInput, IrKind, one_kernel_expected
from ttfuzz.inputs.kernel import expectation_or_reason
from ttfuzz.inputs.program import small_program
from ttfuzz.inputs.schedules import (
    EXPECTS_ERROR,
    TO_TTGIR,
    cases_of,
    compile_options,
    edit_schedule,
    flaw_of,
    stock_for,
)
from ttfuzz.ir import mlir, mlir_mutators, mlir_parser
from ttfuzz.ir.extract import is_ttgir, mlir_sources
from ttfuzz.ir.interpreter import MOST_STEPS
from ttfuzz.ir.interpreter.expectation import expectation_from, whole_grid
from ttfuzz.ir.liveness import live_ops
from ttfuzz.ir.pipeline_text import opt_flags
from ttfuzz.isolation.worker import in_fork
from ttfuzz.program.choices import Choices
from ttfuzz.program.launch import Pointer, launch_from
from ttfuzz.shrink.modules import op_count, reduce_module
from ttfuzz.shrink.texts import reduce_text
from ttfuzz.store.records import PARSE, Finding, Outcome, Reach, Verdict

_MOST_OPS = 250
_TRIM_TRIES = 3
_MOST_CONTEXT_USES = 200
_SINGLE_PASS_PERCENT = 50  # of fresh inputs, whose mutants then run many times as fast
_OF_MLIR = re.compile("canonicalize|cse|sccp|symbol-dce|inline")
_GENERIC_START = '"builtin.module"'
_HAS_PREREQUISITES = re.compile("llvm|allocate|partition|warp-special|lower|pipeline|schedule")
_SIMPLEST = """module {
  tt.func public @kernel(%x: !tt.ptr<i32>) {
    %one = arith.constant 1 : i32
    tt.store %x, %one : !tt.ptr<i32>
    tt.return
  }
}
"""


_context_uses = count()


@lru_cache(maxsize=2)
def _shared_context(backend: str, generation: int) -> Any:
    return backend_for(Target.parse(next(each for each in DEFAULT_TARGETS if each.startswith(backend)))).new_context()


@lru_cache(maxsize=32)
def _parsed(text: str) -> mlir.Operation:
    return mlir_parser.parse_module(text).root


@dataclass(frozen=True)
class MlirInput(IrInput):
    exact_options: bool = False
    #: For IR that nobody vouches for: a pass may decline it, so long as it leaves it valid.
    is_mutant: bool = False
    harness = "passes"
    suffix = ".mlir"

    @cached_property
    def text(self) -> str:
        text = self.case.text
        return mlir.with_layout_aliases(text) if self.is_mutant and text.startswith(_GENERIC_START) else text

    def tree(self) -> mlir.Operation | None:
        """Returns a copy to edit. Users' modules are in custom form until their first mutation."""
        text = self.case.text if self.case.text.startswith(_GENERIC_START) else lowering.generic_form(self.case.text)
        try:
            return _parsed(text).clone() if text else None
        except mlir_parser.IrSyntaxError:
            return None

    def file(self) -> tuple[str, bytes]:
        text = re.sub(r"(?m)^// *(TARGET|OPTIONS|PASSES|ORIGIN|RUN):.*\n", "", self.text)
        return "input.ttgir" if is_ttgir(text) else "input.ttir", self.case.as_file("//", text).encode()

    def reach(self, outcome: Outcome) -> Reach:
        passes, stock = self.case.passes, tuple(each.text for each in stock_for(self.case))
        is_stock = not passes or stock[-len(passes) :] == passes
        return Reach.PIPELINE if outcome.valid and is_stock else Reach.SYNTHETIC

    def compile(self, progress: Progress) -> None:
        progress.target = self.case.target
        progress.start_stage(PARSE, None)
        module = parse_module(self.text, self._context(is_thorough=progress.task.thorough))
        try:
            self._lower(module, progress)
        except UnknownPassError as error:
            if not self.is_mutant:
                raise
            raise CompilerError(str(error), Verdict.REJECTED) from error
        except RuntimeError as error:
            may_decline = self.is_mutant and progress.stage not in ASSEMBLY_STAGES + BINARY_STAGES
            if may_decline and (EXPECTS_ERROR.search(self.case.text) or module.verify()):
                raise CompilerError(str(error), Verdict.REJECTED) from error
            raise

    def _context(self, *, is_thorough: bool) -> Any:
        """A new one takes longer than most single passes do. It keeps every type that it sees, so it is renewed."""
        if is_thorough or len(self.case.passes or ()) != 1:
            return backend_for(Target.parse(self.case.target)).new_context()
        return _shared_context(self.case.target.partition(":")[0], next(_context_uses) // _MOST_CONTEXT_USES)

    def _lower(self, module: Any, progress: Progress) -> None:
        case, backend = self.case, backend_for(Target.parse(self.case.target))
        if case.passes is not None:
            pipeline = resolve(case.passes, stock_for(case), exact_options=self.exact_options)
            progress.start_stage(SCHEDULE_STAGE, module)
            run_passes(pipeline, module, progress)  # MLIR verifies after each
            return
        try:
            options = backend.parse_options(dict(compile_options(case)))
        except (ValueError, AssertionError) as error:
            raise CompilerError(str(error), Verdict.REJECTED) from error
        if not module.get_entry_func_name():
            raise CompilerError("the module has no kernel, which Triton's stages take for granted", Verdict.REJECTED)
        with one_kernel_expected():
            lower(
                backend,
                options,
                module,
                "llir" if is_ttgir(case.text) else "ttir",
                progress,
                None,
                progress.compilation.metadata,
            )

    def _own_passes(self) -> list[Pass]:
        return resolve(self.case.passes or (), stock_for(self.case), exact_options=False)

    def traits(self) -> frozenset[str]:
        return frozenset((self.case.target, *re.findall(r"[a-z]+\.[a-z_]+|\bb?f\d+\b", self.case.text)))

    def shrunk(self, shrinking: Shrinking) -> Input:
        def holds(text: str) -> bool:
            return is_ttgir(text) == is_ttgir(self.text) and shrinking.holds(self.changed(text=text))

        generic = None if shrinking.failure.stage == PARSE else lowering.generic_form(self.text)
        if not generic or not holds(generic):
            data = reduce_text(
                self.text.encode(), lambda each: holds(each.decode(errors="replace")), shrinking.should_stop
            )
            return self.changed(text=data.decode(errors="replace"))
        smallest = reduce_module(generic, holds, shrinking.should_stop)
        forms = (*lowering.custom_forms([smallest]), mlir.with_layout_aliases(smallest))
        return self.changed(text=next(filter(holds, forms), smallest))

    def sizes(self) -> dict[str, Any]:
        return {"ops": op_count(root) if (root := self.tree()) else None, "passes": self.case.passes}

    def is_fair(self, outcome: Outcome) -> bool:
        passes = self.case.passes
        is_alone = passes is None or (len(passes) == 1 and not _HAS_PREREQUISITES.search(passes[0]))
        return is_alone and super().is_fair(outcome)

    def script(self) -> str | None:
        ir = scripts.bare_ir(self.text)
        if self.case.passes is None:
            options, first = dict(compile_options(self.case)), 2 if is_ttgir(ir) else 0
            body = f"output = parse(IR){scripts.running_stages(self.case.target, options, first)}"
            return scripts.parsing(ir, body, scripts.STAGE_IMPORTS)
        adds = "".join(
            f"{each.adder}({', '.join(['manager', *map(repr, each.args)])})\n" for each in self._own_passes()
        )
        body = f'module = parse(IR)\nmanager = ir.pass_manager(module.context)\n{adds}manager.run(module, "")\n'
        return scripts.parsing(ir, f"{body}print(output := module.str_nodebug())\n")

    def output_ir(self) -> str | None:
        def run() -> str | None:
            module = parse_module(self.text, context_for_any_target())
            try:
                run_passes(self._own_passes(), module, Observer())
            except RuntimeError:
                return None
            return str(module.str_nodebug())

        return in_fork(run, None) if self.case.passes else None

    def lit_test(self, finding: Finding) -> str | None:
        stock = tuple(each.text for each in stock_for(self.case) if each.stage == "llir" or not is_ttgir(self.text))
        passes = stock if self.case.passes is None else self.case.passes
        live = {op.name for op in live_ops(root)} if (root := self.tree()) else ()
        return lit.passes_test(self.text, passes, finding, self.output_ir, live)

    def helper_files(self, finding: Finding) -> dict[str, str]:
        return {"interesting.sh": lit.interestingness_test(self.case, finding)}

    def report_section(self, finding: Finding) -> ReportSection | None:
        run = f"// RUN: triton-opt %s {opt_flags(self.case.passes or ())}\n{scripts.bare_ir(self.text)}"
        return ReportSection("With triton-opt", code=run, language="mlir") if self.case.passes else None

    def lifted(self, lifting: Lifting) -> list[LiftedCase] | str:
        case, cases = self.case, []
        if not (generic := lowering.generic_form(case.text)):
            return "the IR does not parse"
        known = launch_from(case.origin)
        expected = expectation_or_reason(lambda: expectation_from(generic, known, MOST_STEPS, choose=whole_grid))
        if isinstance(expected, str):
            return expected
        if any(isinstance(each, Pointer) and each.view for each in expected.launch.args.values()):
            return "Triton cannot launch IR that takes a host tensor descriptor without its kernel"
        first_stage = tuple(each.text for each in stock_for(case) if each.stage == "ttir" and not is_ttgir(case.text))
        own = tuple(takewhile(lambda text: not LOWERING.search(text.replace("-", "_")), case.passes or ()))
        for name, texts in {"stock_pipeline": first_stage, **({"own_passes": own} if own else {})}.items():
            before = MlirInput(replace(case, passes=texts))
            after = before.output_ir() if texts else case.text
            outcome = lifting.run(before.changed(text=after, passes=None) if after else before)
            if outcome.verdict == Verdict.OK or lifting.is_same_bug(outcome):
                options, passes = dict(compile_options(case)), tuple(before._own_passes())
                cases.append(
                    LiftedCase(name, case.target, expected, None, self.text, options, passes, origin=case.origin)
                )
        return cases or "the stock pipeline does not compile this IR"


class MlirKind(IrKind[MlirInput]):
    name = MlirInput.harness
    suffix = MlirInput.suffix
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
