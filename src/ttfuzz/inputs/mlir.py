"""TTIR or TTGIR under a pass schedule as an input."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import count, takewhile
from typing import Any

from msgspec.structs import replace

from ttfuzz.compiler.modules import context_for_any_target, parse_module
from ttfuzz.compiler.passes import Pass
from ttfuzz.compiler.pipelines import UnknownPassError, resolve
from ttfuzz.compiler.stages import ASSEMBLY_STAGES, BINARY_STAGES, Observer, backend_for, lower, run_passes
from ttfuzz.compiler.targets import DEFAULT_TARGETS, Target, vendor_of
from ttfuzz.execution.compilation import LOWERING, SCHEDULE_STAGE
from ttfuzz.execution.input import Input, Shrinking
from ttfuzz.execution.progress import Progress
from ttfuzz.execution.task import CompilerError
from ttfuzz.inputs import lit, lowering, scripts
from ttfuzz.inputs.ir_case import IrInput, one_kernel_expected
from ttfuzz.inputs.kernel import expectation_or_reason
from ttfuzz.inputs.roles import LiftedCase, Lifting, ReportSection
from ttfuzz.inputs.schedules import EXPECTS_ERROR, compile_options, stock_for
from ttfuzz.ir import mlir, mlir_parser
from ttfuzz.ir.extract import is_ttgir
from ttfuzz.ir.interpreter import MOST_STEPS
from ttfuzz.ir.interpreter.expectation import expectation_from, whole_grid
from ttfuzz.ir.liveness import live_ops
from ttfuzz.ir.pipeline_text import opt_flags
from ttfuzz.isolation.worker import in_fork
from ttfuzz.launch.arguments import Pointer
from ttfuzz.program.launch import launch_from
from ttfuzz.shrink.modules import op_count, reduce_module
from ttfuzz.shrink.texts import reduce_text
from ttfuzz.store.records import PARSE, Finding, Outcome, Reach, Verdict

_MOST_CONTEXT_USES = 200
_GENERIC_START = '"builtin.module"'
_HAS_PREREQUISITES = re.compile("llvm|allocate|partition|warp-special|lower|pipeline|schedule")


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
        module = parse_module(self.text, self._context(is_thorough=progress.effort.thorough))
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
        return _shared_context(vendor_of(self.case.target), next(_context_uses) // _MOST_CONTEXT_USES)

    def _lower(self, module: Any, progress: Progress) -> None:
        case, backend = self.case, backend_for(Target.parse(self.case.target))
        if case.passes is not None:
            pipeline = resolve(case.passes, stock_for(case), exact_options=self.exact_options)
            if sanitizer := next((each for each in case.passes if "sanitizer" in each), None):
                progress.compilation.metadata["instrumentation_mode"] = sanitizer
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
