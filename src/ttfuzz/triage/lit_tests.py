"""Writes a reduced module as a lit test for Triton's own tree."""

import re

from ttfuzz.harness.job import Job
from ttfuzz.harness.parser import ParserJob
from ttfuzz.harness.passes import PassesJob, stock_for
from ttfuzz.ir.extract import is_ttgir
from ttfuzz.ir.pipeline_text import opt_flags
from ttfuzz.store.records import PARSE, Finding, Oracle, Verdict
from ttfuzz.triage.scripts import bare_ir

_VALUE = re.compile(r"%[\w.$-]+")
_FUNCTION = re.compile(r"\s*(?:tt|llvm)\.func [^@]*(@[\w.$]+)(.*)")
_OP = re.compile(r'^\s*(?:%[^=]*= )?"?([a-z_]+\.[\w.]+)', re.MULTILINE)
_WRITES = re.compile(r"tt\.(store|atomic_\w+|print)$")
#: The conversion to LLVM leaves warp specialisation and AMD's scheduling hints to later passes.
_LOWERED = re.compile(r"(tt|ttg|ttng|amdg)\.(?!func|return|warp_(specialize|yield|return)|instruction_sched_hint)")
_CONVERSION = re.compile(r"convert-triton-\w*gpu-to-llvm")
_MOST_CHECKS = 40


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
        line = escaped = re.sub(r"\^bb\d+", "^bb{{[0-9]+}}", escaped)
        text = _VALUE.sub(variable, escaped).strip()
        return re.sub("\0(\\d)(.)", lambda bracket: "{{" + f"\\{bracket[2]}" * int(bracket[1]) + "}}", text)


def exact_checks(output: str) -> list[str]:
    """Each function line by line, as far as is readable."""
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


def lasting_checks(text: str, passes: tuple[str, ...]) -> list[str]:
    """What any right output has, for a bug whose fix is not at hand."""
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
    checks += [f"CHECK: {op}" for op in top_level if _WRITES.match(op) and not is_replaced][:1]
    if "tt.return" in top_level:
        checks += ["CHECK: tt.return", "CHECK-NEXT: }", "CHECK-NOT: unrealized_conversion_cast"]
    return checks


def lit_test(job: Job, finding: Finding, output: str | None) -> str | None:
    """`output` is what the passes give now: wrong if the bug is a wrong result, and else right. None for LLVM IR."""
    comment = re.sub(r"\b(RUN|CHECK[\w-]*|REQUIRES|XFAIL|UNSUPPORTED|END)[:.]", r"\1", " ".join(finding.title.split()))
    evidence = finding.evidence
    if evidence.verdict == Verdict.COMPILE_CRASH and evidence.stage == "llir" and not evidence.pass_name:
        return None  # it fails after the last pass, where `triton-opt` has stopped
    if finding.oracle == Oracle.HEAP:
        return None  # `triton-opt` may end before it notices
    if isinstance(job, ParserJob):
        text = job.text.decode(errors="replace")
        if evidence.stage == PARSE:
            run, checks = "not triton-opt %s 2>&1 | FileCheck %s", ["CHECK-NOT: Assertion", "CHECK: error:"]
        else:
            run, checks = "triton-opt %s > %t && triton-opt %t | diff %t - && FileCheck %s < %t", ["CHECK: module"]
    elif isinstance(job, PassesJob):
        text = job.case.text
        stock = tuple(each.text for each in stock_for(job.case) if each.stage == "llir" or not is_ttgir(text))
        passes = stock if job.case.passes is None else job.case.passes
        is_wrong = evidence.verdict == Verdict.WRONG_RESULT and output is not None
        run = f"triton-opt %s {opt_flags(passes).replace('%', '%%')} | {'not ' * is_wrong}FileCheck %s"
        checks = (output and exact_checks(output)) or lasting_checks(bare_ir(text), passes)
        comment += "\n// The lines below spell out the wrong output, which must not come back." * is_wrong
    else:
        return None
    code = re.sub(r"(?m)^\s*//.*\n|// *(RUN|CHECK).*", "", bare_ir(text))
    return f"// RUN: {run}\n\n// {comment}\n\n" + "".join(f"// {each.rstrip()}\n" for each in checks) + code
