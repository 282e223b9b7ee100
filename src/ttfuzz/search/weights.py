"""Gives time to the ops, mutators, idioms and targets that have lately found the most per second."""

import math
from collections.abc import Callable, Iterable, Mapping

from ttfuzz.program.choices import Choices
from ttfuzz.search.state import State

_NEUTRAL, _MOST = 4, 16  # factors, so an arm gets between a quarter and four times its usual weight
_MEMORY_SECONDS = 240  # after which a result counts for about a third
_PRIOR_SECONDS = 8  # each arm starts as if it had run this long at the average yield


class Yields(State):
    seconds: dict[str, float] = {}
    gains: dict[str, float] = {}
    all_seconds: float = 0
    all_gains: float = 0

    def record(self, arms: Iterable[str], seconds: float, new_coverage: int) -> None:
        """The root of the coverage is taken, or one input would outweigh the rest."""
        kept, gain = math.exp(-seconds / _MEMORY_SECONDS), math.sqrt(new_coverage)
        for table in (self.seconds, self.gains):
            for arm in table:
                table[arm] *= kept
        for arm in arms:
            self.seconds[arm] = self.seconds.get(arm, 0) + seconds
            self.gains[arm] = self.gains.get(arm, 0) + gain
        self.all_seconds, self.all_gains = self.all_seconds * kept + seconds, self.all_gains * kept + gain

    def factor(self, arm: str) -> int:
        if not self.all_gains:
            return _NEUTRAL
        seconds_worth = self.gains.get(arm, 0) * self.all_seconds / self.all_gains
        ratio = (seconds_worth + _PRIOR_SECONDS) / (self.seconds.get(arm, 0) + _PRIOR_SECONDS)
        return max(1, min(round(_NEUTRAL * ratio**2), _MOST))


class GuidedChoices(Choices):
    """Leans another source's choices toward what yields. It notes the named choices, to credit them later."""

    def __init__(self, source: Choices, factor: Callable[[str], int]) -> None:
        self._source = source
        self._factor = factor
        self.made: set[str] = set()

    def below(self, count: int) -> int:
        return self._source.below(count)

    def favour(self, name: str) -> int:
        return self._factor(name)

    def favoured(self, weights: Mapping[str, int]) -> str:
        self.made.add(name := super().favoured(weights))
        return name
