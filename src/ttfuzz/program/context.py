"""What an op's guard and type rule may ask of the program that is being built."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import NamedTuple

from ttfuzz.choices import Choices
from ttfuzz.program.capabilities import Capabilities
from ttfuzz.program.spec import Attr, Node, Region, Type, Value

MOST_NESTING = 3


class Nesting(NamedTuple):
    """What kind of region a node opens."""

    loop_bound: int | None = None  # a loop's first parameter is its index, which stays in [0, loop_bound)
    never_runs: bool = False
    is_function: bool = False
    sees_only_scalars: bool = False
    warps: int = 0  # if others run it than those around it


@dataclass
class Scope:
    nesting: Nesting
    nodes: list[Node] = field(default_factory=list)
    values: dict[int, Value] = field(default_factory=dict)


def thread_count(options: Mapping[str, Attr], capabilities: Capabilities) -> int:
    num_warps = options["num_warps"]
    assert isinstance(num_warps, int)
    return num_warps * capabilities.warp_size


class Context(ABC):
    def __init__(
        self, choices: Choices, capabilities: Capabilities, options: Mapping[str, Attr], grid: tuple[int, int, int]
    ) -> None:
        self.choices, self.capabilities, self.options, self.grid = choices, capabilities, options, grid
        self.threads = thread_count(options, capabilities)  # that run the region being built
        self._scopes = [Scope(Nesting())]

    @property
    def loop_bounds(self) -> list[int]:
        """Lists those of the enclosing loops, outermost first."""
        return [scope.nesting.loop_bound for scope in self._scopes if scope.nesting.loop_bound is not None]

    @property
    def warps(self) -> int:
        return self.threads // self.capabilities.warp_size

    @property
    def never_runs(self) -> bool:
        return any(scope.nesting.never_runs for scope in self._scopes)

    @property
    def in_function(self) -> bool:
        return any(scope.nesting.is_function for scope in self._scopes)

    @property
    def can_nest(self) -> bool:
        return len(self._scopes) <= MOST_NESTING

    def supports(self, trial: str) -> tuple[str, ...]:
        return self.capabilities.supported.get(trial, ())

    @abstractmethod
    def allows(self, type: Type) -> bool: ...

    @abstractmethod
    def any_type(self) -> Type:
        """Draws a type that is no pointer."""

    @abstractmethod
    def visible(self, drafted_id: int) -> Value | None:
        """Returns what a draft's value has become, if it is in scope."""

    @abstractmethod
    def obtain(self, types: Sequence[Type], drafted_id: int | None, *, suggested: Node | None = None) -> Value:
        """Returns a value of one of the types: the drafted one, that one converted, one in scope, or a new one."""

    @abstractmethod
    def inventing_from(self, weights: Mapping[str, int]) -> AbstractContextManager[None]:
        """New integers come from these ops alone, with fuel of their own."""

    @abstractmethod
    def apply(self, op: str, type: Type, *args: Value, **attrs: Attr) -> Value:
        """Adds a node whose guard the caller knows to hold."""

    @abstractmethod
    def region(
        self, params: Sequence[Type], yields: Sequence[Type], nesting: Nesting, draft: Region | None
    ) -> Region: ...
