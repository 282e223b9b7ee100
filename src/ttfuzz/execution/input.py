"""What the rest of ttfuzz may ask of an input, whatever its kind. Each module in `inputs` answers for one kind."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from ttfuzz.ir.interpreter.expectation import Expectation
from ttfuzz.program.provenance import Provenance
from ttfuzz.program.spec import ProgramSpec
from ttfuzz.store.entry import Entry
from ttfuzz.store.profile import Profile
from ttfuzz.store.records import Finding, OracleName, Outcome, Reach

if TYPE_CHECKING:
    from ttfuzz.execution.progress import Progress


@dataclass(frozen=True)
class Shrinking:
    """What an input needs in order to shrink itself."""

    holds: Callable[[Any], bool]  # whether a smaller input still has the bug
    should_stop: Callable[[], bool]
    failure: Outcome
    profile: Profile | None = None


@dataclass(frozen=True)
class Lifting:
    """What an input needs in order to choose the cases of its GPU test."""

    run: Callable[["Input"], Outcome]
    is_same_bug: Callable[[Outcome], bool]
    failure: Outcome


@dataclass(frozen=True)
class LiftedCase:
    """One thing that a lifted test compiles and launches."""

    name: str
    target: str
    expectation: Expectation | str  # or why it cannot be launched
    kernel: str | None = None  # a kernel file
    ir: str | None = None  # MLIR, in place of a kernel
    options: dict[str, int] = field(default_factory=dict)  # in place of the kernel's own
    passes: tuple[Any, ...] = ()  # that the MLIR goes through before the stock pipeline
    llvm_ir: str | None = None  # takes the place of the kernel's, and is compared with itself unoptimised
    origin: str | None = None  # of its launch


class Variation(NamedTuple):
    """An input that differs from another in one respect."""

    aspect: str  # "target", "num_warps", or "feature" for anything that is there or is not
    own: str  # the other input's value, such as "cuda:100" or "fp64"
    value: str
    input: "Input"


class ReportSection(NamedTuple):
    title: str
    prose: str = ""
    code: str = ""
    language: str = ""


@dataclass(frozen=True)
class Input(ABC):
    """One thing to compile. A new kind needs `compile` and `file`, and the defaults serve for the rest."""

    harness: ClassVar[str]  # the name of its kind
    suffix: ClassVar[str]  # of a reduced input's file
    crash_oracle: ClassVar[str] = OracleName.COMPILER  # under which its crashes are filed
    is_source: ClassVar[bool] = False  # whether it is worth reducing before the IR that it gives
    may_skip_llvm: ClassVar[bool] = True  # ptxas may always be skipped

    @abstractmethod
    def compile(self, progress: "Progress") -> None:
        """Runs in the worker, and tells `progress` of each step."""

    @abstractmethod
    def file(self) -> tuple[str, bytes]:
        """Returns a name and the content from which `ttfuzz run` reads this input again."""

    def entry(self) -> Entry:
        """Returns the form in which a corpus keeps it."""
        return Entry(self.harness, self.file()[1])

    def target_name(self) -> str | None:
        return None

    def overridden(self, target: str | None, passes: tuple[str, ...] | None = None) -> "Input":
        """Returns it with the target and the passes that a user has named, as far as it has any."""
        return self

    def tool(self) -> tuple[str, ...]:
        """Returns the command that takes it in Triton's place."""
        return ()

    def options(self) -> dict[str, Any]:
        return {}

    def program(self) -> ProgramSpec | None:
        """Returns the generated program that it is. Such an input's behaviour is known to be defined."""
        return None

    def origin(self) -> str | None:
        """Returns the word from which `program.launch` has its launch."""
        return None

    def provenance(self) -> Provenance | None:
        """Returns the user's kernel that it is, or that it was made from."""
        return None

    def is_variant(self) -> bool:
        """Tells whether a campaign has made it from a user's kernel."""
        return bool((provenance := self.provenance()) and provenance.changes is not None)

    def gap(self) -> str | None:
        """Says why it cannot be called right as a whole, even if an oracle agrees with all that it runs."""
        return None

    def line_of(self, outcome: Outcome) -> str | None:
        """Names and quotes the line of its source that the compiler has complained of."""
        return None

    def reach(self, outcome: Outcome) -> Reach:
        return Reach.SYNTHETIC

    def traits(self) -> frozenset[str]:
        """Returns coarse facts from which to tell that it will hit a known bug."""
        return frozenset()

    def shrunk(self, shrinking: Shrinking) -> "Input":
        return self

    def sizes(self) -> dict[str, Any]:
        """Returns those fields of a Reduction that apply to it."""
        return {}

    def is_fair(self, outcome: Outcome) -> bool:
        """Tells whether this failure of a reducer's candidate is a bug, and not the loss of a prerequisite."""
        return True

    def variations(self) -> Iterable[Variation]:
        """Yields a few inputs from which to tell what a bug of this one takes, the most telling first."""
        return ()

    def script(self) -> str | None:
        """Returns Python that compiles it with Triton alone, and leaves the result in `output`."""
        return None

    def shows_wrong_result(self) -> bool:
        """Tells whether its script fails on a wrong result with no further check."""
        return False

    def output_ir(self) -> str | None:
        """Returns the IR that its own list of passes gives."""
        return None

    def lit_test(self, finding: Finding) -> str | None:
        return None

    def helper_files(self, finding: Finding) -> dict[str, str]:
        """Returns further files for a reduction's folder."""
        return {}

    def report_section(self, finding: Finding) -> ReportSection | None:
        return None

    def lifted(self, lifting: Lifting) -> list[LiftedCase] | str:
        """Returns the cases of a GPU test, or why there can be none."""
        return "the input is no kernel"
