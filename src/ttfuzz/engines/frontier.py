"""Chooses parents by the rare probes that they reach, since unseen code mostly lies next to seldom seen code."""

from dataclasses import dataclass

import numpy as np

from ttfuzz.coverage.feedback import Hits
from ttfuzz.program.choices import Choices

_COMMON = 32  # a probe that this many inputs have reached counts for nothing
_MOST_PARENTS = 1000
_STALE_INPUTS = 16  # after which the parents are weighed again
_PATIENCE = 8  # turns that halve a parent's weight, in case its mutants all lose what was rare
_WEIGHT_STEPS = 2**20


@dataclass
class _Parent:
    data: bytes
    rare: Hits
    rarity: float = 0
    turns: int = 0


class Frontier:
    def __init__(self, map_size: int) -> None:
        self._counts = np.zeros(map_size, np.uint32)
        self._parents: list[_Parent] = []
        self._inputs_since_weighing = 0

    def __len__(self) -> int:
        return len(self._parents)

    def record(self, data: bytes, hits: Hits, *, is_parent: bool) -> None:
        self._counts[hits] += 1
        self._inputs_since_weighing += 1
        if is_parent:
            self._parents.append(parent := _Parent(data, hits))
            self._weigh(parent)
        if len(self._parents) >= 2 * _MOST_PARENTS:
            self._weigh_all()

    def pick(self, choices: Choices) -> bytes:
        """There must be a parent."""
        if self._inputs_since_weighing >= _STALE_INPUTS:
            self._weigh_all()
        weights = [1 + int(_WEIGHT_STEPS * each.rarity / (_PATIENCE + each.turns)) for each in self._parents]
        parent = choices.weighted(self._parents, weights)
        parent.turns += 1
        return parent.data

    def _weigh(self, parent: _Parent) -> None:
        counts = self._counts[parent.rare]
        parent.rare = parent.rare[is_rare := counts < _COMMON]
        parent.rarity = float((counts[is_rare] ** -2.0).sum())

    def _weigh_all(self) -> None:
        for parent in self._parents:
            if parent.rarity:
                self._weigh(parent)
        self._parents = sorted(self._parents, key=lambda parent: -parent.rarity)[:_MOST_PARENTS]
        self._inputs_since_weighing = 0
