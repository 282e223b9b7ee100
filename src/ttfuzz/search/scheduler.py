"""Chooses parents by the rare probes that they reach, since unseen code mostly lies next to seldom seen code."""

import zlib
from dataclasses import dataclass

import numpy as np

from ttfuzz.coverage.feedback import Hits
from ttfuzz.program.choices import Choices
from ttfuzz.search.state import State

_COMMON = 32  # a probe that this many inputs have reached counts for nothing
_MOST_PARENTS = 1000
_STALE_INPUTS = 16  # after which the parents are weighed again
_PATIENCE = 8  # turns that halve a parent's weight, in case its mutants all lose what was rare
_WEIGHT_STEPS = 2**20


@dataclass
class _Parent:
    data: bytes
    rare: Hits
    checksum: int
    rarity: float = 0


class Rarity(State):
    coverage_key: str = ""
    counts: bytearray = bytearray()  # of the inputs that have reached each probe, up to a common one's
    turns: dict[int, int] = {}  # of each entry that has been counted, by its checksum


class Scheduler:
    def __init__(self, map_size: int, coverage_key: str = "", state: Rarity | None = None) -> None:
        state = state or Rarity()
        if (state.coverage_key, len(state.counts)) != (coverage_key, map_size):
            state.coverage_key, state.counts, state.turns = coverage_key, bytearray(map_size), {}
        self._counts, self._turns = np.frombuffer(state.counts, np.uint8), state.turns
        self._parents: list[_Parent] = []
        self._inputs_since_weighing = 0

    def __len__(self) -> int:
        return len(self._parents)

    def record(self, data: bytes, hits: Hits, *, is_parent: bool, is_stored: bool = False) -> None:
        """Each shift replays the stored entries, and only the first may count them."""
        if not (is_stored and zlib.crc32(data) in self._turns):
            self._counts[hits] = np.minimum(self._counts[hits] + 1, _COMMON)
        if is_parent or is_stored:
            self._turns.setdefault(zlib.crc32(data), 0)
        self._inputs_since_weighing += 1
        if is_parent:
            self._parents.append(parent := _Parent(data, hits, zlib.crc32(data)))
            self._weigh(parent)
        if len(self._parents) >= 2 * _MOST_PARENTS:
            self._weigh_all()

    def pick(self, choices: Choices) -> bytes:
        """There must be a parent."""
        if self._inputs_since_weighing >= _STALE_INPUTS:
            self._weigh_all()
        weights = [
            1 + int(_WEIGHT_STEPS * each.rarity / (_PATIENCE + self._turns[each.checksum])) for each in self._parents
        ]
        parent = choices.weighted(self._parents, weights)
        self._turns[parent.checksum] += 1
        return parent.data

    def _weigh(self, parent: _Parent) -> None:
        counts = self._counts[parent.rare]
        parent.rare = parent.rare[is_rare := counts < _COMMON]
        parent.rarity = float((np.maximum(counts[is_rare], 1) ** -2.0).sum())

    def _weigh_all(self) -> None:
        for parent in self._parents:
            if parent.rarity:
                self._weigh(parent)
        self._parents = sorted(self._parents, key=lambda parent: -parent.rarity)[:_MOST_PARENTS]
        self._inputs_since_weighing = 0
