"""What an engine needs from a harness. Inputs are bytes; each harness decodes any bytes into a case."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import ClassVar, Generic, TypeVar

from ttfuzz.compiler.native import Scope
from ttfuzz.harness.job import Job
from ttfuzz.program.choices import Choices
from ttfuzz.program.spec import ProgramSpec
from ttfuzz.store.entry import Entry
from ttfuzz.store.profile import Profile

Case = TypeVar("Case")
#: Gives a program that the kernel harness has kept and that it has not given before, if there is one.
KernelFeed = Callable[[], ProgramSpec | None]


class Harness(ABC, Generic[Case]):
    name: ClassVar[str]
    scope: ClassVar[Scope] = Scope.TRITON  # unless the user names another
    fresh_per_mille: ClassVar[int] = 100  # how often an engine should generate in place of mutating
    rare_percent: ClassVar[int] = 0  # of parents that a campaign chooses by their rare probes, in the engine's place
    slow_seconds: ClassVar[float] = 4  # a campaign seldom waits longer than this for a mutant
    #: Whether a job that is not thorough runs in state that earlier inputs have left behind.
    reuses_state: ClassVar[bool] = False
    #: Whether an engine's own byte-level mutations are worth running.
    is_textual: ClassVar[bool] = False

    def __init__(
        self, targets: Sequence[str], kernels: KernelFeed = lambda: None, profile: Profile | None = None
    ) -> None:
        self.profile = profile
        self._made_by: tuple[bytes, str] = b"", ""
        self.targets = targets
        self.kernels = kernels
        self.decode: Callable[[bytes], Case] = lru_cache(maxsize=16)(self._decode)

    @abstractmethod
    def _decode(self, data: bytes) -> Case: ...

    @abstractmethod
    def check(self, entry: Entry) -> None:
        """Raises CorruptEntryError unless the entry holds a case of this harness."""

    @abstractmethod
    def canonical(self, data: bytes) -> Entry: ...

    @abstractmethod
    def simplest(self) -> list[bytes]:
        """Inputs, one a target, such that what they reach nearly every input reaches."""

    @abstractmethod
    def generate(self, choices: Choices) -> bytes: ...

    @abstractmethod
    def mutate(self, data: bytes, choices: Choices, donor: bytes | None = None) -> bytes: ...

    @abstractmethod
    def smaller(self, data: bytes, choices: Choices) -> Iterator[bytes]:
        """A few inputs with something left out, for trimming."""

    @abstractmethod
    def job(self, data: bytes, *, thorough: bool) -> Job: ...

    @abstractmethod
    def traits(self, data: bytes) -> frozenset[str]:
        """Coarse facts about an input, from which to tell that it will hit a known bug."""

    def credit(self, data: bytes, seconds: float, news: int) -> None:
        """Learns how long an input took, and how much new it reached."""

    def close(self) -> None:
        """Ends any helper process."""

    def warm_up_jobs(self) -> list[Job]:
        return [self.job(data, thorough=True) for data in self.simplest()]

    def vary(self, data: bytes, donor: bytes | None, choices: Choices) -> bytes:
        """The next input for an engine that has chosen `data` from its corpus."""
        if choices.below(1000) < self.fresh_per_mille:
            self._made_by = self.generate(choices), "generate"
        else:
            donor = donor if choices.percent(25) else None
            self._made_by = self.mutate(data, choices, donor), "splice" if donor else "mutate"
        return self._made_by[0]

    def mutator_of(self, data: bytes) -> str | None:
        """What made this input, if it is the last one from `vary`."""
        return self._made_by[1] if self._made_by[0] == data else None
