"""A generated program as an input, and the `kernel` harness, which makes them."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from msgspec.structs import replace

from ttfuzz.compiler.capabilities import measure_capabilities, passes_trial, shared_out
from ttfuzz.compiler.targets import main_targets
from ttfuzz.execution.input import Input, LiftedCase, Lifting, Shrinking, Variation
from ttfuzz.inputs import variants, variations
from ttfuzz.inputs.around.variant import embedded_variant
from ttfuzz.inputs.kernel import COMMON_TARGET, KernelFile, KernelInput
from ttfuzz.inputs.kind import InputKind
from ttfuzz.ir.extract import decode_text
from ttfuzz.ir.interpreter.expectation import Expectation, require_plain
from ttfuzz.program import codec, mutators
from ttfuzz.program.buffers import UnsoundProgramError
from ttfuzz.program.capabilities import Capabilities, destination
from ttfuzz.program.choices import ByteChoices, Choices, RandomChoices
from ttfuzz.program.generator import compile_cost, generate
from ttfuzz.program.gluon.renames import reworded
from ttfuzz.program.kernel_file import embedded_spec, kernel_file
from ttfuzz.program.launch import launch_of, spec_origin
from ttfuzz.program.profiles import first_within, keeps, restricted
from ttfuzz.program.reference import evaluate
from ttfuzz.program.spec import ProgramSpec
from ttfuzz.shrink.programs import reduce_program
from ttfuzz.store.entry import Entry, has_header
from ttfuzz.store.records import LAUNCH, Language, OracleName

_LAUNCHING = (OracleName.GPU, OracleName.EMULATOR, OracleName.VALIDATION)
DATA_SETS = 2  # on which a compiled program is launched, outside a campaign's loop
_TRIM_TRIES, _MUTATION_TRIES = 2, 4
_NODE_COST = 15  # of any op, in the units of `compile_cost`
_FOREIGN_COST = 10**6
_MOST_FRESH_COST, _MOST_FED_COST = 250, 600  # small modules mutate and compile faster, and make better reports


@dataclass(frozen=True)
class Program(KernelInput):
    spec: ProgramSpec
    written: str | None = None  # the file that it was read from, which another release may have worded otherwise

    @cached_property
    def text(self) -> str:
        spec = self.spec
        if spec.language == Language.GLUON:
            spec = reworded(spec, partial(passes_trial, spec.target, spec.language))
        return self.written if self.written and spec == self.spec else kernel_file(spec)

    def program(self) -> ProgramSpec:
        return replace(self.spec, target=self.target) if self.target else self.spec

    def file(self) -> tuple[str, bytes]:
        return "kernel.py", (kernel_file(self.program()) if self.target else self.text).encode()

    def entry(self) -> Entry:
        return codec.to_entry(self.program())

    def target_name(self) -> str:
        return self.target or self.spec.target

    def options(self) -> dict[str, Any]:
        return {name: value for name, value in self.spec.options.items() if value is not None}

    def origin(self) -> str:
        return spec_origin(self.spec)

    def traits(self) -> frozenset[str]:
        spec = self.spec
        types = spec.types
        traits = {f"{name}={value}" for name, value in spec.options.items() if value}
        for node in spec.main.walk():
            family = node.op.partition("_")[0]
            traits.update((node.op, family), (f"{family}.{key}" for key, value in node.attrs.items() if value is True))
            traits.update(f"{family} to {value.type.dtype}" for value in node.results)
            traits.update(f"{family} of {types[arg].dtype}" for arg in node.args)
            traits.update(f"{family} of rank {types[arg].rank}" for arg in node.args)
            traits.update(f"{inner.op} in {family}" for region in node.regions for inner in region.walk())
        return frozenset(
            f"{destination(spec)} {trait}" for trait in traits
        )  # a bug on one target says little of another

    def shrunk(self, shrinking: Shrinking) -> Input:
        def holds(spec: ProgramSpec) -> bool:
            return keeps(spec, shrinking.profile) and shrinking.holds(Program(spec, target=self.target))

        return Program(reduce_program(self.spec, holds, shrinking.should_stop, shrinking.profile), target=self.target)

    def expectations(self, count: int = 1) -> list[Expectation]:
        require_plain(self.spec.options)
        found = [Expectation(launch_of(self.spec), evaluate(self.spec))]
        for reseeded in (replace(self.spec, data_seed=self.spec.data_seed + step) for step in range(1, count)):
            with suppress(UnsoundProgramError):
                found.append(Expectation(launch_of(reseeded), evaluate(reseeded)))
        return found

    def neighbours(self) -> Iterable[KernelInput]:
        return {each.text: each for each in map(Program, variants.nearest(self.program(), COMMON_TARGET))}.values()

    def variations(self) -> Iterable[Variation]:
        return (Variation(*each[:3], Program(each[3])) for each in variations.of_program(self.program()))

    def lifted(self, lifting: Lifting) -> list[LiftedCase]:
        failure = lifting.failure.failure
        if lifting.failure.stage == LAUNCH or (failure and failure.oracle in _LAUNCHING):  # either data set may fail
            return [self.case("original"), self.case("second_input", 2)]
        return super().lifted(lifting)


def kernel_input(text: str, filename: str = "kernel.py", target: str | None = None) -> KernelInput:
    """Reads a kernel file, as a program or a variant if it carries one."""
    if variant := embedded_variant(text):
        return variant.overridden(target)
    if spec := embedded_spec(text):
        return Program(spec, text, filename=filename, target=target)
    return KernelFile(text, filename=filename, target=target)


def gpu_variants(subject: KernelInput, choices: Choices) -> list[KernelInput]:
    if not (spec := subject.program()):
        return []
    return [*map(Program, variants.variants_of(spec, choices)), *map(KernelFile, variants.dot_identities(spec))]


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
    time_share = 70  # their bugs are the ones that users meet
    stages = {"mutate": 3, "generate": 14, "splice": 3}  # noqa: RUF012
    policies = ("even-share",)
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
            if donor is None:
                return mutators.mutate(parent.spec, choices, self._capabilities)
            return mutators.crossover(parent.spec, donor.spec, choices, self._capabilities)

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
            if keeps(spec := mutators.apply(mutators.delete, subject.spec, choices, self._capabilities), self.profile):
                yield Program(spec)
