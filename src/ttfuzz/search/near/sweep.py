"""Goes through every cast once for each build."""

from collections.abc import Sequence
from typing import Self

from ttfuzz.choices import Choices
from ttfuzz.compiler.targets import main_targets
from ttfuzz.inputs.near.casts import Cast, casts_on
from ttfuzz.search.state import State


class Swept(State):
    build: str = ""
    names: set[str] = set()

    def absorb(self, other: Self) -> None:
        self.names |= other.names if other.build == self.build else set()


class Sweep:
    """Each shift has an order of its own, so parallel ones seldom repeat each other."""

    def __init__(self, swept: Swept, build: str, targets: Sequence[str], choices: Choices) -> None:
        if swept.build != build:
            swept.build, swept.names = build, set()
        self._swept = swept
        self._left = choices.shuffled(cast for target in targets for cast in casts_on(target))
        self._left.sort(key=lambda cast: cast.target in main_targets(targets))

    def next(self) -> Cast | None:
        while self._left:
            if (cast := self._left.pop()).name not in self._swept.names:
                return cast
        return None

    def finish(self, cast: Cast) -> None:
        self._swept.names.add(cast.name)
