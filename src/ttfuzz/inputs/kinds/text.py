"""The `parser` harness, which mutates text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from ttfuzz.choices import Choices
from ttfuzz.compiler.modules import EMPTY_MODULE
from ttfuzz.compiler.pipelines import stock_pipeline
from ttfuzz.compiler.targets import Target
from ttfuzz.execution.task import Task
from ttfuzz.inputs import lowering
from ttfuzz.inputs.kinds.kind import InputKind, Syntax
from ttfuzz.inputs.kinds.program import small_program
from ttfuzz.inputs.text import TextInput
from ttfuzz.ir import mlir, mlir_parser
from ttfuzz.ir.places import function_around, places
from ttfuzz.ir.text_mutators import TextMutator
from ttfuzz.store.files import shipped

_MOST_MUTANT_BYTES = 4096
_MOST_SNIPPET_OPS = 8
_MUTATION_TRIES = 4
_TRIM_TRIES = 8


def dictionary_path(name: str) -> Path:
    return shipped("dictionaries") / f"{name}.dict"


def read_dictionary(name: str) -> list[bytes]:
    """Reads the format of libFuzzer's `-dict` and AFL++'s `-x`. The shipped tokens hold no quote or backslash."""
    return [line[1:-1] for line in dictionary_path(name).read_bytes().splitlines() if line.startswith(b'"')]


@dataclass
class TextKind(InputKind[TextInput]):
    name = TextInput.harness
    suffix = TextInput.suffix
    syntax = Syntax.MLIR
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
