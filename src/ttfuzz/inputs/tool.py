"""TTIR for another backend's opt-style program as an input. No shell stands between."""

import re
import shlex
import shutil
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from ttfuzz.compiler.modules import context_for_any_target, parse_module
from ttfuzz.execution.input import Input
from ttfuzz.execution.progress import Progress
from ttfuzz.execution.task import CompilerError
from ttfuzz.inputs.mlir import MlirInput
from ttfuzz.isolation.child import Child
from ttfuzz.store.errors import InputError
from ttfuzz.store.records import PARSE, TOOL, Finding, OracleName, Outcome, Reach, Verdict

_PLACE = "{}"
_MOST_OUTPUT_BYTES = 2**22
_OP = re.compile(r'(?m)^ +(?:%[^=]*= )?"?([a-z_]+\.[\w.]+)(.*)')
_TYPE = re.compile(r"((?:[\d?]+x)*)(!?[a-z]+\d+\w*|index)\b")
_SYNTAX_ERROR = re.compile(r"error: (expected|custom op|unknown|unregistered|invalid properties|unexpected)")


def parse_command(text: str) -> tuple[str, ...]:
    """Without `{}` the file comes last."""
    try:
        words = shlex.split(text)
    except ValueError as error:
        raise InputError(f"cannot read --tool: {error}") from None
    if not words or not (program := shutil.which(words[0])):
        raise InputError(f"--tool names no program that can be run: {text!r}")
    if all(_PLACE not in word for word in words):
        words.append(_PLACE)
    return str(Path(program).absolute()), *words[1:]


def _features(side: str, text: str) -> set[str]:
    """Returns each combination of op, element type and rank."""
    ops = ((op, _TYPE.findall(rest) or [("", "")]) for op, rest in _OP.findall(text))
    return {f"{side} {op} {element} {shape.count('x')}" for op, types in ops for shape, element in types}


@dataclass(frozen=True)
class ToolInput(MlirInput):
    command: tuple[str, ...] = ()
    harness = TOOL
    crash_oracle = OracleName.TOOL
    runs_mlir_passes = False

    def tool(self) -> tuple[str, ...]:
        return self.command

    def target_name(self) -> None:
        return None

    def reach(self, outcome: Outcome) -> Reach:
        return Reach.PIPELINE

    def compile(self, progress: Progress) -> None:
        progress.start_stage(PARSE, None)
        text = parse_module(self.text, context_for_any_target()).str_nodebug()
        progress.start_stage(TOOL, None)
        with tempfile.TemporaryDirectory() as scratch:
            (path := Path(scratch, "input.mlir")).write_text(text)
            words = [word.replace(_PLACE, str(path)) for word in self.command]
            try:
                run = Child(words).wait()
            except OSError as error:
                raise InputError(f"cannot run {words[0]}: {error.strerror}") from None
        print(run.stderr.replace(f"{scratch}/", ""), file=sys.stderr, flush=True)
        result, code = run.stdout[:_MOST_OUTPUT_BYTES].decode(errors="replace"), run.code or 0
        progress.mark_features(_features("in", text) | _features("out", result))
        if code < 0 or 128 < code < 160:  # the second is how a wrapper script passes a signal on
            raise CompilerError("", signal=abs(code) % 128)
        if code:
            progress.publish(PARSE if _SYNTAX_ERROR.search(run.stderr) else TOOL)
            is_fatal = re.search("LLVM ERROR|Assertion `|ERROR: AddressSanitizer", run.stderr)
            raise CompilerError(f"the tool exited with status {code}", None if is_fatal else Verdict.REJECTED)

    def is_fair(self, outcome: Outcome) -> bool:
        return outcome.stage == TOOL and super().is_fair(outcome)

    def script(self) -> None:
        return None

    def lit_test(self, finding: Finding) -> None:
        return None


def through_tool(subject: Input, command: tuple[str, ...]) -> ToolInput:
    if not isinstance(subject, MlirInput):
        raise InputError("a tool takes TTIR")
    return ToolInput(subject.case, command=command)
