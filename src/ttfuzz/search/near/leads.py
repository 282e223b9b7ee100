"""Keeps the parents that get nearest to a change: those on which the builds differ, and those that run its code."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from enum import IntEnum

import numpy as np

from ttfuzz.choices import Choices
from ttfuzz.compiler.targets import main_targets
from ttfuzz.coverage.feedback import FeedbackMap, Hits
from ttfuzz.inputs.near.editing import configured
from ttfuzz.inputs.near.parents import Parent, textbook
from ttfuzz.search.aim import Aim
from ttfuzz.search.beacons import DIFFERENCES
from ttfuzz.search.plan import Search

_RIVALS, _RARE_SHARE = 6, 0.2


class Nearness(IntEnum):
    """Of a place in the feedback map. It is also the weight with which a turn takes a place of that kind."""

    NONE = 0
    IN_THE_FOCUS = 2
    CHANGED = 3
    DIFFERENCE = 4


class Leads:
    def __init__(self, feedback: FeedbackMap, aim: Aim | None) -> None:
        self._nearness = np.zeros(feedback.size, np.int8)
        self._nearness[feedback.first_beacon + DIFFERENCES.start :] = Nearness.DIFFERENCE
        if aim:
            self._nearness[aim.places], self._nearness[aim.changed] = Nearness.IN_THE_FOCUS, Nearness.CHANGED
        self._inputs = 0
        self._parents = defaultdict[int, dict[tuple[str, str | None], Parent]](dict)  # by place, source and target
        self._counts = Counter[int]()  # of the inputs that have reached each place, and of its turns

    def changed_in(self, hits: Hits) -> set[int]:
        return set(hits[self._nearness[hits] == Nearness.CHANGED].tolist())

    def is_rare(self, place: int) -> bool:
        return self._counts[place] + 1 < _RARE_SHARE * self._inputs

    def record(self, hits: Hits, parent: Parent | None) -> None:
        """Each place keeps one parent of each source kernel and target, since they miss different guards."""
        self._counts.update(places := hits[self._nearness[hits] != Nearness.NONE].tolist())
        self._inputs += bool(len(hits))
        if not parent:
            return
        key, edits = (parent.provenance.place, parent.target), len(parent.provenance.changes or ())
        for own in (self._parents[place] for place in places):
            if key not in own or edits < len(own[key].provenance.changes or ()):
                own[key] = parent

    def draw(self, choices: Choices) -> tuple[int, Parent] | None:
        """Of a few places it takes the one that has been reached least, which mostly lies deepest."""
        by_kind = defaultdict[int, list[int]](list)
        for place in self._parents:
            by_kind[int(self._nearness[place])].append(place)
        if not by_kind:
            return None
        places = by_kind[choices.weighted(list(by_kind), list(by_kind))]
        place = min((choices.pick(places) for _ in range(_RIVALS)), key=self._counts.__getitem__)
        self._counts[place] += 1
        return place, choices.pick(list(self._parents[place].values()))


def survey(search: Search, choices: Choices) -> Iterator[Parent]:
    """Yields each kernel of the textbook on each target. Each round has all kernels, on targets that rotate."""
    kernels, options = choices.shuffled(textbook()), search.focus.options if search.focus else {}
    main: Sequence[str] = main_targets(search.targets)
    for targets in (choices.shuffled(main), choices.shuffled(each for each in search.targets if each not in main)):
        for turn in range(len(targets)):
            for at, sizes in enumerate(kernels):
                parent = configured(choices.pick(sizes), [targets[(at + turn) % len(targets)]], options, choices)
                if parent.target:
                    yield parent
