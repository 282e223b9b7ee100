"""Text as an input: if it parses, it must print and reparse to the same text. The `parser` harness makes it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from ttfuzz.compiler.modules import EMPTY_MODULE, context_for_any_target, parse_module
from ttfuzz.compiler.pipelines import stock_pipeline
from ttfuzz.compiler.targets import Target
from ttfuzz.execution.input import Input, LiftedCase, Lifting, Shrinking
from ttfuzz.execution.progress import Progress
from ttfuzz.execution.task import CompilerError, Task
from ttfuzz.inputs import lit, lowering, scripts
from ttfuzz.inputs.kind import InputKind
from ttfuzz.inputs.program import small_program
from ttfuzz.ir import mlir, mlir_parser
from ttfuzz.ir.places import function_around, places
from ttfuzz.ir.text_mutators import TextMutator
from ttfuzz.program.choices import Choices
from ttfuzz.shrink.texts import reduce_text
from ttfuzz.store.files import shipped
from ttfuzz.store.records import PARSE, Finding, Verdict

SUFFIX = ".parser.mlir"  # `ttfuzz run` gives such a file to the parser as it is
_MOST_MUTANT_BYTES = 4096
_MOST_SNIPPET_OPS = 8
_MUTATION_TRIES = 4
_TRIM_TRIES = 8
_DIALECT_NAME = re.compile(r"(?<=[ #!\n\"])(?:tt|arith|scf|amdg|nvws)[\w.]+")

_shared_context = cache(context_for_any_target)


@dataclass(frozen=True)
class TextInput(Input):
    """A new context takes many times as long as a small parse, so only a thorough task gets one."""

    text: bytes
    harness = "parser"
    suffix = SUFFIX

    def file(self) -> tuple[str, bytes]:
        return f"input{SUFFIX}", self.text

    def compile(self, progress: Progress) -> None:
        context = context_for_any_target() if progress.task.thorough else _shared_context()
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

    def lifted(self, lifting: Lifting) -> list[LiftedCase] | str:
        return "the input is text for the parser, and no kernel"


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


def dictionary_path(name: str) -> Path:
    return shipped("dictionaries") / f"{name}.dict"


def read_dictionary(name: str) -> list[bytes]:
    """Reads the format of libFuzzer's `-dict` and AFL++'s `-x`. The shipped tokens hold no quote or backslash."""
    return [line[1:-1] for line in dictionary_path(name).read_bytes().splitlines() if line.startswith(b'"')]


@dataclass
class TextKind(InputKind[TextInput]):
    name = TextInput.harness
    suffix = SUFFIX
    time_share = 7
    stages = {"mutate": 749, "splice": 249, "generate": 2}  # noqa: RUF012
    slow_seconds = 0.3
    reuses_state = True
    is_textual = True

    _mutator: TextMutator = field(default_factory=lambda: TextMutator(read_dictionary("mlir")), init=False)
    _snippets: list[str] = field(default_factory=list, init=False)
    _shapes_seen: set[str] = field(default_factory=set, init=False)
    _patience: int = field(default=0, init=False)

    def from_bytes(self, data: bytes) -> TextInput:
        return TextInput(data)

    def simplest(self) -> list[TextInput]:
        return [TextInput(EMPTY_MODULE.encode())]

    def warm_up_tasks(self) -> list[Task]:
        return [Task(self.simplest()[0], thorough=thorough) for thorough in (True, False)]

    def generate(self, choices: Choices) -> TextInput:
        """Takes one op of a real kernel, in a function of its own."""
        if not self._snippets:
            # Lowering a kernel costs as much as hundreds of parses, so it is put off longer as it yields less.
            self._patience -= 1
            if self._patience < 0:
                self._snippets = self._new_snippets(choices)
                self._patience = len(self._shapes_seen) // (4 + 4 * len(self._snippets))
        return TextInput((self._snippets.pop() if self._snippets else EMPTY_MODULE).encode())

    def _new_snippets(self, choices: Choices) -> list[str]:
        program = small_program(self, choices)
        stock = stock_pipeline(Target.parse(program.target_name()))
        last = next(at for at, each in enumerate(stock) if each.stage == "llir")
        if not (text := lowering.mlir_after(program, choices.pick((last, last, choices.below(last))))):
            return []
        root, snippets = mlir_parser.parse_module(text).root, []
        for place in places(root):
            if not place.is_terminator and sum(1 for _ in place.op.walk()) <= _MOST_SNIPPET_OPS:
                types = " ".join(value.type for value in place.op.operands + place.op.results)
                shape = " ".join([place.op.name, *sorted(set(re.findall(r"[#!]\w+\.\w+", types)))])
                if shape not in self._shapes_seen and (types.count("#") < 1 or not place.op.name.startswith("arith.")):
                    self._shapes_seen.add(shape)
                    snippets.append(mlir.print_module(mlir.Module(function_around(place.op, root))))
        return lowering.custom_forms(snippets)

    def mutate(self, parent: TextInput, choices: Choices, donor: TextInput | None = None) -> TextInput:
        other = donor.text if donor and choices.percent(50) else None
        for _ in range(_MUTATION_TRIES):
            mutant = self._mutator.mutate(parent.text, other, choices)
            if mutant != parent.text and len(mutant) <= max(_MOST_MUTANT_BYTES, len(parent.text)):
                return TextInput(mutant)
            other = None
        return parent

    def trimmed(self, subject: TextInput, choices: Choices) -> Iterator[TextInput]:
        lines = subject.text.split(b"\n")
        for at in choices.shuffled(range(min(len(lines), 100)))[:_TRIM_TRIES]:
            yield TextInput(b"\n".join(lines[:at] + lines[at + 1 :]))
