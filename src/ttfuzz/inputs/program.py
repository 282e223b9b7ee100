"""A generated program as an input."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from msgspec.structs import replace

from ttfuzz.choices import Choices
from ttfuzz.compiler.capabilities import passes_trial
from ttfuzz.execution.input import Input, Shrinking
from ttfuzz.inputs import contrasts, neighbours
from ttfuzz.inputs.around.variant import embedded_variant
from ttfuzz.inputs.dot_identities import dot_identities
from ttfuzz.inputs.kernel import COMMON_TARGET, KernelFile, KernelInput
from ttfuzz.inputs.roles import Contrast, LiftedCase, Lifting
from ttfuzz.ir.interpreter.expectation import Expectation, require_plain
from ttfuzz.program import codec
from ttfuzz.program.buffers import UnsoundProgramError
from ttfuzz.program.capabilities import destination
from ttfuzz.program.edits import Editing, simplifying
from ttfuzz.program.gluon.renames import reworded
from ttfuzz.program.kernel_file import embedded_spec, kernel_file
from ttfuzz.program.launch import launch_of, spec_origin
from ttfuzz.program.ops.locks import LOCKED_SUM
from ttfuzz.program.profiles import keeps
from ttfuzz.program.reference import evaluate
from ttfuzz.program.spec import ProgramSpec
from ttfuzz.shrink.programs import reduce_program
from ttfuzz.store.entry import Entry
from ttfuzz.store.records import LAUNCH, Language, OracleName

_LAUNCHING = (OracleName.GPU, OracleName.EMULATOR, OracleName.VALIDATION)
DATA_SETS = 2  # on which a compiled program is launched, outside a campaign's loop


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
        found = [expectation_of(self.spec)]
        for reseeded in (replace(self.spec, data_seed=self.spec.data_seed + step) for step in range(1, count)):
            with suppress(UnsoundProgramError):
                found.append(expectation_of(reseeded))
        return found

    def neighbours(self) -> Iterable[KernelInput]:
        return {each.text: each for each in map(Program, neighbours.nearest(self.program(), COMMON_TARGET))}.values()

    def contrasts(self) -> Iterable[Contrast]:
        yield from self.with_plain_options(self.options())
        for aspect, own, value, spec in contrasts.of_program(self.program()):
            if not own.startswith(("num_ctas=", "num_stages=")):
                yield Contrast(aspect, own, value, Program(spec))

    def _without_loop_stages(self) -> KernelInput:
        spec = self.program()
        while site := next(
            (each for each in simplifying.drop_attribute.sites(Editing(spec)) if each[1] == "num_stages"), None
        ):
            spec = simplifying.drop_attribute.at(Editing(spec), site)
        return Program(spec)

    def lifted(self, lifting: Lifting) -> list[LiftedCase]:
        failure = lifting.failure.failure
        if lifting.failure.stage == LAUNCH or (failure and failure.oracle in _LAUNCHING):  # either data set may fail
            return [self.case("original"), self.case("second_input", 2)]
        return super().lifted(lifting)


def expectation_of(spec: ProgramSpec) -> Expectation:
    """Programs that share a lock take turns, and none has to wait, since each gives the lock back in its turn."""
    return Expectation(launch_of(spec), evaluate(spec), pauses=() if LOCKED_SUM in spec.ops else None)


def kernel_input(text: str, filename: str = "kernel.py", target: str | None = None) -> KernelInput:
    """Reads a kernel file, as a program or a variant if it carries one."""
    if variant := embedded_variant(text):
        return variant.overridden(target)
    if spec := embedded_spec(text):
        return Program(spec, text, filename=filename, target=target)
    return KernelFile(text, filename=filename, target=target)


def gpu_neighbours(subject: KernelInput, choices: Choices) -> list[KernelInput]:
    if not (spec := subject.program()):
        return []
    return [*map(Program, neighbours.with_the_same_ops(spec, choices)), *map(KernelFile, dot_identities(spec))]
