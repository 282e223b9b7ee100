"""Keeps, for each probe of a rewrite and each target, the smallest judged kernel that reaches it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from typing import Self

from msgspec import Struct

from ttfuzz.choices import Choices
from ttfuzz.inputs.near.parents import Parent
from ttfuzz.launch.provenance import TEXTBOOK
from ttfuzz.search.state import State
from ttfuzz.store.entry import content_name

_RIVALS = 4


class Holder(Struct):
    parent: Parent
    size: int
    is_fringe: bool = False
    failed_cuts: int = 0  # in a row

    @property
    def is_from_the_textbook(self) -> bool:
        return self.parent.provenance.file == TEXTBOOK

    @property
    def rank(self) -> tuple[bool, bool, int, int]:
        """The textbook's kernels come first, since their results are exact and they have loops to edit."""
        return self.is_fringe, not self.is_from_the_textbook, len(self.parent.provenance.changes or ()), self.size


class Holders(State):
    coverage_key: str = ""  # which numbers the probes
    kernels: dict[str, Holder] = {}
    held: dict[str, dict[int, str]] = {}  # by target and probe, the name of a kernel
    early: set[int] = set()  # the probes that fire before the lowering
    tried: set[str] = set()  # entries of the kernel corpus

    def follow(self, coverage_key: str) -> None:
        if coverage_key != self.coverage_key:
            self.coverage_key, self.kernels, self.held, self.early, self.tried = coverage_key, {}, {}, set(), set()

    def absorb(self, other: Self) -> None:
        if other.coverage_key == self.coverage_key:
            self.early |= other.early
            self.tried |= other.tried
            for target, probe, name in ((target, *each) for target, own in other.held.items() for each in own.items()):
                self._take(target, [probe], name, other.kernels[name])
        names = {name for own in self.held.values() for name in own.values()}
        self.kernels = {name: each for name, each in self.kernels.items() if name in names}

    def offer(self, holder: Holder, probes: Iterable[int]) -> None:
        self._take(holder.parent.target or "", probes, content_name(holder.parent.text().encode()), holder)

    def _take(self, target: str, probes: Iterable[int], name: str, holder: Holder) -> None:
        own = self.held.setdefault(target, {})
        if won := [each for each in probes if each not in own or holder.rank < self.kernels[own[each]].rank]:
            self.kernels.setdefault(name, holder)
            own.update(dict.fromkeys(won, name))

    def of(self, target: str, probe: int) -> Holder:
        return self.kernels[self.held[target][probe]]

    def probes(self) -> set[int]:
        return set[int]().union(*self.held.values())

    def _weight(self, holder: Holder, probe: int) -> int:
        """The lowering takes one op at a time, so a change of the flow of data seldom misleads it."""
        if probe not in self.early or holder.is_fringe:
            return 1
        return 36 if holder.is_from_the_textbook else 12

    def draw(
        self, targets: Iterable[str], file_of: Callable[[int], str | None], fired: Counter[int], choices: Choices
    ) -> tuple[str, int] | None:
        """Draws a target and a probe. `file_of` is None for a probe that is not wanted.

        Of a few it takes the one that near misses have `fired` least, since the textbook sees to the common ones.
        """
        by_file = defaultdict[tuple[str, int], list[tuple[str, int]]](list)
        for target in targets:
            for probe, name in self.held.get(target, {}).items():
                if file := file_of(probe):
                    by_file[file, self._weight(self.kernels[name], probe)].append((target, probe))
        if not by_file:
            return None
        _, kind = choices.weighted(list(by_file), [weight for _, weight in by_file])
        files = [places for (_, weight), places in by_file.items() if weight == kind]
        return min((choices.pick(choices.pick(files)) for _ in range(_RIVALS)), key=lambda place: fired[place[1]])
