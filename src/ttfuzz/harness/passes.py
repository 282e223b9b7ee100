"""The passes harness: a verified TTIR or TTGIR module, a target and a pass schedule."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from ttfuzz.compiler.modules import parse_module
from ttfuzz.compiler.pipelines import StockPass, UnknownPassError, resolve, stock_pipeline
from ttfuzz.compiler.stages import ASSEMBLY_STAGES, BINARY_STAGES, backend_for, lower, run_passes
from ttfuzz.compiler.targets import FALLBACK_TARGET, TARGETS, Target
from ttfuzz.harness.ir_case import IrCase, header_field, header_options
from ttfuzz.harness.ir_harness import IrHarness, one_kernel_expected
from ttfuzz.harness.job import CompilerError, Job, Progress
from ttfuzz.harness.lowering import Lowering
from ttfuzz.harness.schedules import TO_TTGIR, edit_schedule
from ttfuzz.ir import fragments, mlir, mlir_mutators, mlir_parser
from ttfuzz.ir.extract import Source, is_ttgir, mlir_sources, named_target
from ttfuzz.ir.pipeline_text import parse_pipeline
from ttfuzz.program.choices import Choices
from ttfuzz.program.launch import spec_origin
from ttfuzz.store.records import PARSE, Outcome, Reach, Verdict

SCHEDULE_STAGE = "passes"  # the stage of an outcome under a schedule that was spelled out
_MOST_OPS = 250
_TRIM_TRIES = 3
_EXPECTS_ERROR = re.compile(r"// *expected-error")
_TAKES_FINAL_TTGIR = re.compile(r"allocat|to-llvm|scf-to-cf|^(canonicalize|cse|sccp|symbol-dce|reconcile-.*)$")
_SIMPLEST = """module {
  tt.func public @kernel(%x: !tt.ptr<i32>) {
    %one = arith.constant 1 : i32
    tt.store %x, %one : !tt.ptr<i32>
    tt.return
  }
}
"""


def compile_options(case: IrCase) -> tuple[tuple[str, int], ...]:
    """TTGIR says its own."""
    stated = re.findall(r'"ttg\.num-(warps|ctas)" *= *(\d{1,4}) ', case.text)
    return tuple(sorted((dict(case.options) | {f"num_{name}": int(value) for name, value in stated}).items()))


def stock_for(case: IrCase) -> tuple[StockPass, ...]:
    try:
        return stock_pipeline(Target.parse(case.target), compile_options(case))
    except (ValueError, AssertionError):  # options that Triton refuses
        return stock_pipeline(Target.parse(case.target))


def cases_of(source: Source, target: str | None = None, passes: tuple[str, ...] | None = None) -> list[IrCase]:
    """The ways to run one module: only as told, if the user or the file says how."""
    stated = header_field(source.text, "PASSES")
    told = (passes, source.pipeline, None if stated is None else tuple(map(str, parse_pipeline(stated))))
    schedule = next((each for each in told if each is not None), None)
    options, origin = header_options(source.text) or source.options, header_field(source.text, "ORIGIN")

    def case(schedule: tuple[str, ...] | None) -> IrCase:
        own = (
            named_target(re.sub("// *RUN:.*", "", source.text), " ".join(schedule))
            if schedule and schedule in source.run_lines
            else None
        )
        chosen = target or own or source.target or FALLBACK_TARGET
        if is_lit_test and chosen not in TARGETS:  # a test of one pass may name a target that does not exist
            chosen = "hip:gfx942" if "gfx" in chosen else FALLBACK_TARGET
        return IrCase(source.text, str(Target.parse(chosen)), schedule, options, origin)

    is_lit_test = schedule is None and bool(source.run_lines)
    return [*map(case, source.run_lines), case(None)] if is_lit_test else [case(schedule)]


def flaw_of(case: IrCase, lowering: Lowering) -> str | None:
    """Returns why the stock pipeline cannot be expected to take this module."""
    if not (generic := lowering.generic_form(case.text)):
        return "it does not parse"
    try:
        return fragments.flaw_of(_parsed(generic), is_ttgir=is_ttgir(case.text))
    except mlir_parser.IrSyntaxError:
        return "it is too large to inspect"


def _flaw_of_section(run_lines: list[IrCase], stock: IrCase, lowering: Lowering) -> str | None:
    if _EXPECTS_ERROR.search(stock.text):
        return "it expects an error"
    if (stated := named_target(stock.text)) and stated not in TARGETS:
        return f"there is no target {stated}"
    if flaw := flaw_of(stock, lowering):
        return flaw
    names = (text.partition("{")[0] for case in run_lines for text in case.passes or ())
    earlier = next((name for name in names if not _TAKES_FINAL_TTGIR.search(name)), None)
    return f"it is TTGIR for {earlier}, and not for the lowering" if earlier and is_ttgir(stock.text) else None


def sound_cases(cases: list[IrCase], lowering: Lowering) -> tuple[list[IrCase], str | None]:
    """A lit test's section goes on from its `RUN` lines only as a whole kernel. Also returns why it does not."""
    flaw = _flaw_of_section(cases[:-1], cases[-1], lowering) if len(cases) > 1 else None
    return cases[:-1] if flaw else cases, flaw


@dataclass(frozen=True)
class PassesJob(Job):
    case: IrCase
    exact_options: bool = False
    #: For IR that nobody vouches for: a pass may decline it, so long as it leaves it valid.
    is_mutant: bool = False
    harness = "passes"
    suffix = ".mlir"

    def file(self) -> tuple[str, bytes]:
        text = re.sub(r"(?m)^// *(TARGET|OPTIONS|PASSES|ORIGIN|RUN):.*\n", "", self.case.text)
        return "input.ttgir" if is_ttgir(text) else "input.ttir", self.case.as_file("//", text).encode()

    def target_name(self) -> str:
        return self.case.target

    def reach(self, outcome: Outcome) -> Reach:
        passes, stock = self.case.passes, tuple(each.text for each in stock_for(self.case))
        is_stock = not passes or stock[-len(passes) :] == passes
        return Reach.PIPELINE if outcome.valid and is_stock else Reach.SYNTHETIC

    def compile(self, progress: Progress) -> None:
        progress.target = self.case.target
        progress.start_stage(PARSE, None)
        module = parse_module(self.case.text, backend_for(Target.parse(self.case.target)).new_context())
        try:
            self._lower(module, progress)
        except UnknownPassError as error:
            if not self.is_mutant:
                raise
            raise CompilerError(str(error), Verdict.REJECTED) from error
        except RuntimeError as error:
            may_decline = self.is_mutant and progress.stage not in ASSEMBLY_STAGES + BINARY_STAGES
            if may_decline and (_EXPECTS_ERROR.search(self.case.text) or module.verify()):
                raise CompilerError(str(error), Verdict.REJECTED) from error
            raise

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
            lower(backend, options, module, "llir" if is_ttgir(case.text) else "ttir", progress)


class PassesHarness(IrHarness):
    name = "passes"

    def _cases_in(self, text: str) -> list[IrCase]:
        return [case for source in mlir_sources(text)[:1] for case in cases_of(source)]

    def simplest(self) -> list[bytes]:
        return [self.encode(IrCase(_SIMPLEST, target)) for target in self.targets]

    def generate(self, choices: Choices) -> bytes:
        """A kernel's TTIR, its final TTGIR, or its TTGIR at some point between with the rest of the pipeline."""
        spec = self.lowering.next_program(choices)
        numbers = {name: value for name, value in spec.options.items() if name.startswith("num_")}
        case = IrCase("", spec.target, None, tuple((k, v) for k, v in numbers.items() if isinstance(v, int)))
        stock = stock_for(case)
        converts = next(at for at, each in enumerate(stock) if each.text.startswith(TO_TTGIR))
        lowers = next(at for at, each in enumerate(stock) if each.stage == "llir")
        point = choices.pick((converts, lowers, lowers, converts + 2, converts + 1 + choices.below(lowers - converts)))
        if not (text := self.lowering.mlir(spec, point)):
            return choices.pick(self.simplest())
        rest = None if point in (converts, lowers) else tuple(each.text for each in stock[point:])
        return self.encode(replace(case, text=text, passes=rest, origin=spec_origin(spec)))

    def _tree(self, case: IrCase) -> mlir.Operation | None:
        """Users' modules are in custom form until their first mutation."""
        text = case.text if case.text.startswith('"builtin.module"') else self.lowering.generic_form(case.text)
        try:
            return _parsed(text).clone() if text else None
        except mlir_parser.IrSyntaxError:
            return None

    def mutate(self, data: bytes, choices: Choices, donor: bytes | None = None) -> bytes:
        case = self.decode(data)
        if choices.percent(12):
            return self.encode(self._reschedule(case, choices))
        if (root := self._tree(case)) is None:
            return self.generate(choices)
        mlir_mutators.mutate(root, choices, self._tree(self.decode(donor)) if donor else None)
        if sum(1 for _ in root.walk()) > _MOST_OPS + case.text.count("\n") // 2:
            return self.generate(choices)
        return self.encode(replace(case, text=mlir.print_module(mlir.Module(root))))

    def _reschedule(self, case: IrCase, choices: Choices) -> IrCase:
        is_whole = case.passes is None or case.origin or not flaw_of(case, self.lowering)
        if is_whole and not is_ttgir(case.text) and choices.percent(50):
            options = (("num_stages", 1 + choices.below(4)), ("num_warps", 1 << choices.below(5)))
            return IrCase(case.text, choices.pick(self.targets), None, options, case.origin)
        stock = stock_for(case)
        lowering = sum(each.stage == "llir" for each in stock)
        current = case.passes
        if current is None:
            current = tuple(each.text for each in (stock[-lowering:] if is_ttgir(case.text) else stock))
        ends_in_lowering = current[-1:] == (stock[-1].text,)
        return replace(case, passes=edit_schedule(current, min(lowering, len(current)) * ends_in_lowering, choices))

    def smaller(self, data: bytes, choices: Choices) -> Iterator[bytes]:
        case = self.decode(data)
        for _ in range(_TRIM_TRIES):
            if (root := self._tree(case)) and mlir_mutators.delete(mlir_mutators.Mutation(root, choices)):
                yield self.encode(replace(case, text=mlir.print_module(mlir.Module(root))))

    def job(self, data: bytes, *, thorough: bool) -> Job:
        case = self.decode(data)
        return PassesJob(replace(case, text=mlir.with_layout_aliases(case.text)), is_mutant=True, thorough=thorough)

    def traits(self, data: bytes) -> frozenset[str]:
        case = self.decode(data)
        return frozenset((case.target, *re.findall(r"[a-z]+\.[a-z_]+|\bb?f\d+\b", case.text)))


@lru_cache(maxsize=32)
def _parsed(text: str) -> mlir.Operation:
    return mlir_parser.parse_module(text).root
