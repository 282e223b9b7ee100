"""Gives each part of a focus, such as a function, an even share of the mutants.

A turn draws a part, a seldom reached probe in it, and the cheapest input known to reach that probe. It then tries that
input's neighbours, since a bug mostly lies one step from a rewrite that works.
"""

import zlib
from collections import Counter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ttfuzz.choices import Choices
from ttfuzz.coverage.feedback import Hits

_RARE = 8  # a part has its full share while one of its probes has been reached by so few
_TURN_SECONDS, _MOST_MUTANTS = 2, 30
_SHRINKING_TRIES = 3  # in a row that lose the probe, after which an input is taken to be small enough
_NONE = -1
_WEIGHT_STEPS = 2**20


class EvenShare:
    def __init__(self, parts: NDArray[Any]) -> None:
        """`parts` has a number for each place in the feedback map, which is negative where a hit earns nothing."""
        self._parts, self._counted = parts, set[int]()  # the checksums of stored entries, which may be replayed
        self._counts = np.zeros(len(parts), np.int64)  # of the inputs that have reached each probe
        self._holders, self._costs = np.full(len(parts), _NONE, np.int64), np.full(len(parts), np.inf)
        self._inputs: dict[int, bytes] = {}  # by their checksums, which `_holders` gives
        self._mutants_left, self._seconds_left = 0, 0.0
        self._shrinking_tries = Counter[int]()
        self.probe = _NONE  # of this turn

    def record(self, data: bytes, hits: Hits, cost: float, *, is_stored: bool, may_hold: bool = True) -> None:
        checksum, hits = zlib.crc32(data), hits[self._parts[hits] >= 0]
        if checksum not in self._counted:
            self._counts[hits] += 1
        if is_stored:
            self._counted.add(checksum)
        if may_hold and len(won := hits[cost < self._costs[hits]]):
            self._holders[won], self._costs[won], self._inputs[checksum] = checksum, cost, data

    def parent(self, choices: Choices) -> bytes | None:
        """Stays with one probe for a turn. A cheaper mutant that still reaches it takes its parent's place."""
        if not self._mutants_left or self._seconds_left <= 0:
            self.probe = self._draw_probe(choices)
            self._mutants_left, self._seconds_left = _MOST_MUTANTS, _TURN_SECONDS
        if self.probe == _NONE:
            self.end_turn()
            return None
        self._mutants_left -= 1
        return self._inputs[int(self._holders[self.probe])]

    def wants_smaller(self) -> bool:
        """Tells whether to try to shrink the last parent, and counts that try."""
        self._shrinking_tries[holder := int(self._holders[self.probe])] += 1
        return self._shrinking_tries[holder] <= _SHRINKING_TRIES

    def spend(self, seconds: float) -> None:
        """The parts share time, so a slow input gets fewer mutants."""
        self._seconds_left -= seconds

    def end_turn(self) -> None:
        self._mutants_left = 0

    def _draw_probe(self, choices: Choices) -> int:
        if not len(probes := np.flatnonzero(self._holders != _NONE)):
            return _NONE
        self._inputs = {each: self._inputs[each] for each in set(self._holders[probes].tolist())}
        self._shrinking_tries = Counter({each: self._shrinking_tries[each] for each in self._inputs})
        parts, rarities = self._parts[probes], 1 / np.maximum(self._counts[probes], 1)
        rarest = np.zeros(parts.max() + 1)
        np.maximum.at(rarest, parts, rarities)
        inside = np.flatnonzero(parts == _weighted(choices, np.minimum(rarest * _RARE, 1)))
        probe = int(probes[inside[_weighted(choices, rarities[inside] ** 2)]])
        # Its mutants may all lose what was rare, so the turn itself counts as a few hits.
        siblings = probes[inside][self._holders[probes[inside]] == self._holders[probe]]
        self._counts[siblings] += 2
        return probe


def _weighted(choices: Choices, weights: NDArray[Any]) -> int:
    totals = np.cumsum(weights)
    return int(np.searchsorted(totals, totals[-1] * choices.below(_WEIGHT_STEPS) / _WEIGHT_STEPS, "right"))
