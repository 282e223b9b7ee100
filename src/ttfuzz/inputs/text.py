"""Text as an input: if it parses, it must print and reparse to the same text."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from ttfuzz.compiler.modules import context_for_any_target, parse_module
from ttfuzz.execution.input import Input, Shrinking
from ttfuzz.execution.progress import Progress
from ttfuzz.execution.task import CompilerError
from ttfuzz.inputs import lit, scripts
from ttfuzz.inputs.roles import Reportable
from ttfuzz.shrink.texts import reduce_text
from ttfuzz.store.records import PARSE, PARSER_SUFFIX, Finding, Verdict

_DIALECT_NAME = re.compile(r"(?<=[ #!\n\"])(?:tt|arith|scf|amdg|nvws)[\w.]+")

_shared_context = cache(context_for_any_target)


@dataclass(frozen=True)
class TextInput(Input, Reportable):
    """A new context takes many times as long as a small parse, so only a thorough task gets one."""

    text: bytes
    harness = "parser"
    suffix = PARSER_SUFFIX
    runs_mlir_passes = False

    def file(self) -> tuple[str, bytes]:
        return f"input{self.suffix}", self.text

    def compile(self, progress: Progress) -> None:
        context = context_for_any_target() if progress.effort.thorough else _shared_context()
        progress.start_stage(PARSE, None)
        printed = _print(parse_module(self.text, context), progress)
        progress.start_stage("reparse", printed)
        try:
            reprinted = _print(parse_module(printed, context), progress)
        except RuntimeError as error:
            raise CompilerError("the printed text does not parse", Verdict.WRONG_RESULT) from error
        if reprinted != printed:
            change = _first_change(printed, reprinted)
            raise CompilerError(f"the text changes when reparsed, {change}", Verdict.WRONG_RESULT)

    def traits(self) -> frozenset[str]:
        return frozenset(_DIALECT_NAME.findall(self.text.decode("latin-1")))

    def shrunk(self, shrinking: Shrinking) -> Input:
        return TextInput(reduce_text(self.text, lambda text: shrinking.holds(TextInput(text)), shrinking.should_stop))

    def script(self) -> str:
        check = f'assert parse(output).str_nodebug() == output, "{scripts.OUTPUT_DIFFERS}"\n'
        body = f"print(output := parse(IR).str_nodebug())\n{check}"
        return scripts.parsing(self.text.decode(errors="surrogateescape"), body)

    def shows_wrong_result(self) -> bool:
        return True

    def lit_test(self, finding: Finding) -> str | None:
        return lit.parser_test(self.text.decode(errors="replace"), finding)


def _print(module: Any, progress: Progress) -> str:
    progress.start_stage("print", None)
    try:
        return str(module.str_nodebug())
    except UnicodeDecodeError as error:  # the binding's limit, and no fault of the printer
        raise CompilerError("the printed text is not UTF-8", Verdict.REJECTED) from error


def _first_change(old: str, new: str) -> str:
    line = next((a for a, b in zip(old.splitlines(), new.splitlines(), strict=False) if a != b), "")
    name = re.search(r"[a-z]+\.[\w.]+", line)
    return f"at {name[0]}" if name else "in its structure"
