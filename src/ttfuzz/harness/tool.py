"""The tool harness: TTIR goes to another backend's opt-style program, with no shell between."""

import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from ttfuzz.compiler.modules import context_for_any_target, parse_module
from ttfuzz.compiler.native import Scope
from ttfuzz.harness.checked import Checked
from ttfuzz.harness.ir_case import IrCase
from ttfuzz.harness.job import CompilerError, Job, Progress
from ttfuzz.harness.passes import PassesHarness, PassesJob, stock_for
from ttfuzz.harness.schedules import TO_TTGIR
from ttfuzz.ir import mlir, mlir_mutators
from ttfuzz.program.choices import Choices
from ttfuzz.store.errors import InputError
from ttfuzz.store.records import PARSE, TOOL, Oracle, Outcome, Reach, Verdict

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
    return str(Path(program).absolute()), *words[1:], *[_PLACE] * all(_PLACE not in word for word in words)


def _features(side: str, text: str) -> set[str]:
    """Op × element type × rank."""
    ops = ((op, _TYPE.findall(rest) or [("", "")]) for op, rest in _OP.findall(text))
    return {f"{side} {op} {element} {shape.count('x')}" for op, types in ops for shape, element in types}


@dataclass(frozen=True)
class ByTool(Checked):
    command: tuple[str, ...]

    oracle = Oracle.TOOL

    def target_name(self) -> None:
        return None

    def reach(self, outcome: Outcome) -> Reach:
        return Reach.PIPELINE

    def compile(self, progress: Progress) -> None:
        if not isinstance(self.inner, PassesJob):
            raise InputError("a tool takes TTIR")
        progress.start_stage(PARSE, None)
        text = parse_module(self.inner.case.text, context_for_any_target()).str_nodebug()
        progress.start_stage(TOOL, None)
        with tempfile.TemporaryDirectory() as scratch, tempfile.TemporaryFile() as output:
            (path := Path(scratch, "input.mlir")).write_text(text)
            words = [word.replace(_PLACE, str(path)) for word in self.command]
            try:
                run = subprocess.run(words, stdout=output, stderr=subprocess.PIPE, check=False)
            except OSError as error:
                raise InputError(f"cannot run {words[0]}: {error.strerror}") from None
            output.seek(0)
            result, errors = (
                output.read(_MOST_OUTPUT_BYTES).decode(errors="replace"),
                run.stderr.decode(errors="replace"),
            )
        print(errors.replace(f"{scratch}/", ""), file=sys.stderr, flush=True)
        progress.mark_features(_features("in", text) | _features("out", result))
        if run.returncode < 0 or 128 < run.returncode < 160:  # the second is how a wrapper script passes a signal on
            raise CompilerError("", signal=abs(run.returncode) % 128)
        if run.returncode:
            progress.publish(PARSE if _SYNTAX_ERROR.search(errors) else TOOL)
            is_fatal = re.search("LLVM ERROR|Assertion `|ERROR: AddressSanitizer", errors)
            raise CompilerError(f"the tool exited with status {run.returncode}", None if is_fatal else Verdict.REJECTED)


class ToolHarness(PassesHarness):
    name = TOOL
    scope = Scope.NONE
    fresh_per_mille = 300
    command: tuple[str, ...] = ()

    def warm_up_jobs(self) -> list[Job]:
        return []

    def generate(self, choices: Choices) -> bytes:
        """A kernel's TTIR as a backend gets it."""
        spec = self.lowering.next_program(choices)
        case = IrCase("", spec.target)
        point = next(at for at, each in enumerate(stock_for(case)) if each.text.startswith(TO_TTGIR))
        text = self.lowering.mlir(spec, point)
        return self.encode(replace(case, text=text)) if text else choices.pick(self.simplest())

    def mutate(self, data: bytes, choices: Choices, donor: bytes | None = None) -> bytes:
        if (root := self._tree(case := self.decode(data))) is None or case.text.count("\n") > 300:
            return self.generate(choices)
        mlir_mutators.mutate(root, choices, self._tree(self.decode(donor)) if donor else None)
        return self.encode(replace(case, text=mlir.print_module(mlir.Module(root))))

    def job(self, data: bytes, *, thorough: bool) -> Job:
        return ByTool(PassesJob(self.decode(data)), self.command)
