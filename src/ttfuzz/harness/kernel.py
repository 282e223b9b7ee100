"""The kernel harness: bytes are programs, and programs go through Triton's whole pipeline."""

from collections.abc import Sequence
from functools import lru_cache

from ttfuzz.compiler.capabilities import measure_capabilities
from ttfuzz.harness.job import Job
from ttfuzz.program import codec, mutators
from ttfuzz.program.choices import ByteChoices, Choices
from ttfuzz.program.generator import generate
from ttfuzz.program.kernel_file import kernel_file, kernel_source
from ttfuzz.program.spec import ProgramSpec
from ttfuzz.store.entry import Entry


class KernelHarness:
    name = codec.HARNESS

    def __init__(self, targets: Sequence[str]) -> None:
        self._targets = [measure_capabilities(target) for target in targets]
        self.decode = lru_cache(maxsize=8)(self._decode)

    def _decode(self, data: bytes) -> ProgramSpec:
        return codec.decode(data, self._targets)

    def warm_up_jobs(self) -> list[Job]:
        """The simplest program for each target. What they reach, nearly every input reaches."""
        return [Job(kernel_source(generate(ByteChoices(b""), [target]))) for target in self._targets]

    def generate(self, choices: Choices) -> bytes:
        return codec.encode(generate(choices, self._targets))

    def mutate(self, data: bytes, choices: Choices) -> bytes:
        return codec.encode(mutators.mutate(self.decode(data), choices, self._targets))

    def crossover(self, data: bytes, donor: bytes, choices: Choices) -> bytes:
        return codec.encode(mutators.crossover(self.decode(data), self.decode(donor), choices, self._targets))

    def canonical(self, data: bytes) -> Entry:
        return codec.to_entry(self.decode(data))

    def check(self, entry: Entry) -> None:
        """Raises CorruptEntryError unless the entry holds an input of this harness."""
        codec.from_entry(entry)

    def job(self, data: bytes, *, always_assemble: bool) -> Job:
        return Job(kernel_source(self.decode(data)), always_assemble=always_assemble)

    def reproducer(self, data: bytes) -> tuple[str, bytes]:
        """A file name and the content that `ttfuzz run` takes."""
        return "kernel.py", kernel_file(self.decode(data)).encode()

    def options(self, data: bytes) -> dict[str, object]:
        return {name: value for name, value in self.decode(data).options.items() if value is not None}

    def traits(self, data: bytes) -> frozenset[str]:
        """Coarse facts about an input, from which to tell that it will hit a known bug."""
        spec = self.decode(data)
        types = spec.types
        traits = {spec.target, spec.target.partition(":")[0], *(f"{k}={v}" for k, v in spec.options.items() if v)}
        for node in spec.main.walk():
            family = node.op.partition("_")[0]
            traits.update(
                (node.op, family), (f"{family}.{name}" for name, value in node.attrs.items() if value is True)
            )
            traits.update(f"{family} to {value.type.dtype}" for value in node.results)
            traits.update(f"{family} of {types[arg].dtype}" for arg in node.args)
            traits.update(f"{family} of rank {types[arg].rank}" for arg in node.args)
            traits.update(f"{inner.op} in {family}" for region in node.regions for inner in region.walk())
        return frozenset(traits)
