"""What every input can do, whatever its kind. `inputs.roles` has the jobs that only some take on."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar

if TYPE_CHECKING:  # a GPU host files inputs with no Triton
    from ttfuzz.execution.progress import Progress
from ttfuzz.store.entry import Entry
from ttfuzz.store.profile import Profile
from ttfuzz.store.records import OracleName, Outcome, Reach


@dataclass(frozen=True)
class Shrinking:
    """What an input needs in order to shrink itself."""

    holds: Callable[[Any], bool]  # whether a smaller input still has the bug
    should_stop: Callable[[], bool]
    failure: Outcome
    profile: Profile | None = None


@dataclass(frozen=True)
class Input(ABC):
    """One thing to compile. A new kind needs `compile` and `file`, and the defaults serve for the rest."""

    harness: ClassVar[str]  # the name of its kind
    suffix: ClassVar[str]  # of a reduced input's file
    crash_oracle: ClassVar[str] = OracleName.COMPILER  # under which its crashes are filed
    is_source: ClassVar[bool] = False  # whether it is worth reducing before the IR that it gives
    may_skip_llvm: ClassVar[bool] = True  # ptxas may always be skipped
    runs_mlir_passes: ClassVar[bool] = True  # of Triton's, so that their results can be validated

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
