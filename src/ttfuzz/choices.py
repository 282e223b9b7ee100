"""Sources of the decisions that build a program. Choice 0 is always the simplest."""

import random
from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from typing import TypeVar

Item = TypeVar("Item")


class Choices(ABC):
    @abstractmethod
    def below(self, count: int) -> int:
        """A number in [0, count)."""

    def pick(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in range(len(left))]

    def percent(self, likelihood: int) -> bool:
        return self.below(100) >= 100 - likelihood

    def favoured(self, weights: Mapping[str, int]) -> str:
        return self.weighted(list(weights), list(weights.values()))

    def weighted(self, items: Sequence[Item], weights: Sequence[int]) -> Item:
        limits = list(accumulate(weights))
        return items[bisect_right(limits, self.below(limits[-1]))]


class RandomChoices(Choices):
    def __init__(self, seed: int | str) -> None:
        self._random = random.Random(seed)

    def below(self, count: int) -> int:
        return int(self._random.random() * count) if count < 2**32 else self._random.randrange(count)


class ByteChoices(Choices):
    """Reads choices from bytes, and zeros after their end."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self._position = 0

    def below(self, count: int) -> int:
        start = self._position
        self._position += 0 if count == 1 else 1 if count <= 64 else 1 + (count.bit_length() + 3) // 8
        return int.from_bytes(self._data[start : self._position], "little") % count
