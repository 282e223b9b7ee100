"""Chooses the passes that a module goes through. Each keeps its prerequisites, or it would raise false alarms."""

import re
from collections.abc import Sequence

from ttfuzz.choices import Choices
from ttfuzz.compiler.pipelines import StockPass, stock_pipeline
from ttfuzz.compiler.targets import FALLBACK_TARGET, TARGETS, Target
from ttfuzz.inputs import lowering
from ttfuzz.inputs.ir_case import IrCase, header_field, header_options
from ttfuzz.ir import fragments, mlir_parser
from ttfuzz.ir.extract import Source, is_ttgir, named_target
from ttfuzz.ir.pipeline_text import parse_pipeline

#: Passes that only optimise. Any other, so also any that a new release adds, is taken to be required.
_OPTIONAL = re.compile(
    r"(canonicalize|cse|sccp|symbol-dce|triton-(combine|licm|reorder-broadcast|loop-unroll|loop-aware-cse)"
    r"|triton(amd)?gpu-(coalesce|remove-layout-conversions|optimize-thread-locality|optimize-dot-operands|prefetch"
    r"|fuse-nested-loops|combine-tensor-select-and-if|reorder-instructions|optimize-accumulator-init"
    r"|optimize-epilogue|hoist-layout-conversions|sink-layout-conversions|fold-true-cmpi|block-pingpong))(\{|$)"
)
TO_TTGIR = "convert-triton-to-tritongpu"
EXPECTS_ERROR = re.compile(r"// *expected-error")
_TAKES_FINAL_TTGIR = re.compile(r"allocat|to-llvm|scf-to-cf|^(canonicalize|cse|sccp|symbol-dce|reconcile-.*)$")


def is_optional(pass_text: str) -> bool:
    return bool(_OPTIONAL.match(pass_text))


def edit_schedule(passes: Sequence[str], lowering_passes: int, choices: Choices) -> tuple[str, ...]:
    """Drops, repeats or moves an optional pass. The last `lowering_passes` stay, and so does the order of the rest."""
    edited, tail = list(passes[: len(passes) - lowering_passes]), passes[len(passes) - lowering_passes :]
    for _ in range(choices.pick((1, 1, 2, 4))):
        if not (optional := [at for at, text in enumerate(edited) if is_optional(text)]):
            break
        at, action = choices.pick(optional), choices.pick(("drop", "drop", "repeat", "swap"))
        if action == "drop":
            del edited[at]
        elif action == "repeat":
            edited.insert(at, edited[at])
        elif 0 <= (other := at + choices.pick((-1, 1))) < len(edited) and not edited[other].startswith(TO_TTGIR):
            edited[at], edited[other] = edited[other], edited[at]
    return (*edited, *tail)


def compile_options(case: IrCase) -> tuple[tuple[str, int], ...]:
    """TTGIR states its own options, and they win."""
    stated = re.findall(r'"ttg\.num-(warps|ctas)" *= *(\d{1,4}) ', case.text)
    return tuple(sorted((dict(case.options) | {f"num_{name}": int(value) for name, value in stated}).items()))


def stock_for(case: IrCase) -> tuple[StockPass, ...]:
    try:
        return stock_pipeline(Target.parse(case.target), compile_options(case))
    except (ValueError, AssertionError):  # options that Triton refuses
        return stock_pipeline(Target.parse(case.target))


def cases_of(source: Source, target: str | None = None, passes: tuple[str, ...] | None = None) -> list[IrCase]:
    """Returns the ways to run one module: only as told, if the user or the file says how."""
    stated = header_field(source.text, "PASSES")
    told = (passes, source.pipeline, None if stated is None else tuple(map(str, parse_pipeline(stated))))
    schedule = next((each for each in told if each is not None), None)
    options, origin = header_options(source.text) or source.options, header_field(source.text, "ORIGIN")

    def case(schedule: tuple[str, ...] | None) -> IrCase:
        if schedule and schedule in source.run_lines:
            own = named_target(re.sub("// *RUN:.*", "", source.text), " ".join(schedule))
        else:
            own = None
        chosen = target or own or source.target or FALLBACK_TARGET
        if is_lit_test and chosen not in TARGETS:  # a test of one pass may name a target that does not exist
            chosen = "hip:gfx942" if "gfx" in chosen else FALLBACK_TARGET
        return IrCase(source.text, str(Target.parse(chosen)), schedule, options, origin)

    is_lit_test = schedule is None and bool(source.run_lines)
    return [*map(case, source.run_lines), case(None)] if is_lit_test else [case(schedule)]


def flaw_of(case: IrCase) -> str | None:
    """Returns why the stock pipeline cannot be expected to take this module."""
    if not (generic := lowering.generic_form(case.text)):
        return "it does not parse"
    try:
        return fragments.flaw_of(mlir_parser.parse_module(generic).root, is_ttgir=is_ttgir(case.text))
    except mlir_parser.IrSyntaxError:
        return "it is too large to inspect"


def _flaw_of_section(run_lines: list[IrCase], stock: IrCase) -> str | None:
    if EXPECTS_ERROR.search(stock.text):
        return "it expects an error"
    if (stated := named_target(stock.text)) and stated not in TARGETS:
        return f"there is no target {stated}"
    if flaw := flaw_of(stock):
        return flaw
    names = (text.partition("{")[0] for case in run_lines for text in case.passes or ())
    earlier = next((name for name in names if not _TAKES_FINAL_TTGIR.search(name)), None)
    return f"it is TTGIR for {earlier}, and not for the lowering" if earlier and is_ttgir(stock.text) else None


def sound_cases(cases: list[IrCase]) -> tuple[list[IrCase], str | None]:
    """A lit test's section goes on from its `RUN` lines only as a whole kernel. Also returns why it does not."""
    flaw = _flaw_of_section(cases[:-1], cases[-1]) if len(cases) > 1 else None
    return cases[:-1] if flaw else cases, flaw
