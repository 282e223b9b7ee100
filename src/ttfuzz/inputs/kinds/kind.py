"""What a search needs from a kind of input. On the command line and in stored files, a kind is called a harness."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import ClassVar, Generic, TypeVar

from ttfuzz.choices import Choices
from ttfuzz.compiler.targets import DEFAULT_TARGETS, Scope, main_targets
from ttfuzz.execution.input import Input
from ttfuzz.execution.task import Task
from ttfuzz.program.spec import Attr, ProgramSpec
from ttfuzz.store.entry import HEADER_BYTES, CorruptEntryError, Entry, has_header
from ttfuzz.store.profile import Profile
from ttfuzz.store.records import Language

AnInput = TypeVar("AnInput", bound=Input)
_MOST_REMEMBERED = 64


class Syntax(Enum):
    """What a file's text is written in."""

    PYTHON = auto()
    MLIR = auto()
    LLVM_IR = auto()


@dataclass
class InputKind(ABC, Generic[AnInput]):
    name: ClassVar[str]  # of at most eight bytes, to fit an entry's header
    suffix: ClassVar[str]  # of its files
    syntax: ClassVar[Syntax | None] = None  # of the users' files that it reads, if ttfuzz can tell those by their text
    is_offered: ClassVar[bool] = True  # by `--harness`
    draws_programs: ClassVar[bool] = False  # whether its inputs are the generator's
    needs_own_kernels: ClassVar[bool] = False  # from `--kernels`, so that `all` leaves it out
    seeds_run_pipelines: ClassVar[bool] = False  # so they would find bugs far from a pass that is the focus
    scope: ClassVar[Scope] = Scope.TRITON  # unless the user names another
    time_share: ClassVar[int] = 10  # of a campaign, beside the kernels' 70
    stages: ClassVar[Mapping[str, int]] = {"mutate": 675, "splice": 225, "generate": 100}  # and their weights
    names_mutators: ClassVar[bool] = False  # whether a mutation's first named choice is its mutator
    slow_seconds: ClassVar[float] = 4  # a campaign seldom waits longer than this for a mutant
    reuses_state: ClassVar[bool] = False  # whether a task that is not thorough runs in what earlier ones left behind
    is_textual: ClassVar[bool] = False  # whether an engine's own byte-level mutations are worth running
    takes_rare_targets: ClassVar[bool] = False  # beside the main ones

    targets: Sequence[str] = DEFAULT_TARGETS
    #: Gives a program of the kernel corpus that it has not given before, if there is one.
    kernels: Callable[[], ProgramSpec | None] = lambda: None
    profile: Profile | None = None
    tool: tuple[str, ...] = ()
    languages: Sequence[Language] = (Language.TRITON,)  # of its programs
    options: Mapping[str, Attr] = field(default_factory=dict)  # that all of its programs have
    passes: Sequence[str] = ()  # at which it is aimed, as `triton-opt` names them
    originals: Callable[[], Iterable[str]] = tuple  # gives the files of the users' kernels that the campaign keeps
    _decoded: dict[bytes, AnInput] = field(default_factory=dict, init=False)

    def __post_init__(self) -> None:
        self.targets = self.targets if self.takes_rare_targets else main_targets(self.targets)

    @abstractmethod
    def from_bytes(self, data: bytes) -> AnInput:
        """Makes an input of any bytes, such as the content that `Input.file` gives."""

    @abstractmethod
    def simplest(self) -> list[AnInput]:
        """Returns inputs, one a target, such that what they reach nearly every input reaches."""

    @abstractmethod
    def generate(self, choices: Choices) -> AnInput: ...

    @abstractmethod
    def mutate(self, parent: AnInput, choices: Choices, donor: AnInput | None = None) -> AnInput: ...

    def from_body(self, body: bytes) -> AnInput:
        """Reads what `Input.entry` wrote, or raises CorruptEntryError."""
        return self.from_bytes(body)

    def trimmed(self, subject: AnInput, choices: Choices) -> Iterator[AnInput]:
        """Yields a few inputs with something left out, for AFL++'s trimming."""
        return iter(())

    def neighbour(self, subject: AnInput, choices: Choices) -> AnInput:
        """Makes a mutant in as few steps as it can."""
        return self.mutate(subject, choices)

    def smaller(self, subject: AnInput, choices: Choices) -> AnInput:
        return next(self.trimmed(subject, choices), subject)

    def cost(self, subject: AnInput) -> float:
        """Estimates how long it takes to compile, in any unit."""
        return 1

    def warm_up_tasks(self) -> list[Task]:
        return [Task(each) for each in self.simplest()]

    def from_entry(self, entry: Entry) -> AnInput:
        if entry.harness != self.name:
            raise CorruptEntryError(f"an entry of the {entry.harness} harness")
        return self._remember(entry.to_bytes(), self.from_body(entry.body))

    def encode(self, subject: AnInput) -> bytes:
        """Engines hold bytes. When they hand these back, `decode` has nothing to do."""
        entry = subject.entry()
        self._remember(data := entry.body if self.is_textual else entry.to_bytes(), subject)
        return data

    def decode(self, data: bytes) -> AnInput:
        """Makes an input of whatever an engine holds."""
        if data in self._decoded:
            return self._decoded[data]
        try:
            return self.from_entry(Entry.from_bytes(data))
        except CorruptEntryError:  # an engine's own mutations break the checksum
            is_wrapped = self.is_textual and has_header(data)
            return self._remember(data, self.from_bytes(data[HEADER_BYTES:] if is_wrapped else data))

    def _remember(self, data: bytes, subject: AnInput) -> AnInput:
        if len(self._decoded) >= _MOST_REMEMBERED:
            self._decoded.clear()
        self._decoded[data] = subject
        return subject
