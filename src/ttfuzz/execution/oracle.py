"""An oracle judges a compilation by its artefacts. Any number of oracles share one compilation."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

from ttfuzz.execution.compilation import Artefact, Compilation
from ttfuzz.execution.input import Input
from ttfuzz.store.records import Failure, Judgement

__all__ = ["AGREES", "Artefact", "Compilation", "Input", "Oracle"]
AGREES = Judgement(True)


@dataclass(frozen=True)
class Oracle(ABC):
    name: ClassVar[str]
    #: Whether it works before the compilation, in a new worker, because it makes compilations of its own in forks.
    runs_first: ClassVar[bool] = False
    #: Whether it compiles the inputs that came before a finding's itself.
    takes_history: ClassVar[bool] = False
    stage: ClassVar[str | None] = None  # of an outcome that it has judged; by default the compilation's last

    @classmethod
    def for_campaign(cls) -> Self | None:
        """Returns the oracle that judges a campaign's inputs, or None if it is too costly for that."""
        return cls()

    @classmethod
    def for_replay(cls, failure: Failure | None, history: Sequence[Input]) -> Self:
        """Returns the oracle that can show this failure again."""
        return cls()

    @classmethod
    def usual_history(cls) -> list[Input]:
        """Returns the earlier inputs to take where a user names none."""
        return []

    def without_blame(self) -> Self:
        """Returns one that tells only that an input fails, if that is far quicker than telling where."""
        return self

    def like(self, failure: Failure) -> "Oracle":
        """Returns one that tells only whether an input fails like this, if that is quicker still."""
        return self.without_blame()

    def pass_counts(self) -> tuple[int, ...]:
        """Returns the numbers of passes after which it wants the module. The compilation ends after the highest."""
        return ()

    def applies_to(self, subject: Input) -> bool:
        """A campaign asks, since even an idle oracle slows the parser down."""
        return True

    def needs(self, subject: Input) -> set[Artefact]:
        return set()

    @abstractmethod
    def judge(self, subject: Input, compilation: Compilation) -> Judgement | Failure | None:
        """Returns None where there is nothing to judge. Raising UnjudgedError counts the input as unjudged."""
