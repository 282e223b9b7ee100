"""The `kernel` harness, which generates and mutates programs."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from ttfuzz.choices import ByteChoices, Choices, RandomChoices
from ttfuzz.compiler.capabilities import measure_capabilities, shared_out
from ttfuzz.compiler.targets import main_targets
from ttfuzz.inputs.kinds.kind import InputKind, Syntax
from ttfuzz.inputs.program import Program
from ttfuzz.program import codec, mutators
from ttfuzz.program.capabilities import Capabilities
from ttfuzz.program.generator import compile_cost, generate
from ttfuzz.program.kernel_file import embedded_spec
from ttfuzz.program.profiles import first_within, keeps, restricted
from ttfuzz.program.spec import ProgramSpec
from ttfuzz.store.entry import Entry, has_header
from ttfuzz.store.records import Language
from ttfuzz.store.text import decode_text

_TRIM_TRIES, _MUTATION_TRIES = 2, 4
_NODE_COST = 15  # of any op, in the units of `compile_cost`
_FOREIGN_COST = 10**6
_MOST_FRESH_COST, _MOST_FED_COST = 250, 600  # small modules mutate and compile faster, and make better reports


def small_program(kind: InputKind[Any], choices: Choices) -> Program:
    """Returns one from which another kind can take its IR: from the kernel corpus, or else a fresh one."""
    while spec := kind.kernels():
        is_small = compile_cost(spec, measure_capabilities(spec.target, spec.language)) <= _MOST_FED_COST
        if spec.language == Language.TRITON and spec.target in kind.targets and is_small and keeps(spec, kind.profile):
            return Program(spec)
    capabilities = restricted(measure_capabilities(choices.pick(kind.targets)), kind.profile)
    while True:
        fresh = first_within(kind.profile, lambda attempt: generate(choices, [capabilities]))
        if compile_cost(fresh, capabilities) <= _MOST_FRESH_COST:
            return Program(fresh)


class ProgramKind(InputKind[Program]):
    name = codec.HARNESS
    suffix = Program.suffix
    syntax = Syntax.PYTHON
    draws_programs = True
    time_share = 70  # their bugs are the ones that users meet
    stages = {"mutate": 6, "generate": 14}  # noqa: RUF012
    names_mutators = True
    takes_rare_targets = True

    @cached_property
    def _capabilities(self) -> list[Capabilities]:
        return [self._narrowed(each) for each in shared_out(self.targets, self.languages)]

    def _narrowed(self, full: Capabilities) -> Capabilities:
        fixed = {name: (value,) for name, value in self.options.items() if value in full.options.get(name, ())}
        return restricted(replace(full, options={**full.options, **fixed}), self.profile)

    def from_body(self, body: bytes) -> Program:
        return Program(codec.from_entry(Entry(self.name, body)))

    def from_bytes(self, data: bytes) -> Program:
        from_file = None if has_header(data) else embedded_spec(decode_text(data))
        spec = from_file or codec.decode(data, self._capabilities)
        return Program(spec) if keeps(spec, self.profile) else self.generate(RandomChoices(data.hex()))

    def simplest(self) -> list[Program]:
        return [
            Program(generate(ByteChoices(b""), [self._narrowed(measure_capabilities(each))]))
            for each in main_targets(self.targets)
        ]

    def generate(self, choices: Choices) -> Program:
        return Program(first_within(self.profile, lambda attempt: generate(choices, self._capabilities)))

    def mutate(self, parent: Program, choices: Choices, donor: Program | None = None) -> Program:
        def mutant(attempt: int) -> ProgramSpec:
            if attempt >= _MUTATION_TRIES:
                return generate(choices, self._capabilities)
            return mutators.mutate(parent.spec, choices, self._capabilities)

        return Program(first_within(self.profile, mutant))

    def neighbour(self, subject: Program, choices: Choices) -> Program:
        spec = mutators.neighbour(subject.spec, choices, self._capabilities)
        return Program(spec) if keeps(spec, self.profile) else subject

    def smaller(self, subject: Program, choices: Choices) -> Program:
        spec = mutators.smaller(subject.spec, choices, self._capabilities)
        return Program(spec) if keeps(spec, self.profile) else subject

    def cost(self, subject: Program) -> float:
        spec = subject.spec
        if spec.target not in self.targets:  # a stored one, whose mutants must first be moved to another target
            return _FOREIGN_COST
        cost = compile_cost(spec, measure_capabilities(spec.target, spec.language))
        return _NODE_COST * len(list(spec.main.walk())) + cost

    def trimmed(self, subject: Program, choices: Choices) -> Iterator[Program]:
        for _ in range(_TRIM_TRIES):
            if keeps(spec := mutators.apply("delete", subject.spec, choices, self._capabilities), self.profile):
                yield Program(spec)
