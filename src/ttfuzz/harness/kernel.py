"""The kernel harness: bytes are programs, and programs go through Triton's whole pipeline."""

import re
import time
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from ttfuzz.compiler.capabilities import measure_capabilities
from ttfuzz.compiler.source import load_kernel
from ttfuzz.compiler.stages import compile_kernel
from ttfuzz.compiler.targets import FALLBACK_TARGET
from ttfuzz.harness.base import Harness, KernelFeed
from ttfuzz.harness.job import Job, Progress
from ttfuzz.harness.novelty import Novelty, facts
from ttfuzz.harness.yields import GuidedChoices, Yields
from ttfuzz.ir.extract import decode_text
from ttfuzz.program import codec, mutators
from ttfuzz.program.builder import rebuild
from ttfuzz.program.capabilities import Capabilities
from ttfuzz.program.choices import ByteChoices, Choices, RandomChoices
from ttfuzz.program.generator import compile_cost, generate
from ttfuzz.program.kernel_file import embedded_spec, kernel_file
from ttfuzz.program.profiles import first_within, keeps, restricted
from ttfuzz.program.spec import ProgramSpec
from ttfuzz.store.entry import Entry, has_header
from ttfuzz.store.profile import Profile
from ttfuzz.store.records import Outcome, Reach

_TRIM_TRIES, _MUTATION_TRIES = 2, 4
_ACTIONS = {"mutate": 7, "generate": 7, "splice": 3}
_RETARGET = "retarget"  # tries a program that reached something new on another target
#: A fresh program that nothing has steered. Choosing prefers odd programs, and many passes match only usual ones.
_PLAIN = "plain"
_LEAST_PLAIN_PERCENT, _MOST_PLAIN_PERCENT = 20, 90
_MEMORY_INPUTS = 20  # of the two running averages
_MOST_WAITING = 500
_CHOOSING_SHARE, _MOST_CANDIDATES = 0.06, 8
#: Of any compilation and any op, in the units of `compile_cost`. The first is set high, or no large tile would win.
_FIXED_COST, _NODE_COST = 1000, 15
_MUTATORS = {mutator.__name__ for mutator in mutators.MUTATORS}
_PLAIN_TARGET = re.compile(r"""(?m)^TARGET = ["']([^"'\n]*)["'][ \t]*(?:#.*)?$""")


def has_computed_target(text: str) -> bool:
    """Whether only executing this kernel file tells its target."""
    return len(re.findall(r"\bTARGET\b", text)) > len(_PLAIN_TARGET.findall(text))


@dataclass(frozen=True)
class KernelJob(Job):
    text: str  # a kernel file
    filename: str = "kernel.py"
    target: str | None = None  # overrides the file's
    harness = codec.HARNESS
    suffix = ".py"

    def file(self) -> tuple[str, bytes]:
        spec = embedded_spec(self.text)
        if self.target and spec:
            return "kernel.py", kernel_file(replace(spec, target=self.target)).encode()
        if self.target in (None, self._stated_target()):
            return "kernel.py", self.text.encode()
        return "kernel.py", f'{self.text.rstrip()}\n\n\nTARGET = "{self.target}"\n'.encode()

    def compile(self, progress: Progress) -> None:
        kernel = load_kernel(self.text, self.filename, self.target)
        progress.target = str(kernel.target)
        compile_kernel(kernel, progress)

    def target_name(self) -> str:
        return self.target or self._stated_target()

    def _stated_target(self) -> str:
        return str([FALLBACK_TARGET, *_PLAIN_TARGET.findall(self.text)][-1])

    def reach(self, outcome: Outcome) -> Reach:
        return Reach.KERNEL


class KernelHarness(Harness[ProgramSpec]):
    name = codec.HARNESS
    rare_percent = 75

    def __init__(
        self, targets: Sequence[str], kernels: KernelFeed = lambda: None, profile: Profile | None = None
    ) -> None:
        super().__init__(targets, kernels, profile)
        self._yields, self._novelty = Yields(), Novelty()
        self._usual_seconds = 0.0  # of one input
        self._plain_luck = 0.0  # the share of plain programs that reach something new
        self._last_made: tuple[bytes, set[str]] = b"", set()  # and the choices that made it
        self._to_retarget: list[tuple[int, bytes, str]] = []  # in order of how much new each reached

    @cached_property
    def _capabilities(self) -> list[Capabilities]:
        return [restricted(measure_capabilities(target), self.profile) for target in self.targets]

    def _decode(self, data: bytes) -> ProgramSpec:
        from_file = None if has_header(data) else embedded_spec(decode_text(data))
        spec = from_file or codec.decode(data, self._capabilities)
        if self.profile and not has_header(data) and not keeps(spec, self.profile):  # an engine's raw bytes
            return self.decode(self.generate(RandomChoices(data.hex())))
        return spec

    def check(self, entry: Entry) -> None:
        codec.from_entry(entry)

    def canonical(self, data: bytes) -> Entry:
        return codec.to_entry(self.decode(data))

    def simplest(self) -> list[bytes]:
        return [codec.encode(generate(ByteChoices(b""), [target])) for target in self._capabilities]

    def generate(self, choices: Choices) -> bytes:
        return codec.encode(self._fresh(choices))

    def _fresh(self, choices: Choices) -> ProgramSpec:
        return first_within(self.profile, lambda attempt: generate(choices, self._capabilities))

    def mutate(self, data: bytes, choices: Choices, donor: bytes | None = None) -> bytes:
        return codec.encode(self._mutant(data, choices, donor))

    def _mutant(self, data: bytes, choices: Choices, donor: bytes | None) -> ProgramSpec:
        def mutant(attempt: int) -> ProgramSpec:
            if attempt >= _MUTATION_TRIES:
                return generate(choices, self._capabilities)
            if donor is None:
                return mutators.mutate(self.decode(data), choices, self._capabilities)
            return mutators.crossover(self.decode(data), self.decode(donor), choices, self._capabilities)

        return first_within(self.profile, mutant)

    def vary(self, data: bytes, donor: bytes | None, choices: Choices) -> bytes:
        guided = GuidedChoices(choices, self._yields)
        is_plain = choices.percent(min(_LEAST_PLAIN_PERCENT + round(150 * self._plain_luck), _MOST_PLAIN_PERCENT))
        action = _PLAIN if is_plain else guided.favoured(_ACTIONS | ({_RETARGET: 2} if self._to_retarget else {}))
        if action == _PLAIN:
            spec, arms = self._fresh(choices), guided.made
        elif action == _RETARGET:
            _, found, target = self._to_retarget.pop()
            spec = rebuild(self.decode(found), guided, self._capabilities[self.targets.index(target)])
            spec, arms = spec if keeps(spec, self.profile) else self._fresh(guided), guided.made
        else:
            candidates = self._candidates(action, data, donor if action == "splice" else None, choices)
            spec, arms = max(candidates, key=lambda candidate: self._promise_per_cost(candidate[0]))
        made = codec.encode(spec)
        self._last_made = made, arms | {action}
        self._made_by = made, min(arms & _MUTATORS, key=lambda name: zlib.crc32(made + name.encode()), default=action)
        return made

    def _candidates(
        self, action: str, data: bytes, donor: bytes | None, choices: Choices
    ) -> Iterator[tuple[ProgramSpec, set[str]]]:
        """As many as a small share of a compilation's time buys, each with the choices that made it."""
        enough = time.process_time() + _CHOOSING_SHARE * self._usual_seconds
        for _ in range(_MOST_CANDIDATES):
            guided = GuidedChoices(choices, self._yields)
            yield self._fresh(guided) if action == "generate" else self._mutant(data, guided, donor), guided.made
            if time.process_time() >= enough:
                return

    def _promise_per_cost(self, spec: ProgramSpec) -> float:
        cost = compile_cost(spec, self._capabilities[self.targets.index(spec.target)])
        return self._novelty.promise(facts(spec)) / (_FIXED_COST + _NODE_COST * len(list(spec.main.walk())) + cost)

    def credit(self, data: bytes, seconds: float, news: int) -> None:
        spec, (made, arms) = self.decode(data), self._last_made
        self._novelty.record(facts(spec), news)
        self._usual_seconds += (min(seconds, 1) - self._usual_seconds) / _MEMORY_INPUTS
        if made != data:
            return
        self._yields.record(arms | {spec.target, *(node.op for node in spec.main.walk())}, seconds, news)
        if _PLAIN in arms:
            self._plain_luck += (bool(news) - self._plain_luck) / _MEMORY_INPUTS
        if news and _RETARGET not in arms:
            others = [(news, data, target) for target in self.targets if target != spec.target]
            self._to_retarget = sorted(self._to_retarget + others)[-_MOST_WAITING:]

    def smaller(self, data: bytes, choices: Choices) -> Iterator[bytes]:
        for _ in range(_TRIM_TRIES):
            spec = mutators.apply(mutators.delete, self.decode(data), choices, self._capabilities)
            yield from [codec.encode(spec)] * keeps(spec, self.profile)

    def job(self, data: bytes, *, thorough: bool) -> Job:
        return KernelJob(kernel_file(self.decode(data)), thorough=thorough)

    def traits(self, data: bytes) -> frozenset[str]:
        spec = self.decode(data)
        types = spec.types
        traits = {f"{name}={value}" for name, value in spec.options.items() if value}
        for node in spec.main.walk():
            family = node.op.partition("_")[0]
            traits.update(
                (node.op, family), (f"{family}.{name}" for name, value in node.attrs.items() if value is True)
            )
            traits.update(f"{family} to {value.type.dtype}" for value in node.results)
            traits.update(f"{family} of {types[arg].dtype}" for arg in node.args)
            traits.update(f"{family} of rank {types[arg].rank}" for arg in node.args)
            traits.update(f"{inner.op} in {family}" for region in node.regions for inner in region.walk())
        return frozenset(f"{spec.target} {trait}" for trait in traits)  # a bug on one target says little of another
