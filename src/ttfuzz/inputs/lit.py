"""Writes a reduced module as a test for Triton's own tools: lit, and `triton-reduce`."""

import re
import shlex
from collections.abc import Callable, Collection

from ttfuzz.compiler.versions import triton_version
from ttfuzz.inputs.ir_case import IrCase
from ttfuzz.inputs.scripts import bare_ir, last_words
from ttfuzz.ir.pipeline_text import opt_flags
from ttfuzz.store.records import PARSE, Cause, Finding, OracleName, Verdict

_VALUE = re.compile(r"%[\w.$-]+")
_FUNCTION = re.compile(r"\s*(?:tt|llvm)\.func [^@]*(@[\w.$]+)(.*)")
_OP = re.compile(r'^\s*(?:%[^=]*= )?"?([a-z_]+\.[\w.]+)', re.MULTILINE)
_WRITES = re.compile(r"tt\.(store|atomic_\w+|print)$")
#: The conversion to LLVM leaves warp specialisation and AMD's scheduling hints to later passes.
_LOWERED = re.compile(r"(tt|ttg|ttng|amdg)\.(?!func|return|warp_(specialize|yield|return)|instruction_sched_hint)")
_CONVERSION = re.compile(r"convert-triton-\w*gpu-to-llvm")
#: Ops that some bug is likely to be about, each with what a pass before the lowering may turn it into.
_FORMS = {
    **dict.fromkeys(("tt.dot", "tt.dot_scaled"), "{{dot|mma|mfma}}"),
    **dict.fromkeys(("tt.descriptor_load", "tt.descriptor_gather"), "{{descriptor_|tma_|tdm_|tt.load}}"),
    **dict.fromkeys(("tt.descriptor_store", "tt.descriptor_scatter"), "{{descriptor_|tma_|tdm_|tt.store}}"),
    "tt.descriptor_reduce": "{{descriptor_|tma_|atomic_rmw}}",
    **{f"tt.{name}": name for name in ("atomic_rmw", "atomic_cas")},
    **{name: name for name in ("tt.reduce", "tt.scan", "tt.gather", "tt.histogram", "tt.elementwise_inline_asm")},
}
_MOST_CHECKS = 40
_INTERESTING = """#!/bin/sh
# For `triton-reduce` or `mlir-reduce`, which take exit status 1 to mean that the bug is still there:
#   triton-reduce reduced.mlir -reduction-tree='traversal-mode=0 test=interesting.sh'
{test} && exit 1
exit 0
"""


class _Captures:
    """Turns SSA names into FileCheck variables: defined where a value is, and used elsewhere."""

    def __init__(self) -> None:
        self._names: dict[str, str] = {}
        self._count = 0

    def pattern(self, line: str) -> str:
        def variable(value: re.Match[str]) -> str:
            is_definition = re.match(r"(, %[\w.$-]+)*(:\d+)? = |: ", line[value.end() :])
            if value[0] in self._names and not is_definition:
                return f"[[{self._names[value[0]]}]]"
            self._count += 1
            self._names[value[0]] = f"{'ARG' if value[0].startswith('%arg') else 'V'}{self._count}"
            return f"[[{self._names[value[0]]}:%[-\\w.$]+]]".replace("\\w", "a-zA-Z0-9_")

        escaped = re.sub(r"\[\[|\{\{|\[(?=%)", lambda bracket: "\0" + str(len(bracket[0])) + bracket[0][0], line)
        escaped = re.sub(r"\^bb\d+", "^bb{{[0-9]+}}", escaped)
        text = _VALUE.sub(variable, escaped).strip()
        return re.sub("\0(\\d)(.)", lambda bracket: "{{" + f"\\{bracket[2]}" * int(bracket[1]) + "}}", text)


def exact_checks(output: str) -> list[str]:
    """Checks each function line by line, as far as is readable."""
    checks, captures, is_inside = list[str](), _Captures(), False
    for line in filter(str.strip, output.splitlines()):
        if function := _FUNCTION.match(line):
            captures, is_inside = _Captures(), line.rstrip().endswith("{")
            arguments = re.findall(r"%[\w.$-]+: ", function[2]) if is_inside else []
            checks += [f"CHECK-LABEL: {function[1]}(", *(f"CHECK-SAME: {captures.pattern(each)}" for each in arguments)]
        elif is_inside and len(checks) < _MOST_CHECKS:
            checks.append(f"CHECK-NEXT: {captures.pattern(line)}")
            is_inside = not line.startswith("  }")
    return checks


def lasting_checks(text: str, passes: tuple[str, ...], live: Collection[str] = ()) -> list[str]:
    """Checks what any right output has, for a bug whose fix is not at hand. `live` names the ops that must stay."""
    kernel = next((each for each in map(_FUNCTION.match, text.splitlines()) if each and "private" not in each[0]), None)
    if not kernel:
        return ["CHECK: module"]
    body = text.partition(kernel[0])[2].partition("\n  }")[0]
    ops, checks = list(dict.fromkeys(_OP.findall(body))), [f"CHECK-LABEL: {kernel[1]}("]
    if first := re.match(r"\((%[\w.$-]+: )", kernel[2]):
        checks.append(f"CHECK-SAME: {_Captures().pattern(first[1])}")
    if any(map(_CONVERSION.match, passes)):
        return [*checks, *(f"CHECK-NOT: {op} " for op in ops if _LOWERED.match(op)), "CHECK: llvm.return"]
    is_replaced = any("buffer-ops" in each for each in passes)
    top_level = re.findall(r"(?m)^    (?:%[^=]*= )?([\w.]+)", body)
    kept = [_FORMS[op] for op in ops if op in live and op in _FORMS and not any("llvm" in each for each in passes)]
    kept += [op for op in top_level if _WRITES.match(op) and not is_replaced and op not in _FORMS][:1]
    checks += [f"CHECK-DAG: {each}" for each in dict.fromkeys(kept)]
    if "tt.return" in top_level:
        checks += ["CHECK: tt.return", "CHECK-NEXT: }", "CHECK-NOT: unrealized_conversion_cast"]
    return checks


def _test(text: str, finding: Finding, run: str, checks: list[str], remark: str = "") -> str | None:
    evidence = finding.evidence
    if evidence.verdict == Verdict.COMPILE_CRASH and evidence.stage == "llir" and not evidence.pass_name:
        return None  # it fails after the last pass, where `triton-opt` has stopped
    if finding.oracle == OracleName.EMULATOR:
        return None  # no line of the output says that it is wrong
    if finding.oracle == OracleName.HEAP:
        return None  # `triton-opt` may end before it notices
    title = re.sub(r"\b(RUN|CHECK[\w-]*|REQUIRES|XFAIL|UNSUPPORTED|END)[:.]", r"\1", " ".join(finding.title.split()))
    code = re.sub(r"(?m)^\s*//.*\n|// *(RUN|CHECK).*", "", bare_ir(text))
    return f"// RUN: {run}\n\n// {title}{remark}\n\n" + "".join(f"// {each.rstrip()}\n" for each in checks) + code


def parser_test(text: str, finding: Finding) -> str | None:
    if finding.evidence.stage == PARSE:
        return _test(text, finding, "not triton-opt %s 2>&1 | FileCheck %s", ["CHECK-NOT: Assertion", "CHECK: error:"])
    run = "triton-opt %s > %t && triton-opt %t | diff %t - && FileCheck %s < %t"
    return _test(text, finding, run, ["CHECK: module"])


def passes_test(
    text: str,
    passes: tuple[str, ...],
    finding: Finding,
    output_ir: Callable[[], str | None],
    live: Collection[str] = (),
) -> str | None:
    """What the passes give now is wrong if the bug is a wrong result of this build, and else right."""
    is_wrong = finding.evidence.verdict == Verdict.WRONG_RESULT
    if is_wrong and finding.versions["triton"] != triton_version():
        return None
    output, run = output_ir(), f"triton-opt %s {opt_flags(passes).replace('%', '%%')} |"
    checks = (output and exact_checks(output)) or lasting_checks(bare_ir(text), passes, live)
    if is_wrong and output is not None:
        remark = "\n// The lines below spell out the wrong output, which must not come back."
        return _test(text, finding, f"{run} not FileCheck %s", checks, remark)
    return _test(text, finding, f"{run} FileCheck %s", checks)


def interestingness_test(case: IrCase, finding: Finding) -> str:
    outcome, words = finding.evidence, last_words(finding.evidence)
    run = f'"${{TRITON_OPT:-triton-opt}}" "$1" {opt_flags(case.passes or ())} -o /dev/null'
    if finding.tool:
        run = " ".join('"$1"'.join(map(shlex.quote, word.split("{}"))) for word in finding.tool) + " >/dev/null"
        test = f'{run} 2>&1\n[ "$?" -gt 128 ]'
    elif case.passes and words and " ".join(words.split()) in outcome.stderr:
        test = f"{run} 2>&1 | grep -qF -- {shlex.quote(words)}"
    elif case.passes and outcome.cause == Cause.SIGNAL:
        test = f'{run} 2>/dev/null\n[ "$?" -gt 128 ]'
    else:
        flags = ["--harness", "passes", "--target", case.target]
        flags += ["--validate"] if finding.oracle in (OracleName.VALIDATION, OracleName.EMULATOR) else []
        flags += ["--passes", ",".join(case.passes)] if case.passes else []
        where = shlex.quote(f" in {outcome.pass_name or 'stage ' + outcome.stage} ")
        test = f'ttfuzz run "$1" {shlex.join(flags)} | grep {outcome.verdict} | grep -qF -- {where}'
    return _INTERESTING.format(test=test)
