"""The parser harness: text that parses must print, and reparse to the same text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from ttfuzz.compiler.modules import EMPTY_MODULE, context_for_any_target, parse_module
from ttfuzz.compiler.pipelines import stock_pipeline
from ttfuzz.compiler.targets import Target
from ttfuzz.harness.base import Harness, KernelFeed
from ttfuzz.harness.dictionary import read_dictionary
from ttfuzz.harness.job import CompilerError, Job, Progress
from ttfuzz.harness.lowering import Lowering
from ttfuzz.ir import mlir, mlir_parser
from ttfuzz.ir.places import function_around, places
from ttfuzz.ir.text_mutators import TextMutator
from ttfuzz.program.choices import Choices
from ttfuzz.store.entry import HEADER_BYTES, CorruptEntryError, Entry, has_header
from ttfuzz.store.profile import Profile
from ttfuzz.store.records import PARSE, Verdict

SUFFIX = ".parser.mlir"  # `ttfuzz run` gives such a file to the parser as it is
_MOST_MUTANT_BYTES = 4096
_MOST_SNIPPET_OPS = 8
_MUTATION_TRIES = 4
_TRIM_TRIES = 8
_DIALECT_NAME = re.compile(r"(?<=[ #!\n\"])(?:tt|arith|scf|amdg|nvws)[\w.]+")

_shared_context = cache(context_for_any_target)


@dataclass(frozen=True)
class ParserJob(Job):
    """A new context takes many times as long as a small parse, so only a thorough job gets one."""

    text: bytes
    harness = "parser"
    suffix = SUFFIX

    def file(self) -> tuple[str, bytes]:
        return f"input{SUFFIX}", self.text

    def compile(self, progress: Progress) -> None:
        context = context_for_any_target() if self.thorough else _shared_context()
        progress.start_stage(PARSE, None)
        printed = _print(parse_module(self.text, context), progress)
        progress.start_stage("reparse", printed)
        try:
            reprinted = _print(parse_module(printed, context), progress)
        except RuntimeError as error:
            raise CompilerError("the printed text does not parse", Verdict.WRONG_RESULT) from error
        if reprinted != printed:
            raise CompilerError(
                f"the text changes when reparsed, {_first_change(printed, reprinted)}", Verdict.WRONG_RESULT
            )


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


class ParserHarness(Harness[bytes]):
    name = "parser"
    fresh_per_mille = 2
    slow_seconds = 0.3
    reuses_state = True
    is_textual = True

    def __init__(
        self, targets: Sequence[str], kernels: KernelFeed = lambda: None, profile: Profile | None = None
    ) -> None:
        super().__init__(targets, kernels, profile)
        self._lowering = Lowering(targets, kernels, profile)
        self._mutator = TextMutator(read_dictionary("mlir"))
        self._snippets: list[str] = []
        self._shapes_seen: set[str] = set()
        self._patience = 0

    def _decode(self, data: bytes) -> bytes:
        return data[HEADER_BYTES:] if has_header(data) else data  # an engine's own mutations break the checksum

    def check(self, entry: Entry) -> None:
        if entry.harness != self.name:
            raise CorruptEntryError(f"an entry of the {entry.harness} harness")

    def canonical(self, data: bytes) -> Entry:
        return Entry(self.name, self.decode(data))

    def simplest(self) -> list[bytes]:
        return [EMPTY_MODULE.encode()]

    def warm_up_jobs(self) -> list[Job]:
        return [ParserJob(EMPTY_MODULE.encode(), thorough=thorough) for thorough in (True, False)]

    def generate(self, choices: Choices) -> bytes:
        """One op of a real kernel, in a function of its own."""
        if not self._snippets:
            # Lowering a kernel costs as much as hundreds of parses, so it is put off longer as it yields less.
            self._patience -= 1
            if self._patience < 0:
                self._snippets = self._new_snippets(choices)
                self._patience = len(self._shapes_seen) // (4 + 4 * len(self._snippets))
        return self._snippets.pop().encode() if self._snippets else EMPTY_MODULE.encode()

    def _new_snippets(self, choices: Choices) -> list[str]:
        spec = self._lowering.next_program(choices)
        last = next(at for at, each in enumerate(stock_pipeline(Target.parse(spec.target))) if each.stage == "llir")
        if not (text := self._lowering.mlir(spec, choices.pick((last, last, choices.below(last))))):
            return []
        root, snippets = mlir_parser.parse_module(text).root, []
        for place in places(root):
            if not place.is_terminator and sum(1 for _ in place.op.walk()) <= _MOST_SNIPPET_OPS:
                types = " ".join(value.type for value in place.op.operands + place.op.results)
                shape = " ".join([place.op.name, *sorted(set(re.findall(r"[#!]\w+\.\w+", types)))])
                if shape not in self._shapes_seen and (types.count("#") < 1 or not place.op.name.startswith("arith.")):
                    self._shapes_seen.add(shape)
                    snippets.append(mlir.print_module(mlir.Module(function_around(place.op, root))))
        return self._lowering.custom_forms(snippets)

    def mutate(self, data: bytes, choices: Choices, donor: bytes | None = None) -> bytes:
        text, other = self.decode(data), self.decode(donor) if donor and choices.percent(50) else None
        for _ in range(_MUTATION_TRIES):
            mutant = self._mutator.mutate(text, other, choices)
            if mutant != text and len(mutant) <= max(_MOST_MUTANT_BYTES, len(text)):
                return mutant
            other = None
        return text

    def smaller(self, data: bytes, choices: Choices) -> Iterator[bytes]:
        lines = self.decode(data).split(b"\n")
        for at in choices.shuffled(range(min(len(lines), 100)))[:_TRIM_TRIES]:
            yield b"\n".join(lines[:at] + lines[at + 1 :])

    def job(self, data: bytes, *, thorough: bool) -> Job:
        return ParserJob(self.decode(data), thorough=thorough)

    def traits(self, data: bytes) -> frozenset[str]:
        return frozenset(_DIALECT_NAME.findall(data.decode("latin-1")))

    def close(self) -> None:
        self._lowering.close()
