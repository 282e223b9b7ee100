"""Gives time to the ops, mutators, idioms and targets that have lately found the most per second."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache

from ttfuzz.program.choices import Choices

_NEUTRAL, _MOST = 4, 16  # factors, so an arm gets between a quarter and four times its usual weight
_MEMORY_SECONDS = 240  # after which a result counts for about a third
_PRIOR_SECONDS = 8  # each arm starts as if it had run this long at the average yield


class Yields:
    def __init__(self) -> None:
        self._seconds: defaultdict[str, float] = defaultdict(float)
        self._gains: defaultdict[str, float] = defaultdict(float)
        self._all_seconds = self._all_gains = 0.0
        self.factor = cache(self._factor)  # every candidate asks for every op's

    def record(self, arms: Iterable[str], seconds: float, news: int) -> None:
        """`news` counts probes and features. Its root is taken, or one lucky input would outweigh the rest."""
        self.factor.cache_clear()
        kept, gain = math.exp(-seconds / _MEMORY_SECONDS), math.sqrt(news)
        for table in (self._seconds, self._gains):
            for arm in table:
                table[arm] *= kept
        for arm in arms:
            self._seconds[arm] += seconds
            self._gains[arm] += gain
        self._all_seconds, self._all_gains = self._all_seconds * kept + seconds, self._all_gains * kept + gain

    def _factor(self, arm: str) -> int:
        if not self._all_gains:
            return _NEUTRAL
        seconds_worth = self._gains.get(arm, 0) * self._all_seconds / self._all_gains
        ratio = (seconds_worth + _PRIOR_SECONDS) / (self._seconds.get(arm, 0) + _PRIOR_SECONDS)
        return max(1, min(round(_NEUTRAL * ratio**2), _MOST))


class GuidedChoices(Choices):
    """Another source's choices, leaning toward what yields. It notes the named choices, to credit them later."""

    def __init__(self, source: Choices, yields: Yields) -> None:
        self._source = source
        self._yields = yields
        self.made: set[str] = set()

    def below(self, count: int) -> int:
        return self._source.below(count)

    def favour(self, name: str) -> int:
        return self._yields.factor(name)

    def favoured(self, weights: Mapping[str, int]) -> str:
        self.made.add(name := super().favoured(weights))
        return name
