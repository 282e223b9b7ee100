"""Chooses each next input, by the policies that are switched on."""

from collections.abc import Callable
from functools import lru_cache

from ttfuzz.choices import Choices
from ttfuzz.compiler.versions import triton_version
from ttfuzz.coverage.feedback import Hits
from ttfuzz.execution.input import Input
from ttfuzz.inputs.roles import Launchable
from ttfuzz.search.aim import Aim
from ttfuzz.search.even_share import EvenShare
from ttfuzz.search.fringe import FringeLimit
from ttfuzz.search.near.search import NearSearch, Step
from ttfuzz.search.plan import BLIND, Search
from ttfuzz.search.stages import NEIGHBOUR, Stages
from ttfuzz.search.state import States
from ttfuzz.search.steering import Steering
from ttfuzz.store.records import Outcome

_STEERING_TRIES = 8
#: Of a focus's inputs. The rest are fresh, or mutants of parents that the engine chooses.
_TURN_PERCENT = 65
_UNLOWERED_PERCENT = 80  # of the inputs that are aimed at early code; the others show what it does to the lowering
_FAILURE_SECONDS = 0.7  # that a turn is charged for one, since its other mutants would mostly repeat it
_CANDIDATES = 5  # of which a focus takes the most promising
_SECOND_STEP_PERCENT = 35  # since a focus's few parents soon run out of neighbours


class Scheduler:
    def __init__(
        self,
        search: Search,
        stages: Stages,
        states: States,
        choices: Choices,
        aim: Aim | None,
        near: NearSearch | None = None,
    ) -> None:
        """A search for near misses makes all the inputs itself."""
        self._near = near
        self._step: tuple[bytes, Step] | None = None  # its last
        self._search, self._stages, self._choices, self._aim = search, stages, choices, aim
        self._kind = kind = stages.kind
        self._steering = states.load("steering", Steering) if search.uses("steering") else None
        if self._steering:
            self._steering.follow(triton_version())
        self._even_share = EvenShare(aim.shares()) if search.uses("even-share") and aim and not near else None
        self._fringe = FringeLimit() if search.uses("fringe-limit") and not aim else None
        self._traits = lru_cache(maxsize=1)(lambda data: kind.decode(data).traits())
        self._of_a_turn = b""  # the last such input

    def propose(self, make: Callable[[], bytes]) -> bytes:
        """`make` gives the engine's own next input."""
        for _ in range(_STEERING_TRIES):
            if not self._avoids(data := self._near_miss() or self._next_of_a_turn() or self._most_promising(make)):
                break
            if self._even_share:  # the mutants of one parent mostly share its traits
                self._even_share.end_turn()
        return data

    def _near_miss(self) -> bytes | None:
        if not self._near:
            return None
        step = self._near.propose()
        self._step = self._stages.note(self._kind.encode(step.subject), NEIGHBOUR, step.purpose), step
        return self._step[0]

    def step_of(self, data: bytes) -> Step | None:
        return self._step[1] if self._step and self._step[0] == data else None

    def _next_of_a_turn(self) -> bytes | None:
        share, choices = self._even_share, self._choices
        if not share or not choices.percent(_TURN_PERCENT):
            return None
        if parent := share.parent(choices):
            shrinks = self._search.uses("shrink-parents") and share.wants_smaller()
            if not shrinks and choices.percent(_SECOND_STEP_PERCENT):
                parent = self._kind.encode(self._kind.neighbour(self._kind.decode(parent), choices))
            if data := self._stages.near(parent, choices, shrinks=shrinks):
                self._of_a_turn = data
                return data
        share.end_turn()
        return None

    def _most_promising(self, make: Callable[[], bytes]) -> bytes:
        if not (aim := self._aim) or self._search.engine == BLIND or self._kind.is_textual:
            return make()
        return max((make() for _ in range(_CANDIDATES)), key=lambda data: aim.promise.of(self._kind.decode(data)))

    def _avoids(self, data: bytes) -> bool:
        if self._fringe and self._fringe.avoids(Launchable.of(self._kind.decode(data)).program()):
            return True
        return bool(self._steering and self._steering.avoids(self._traits(data), self._choices))

    def may_stop_at_ttgir(self) -> bool:
        """A near miss's step says that by itself."""
        return bool(not self._near and self._aim and self._aim.is_early and self._choices.percent(_UNLOWERED_PERCENT))

    def record_hits(self, data: bytes, subject: Input, hits: Hits, *, is_kept: bool) -> None:
        if self._even_share:
            may_hold = is_kept or self._search.uses("shrink-parents")
            self._even_share.record(data, hits, self._kind.cost(subject), is_stored=is_kept, may_hold=may_hold)

    def record_outcome(self, data: bytes, outcome: Outcome, hits: Hits, seconds: float) -> None:
        if self._near and (step := self.step_of(data)):
            self._near.record(step, outcome, hits, seconds)

    def record_run(self, data: bytes, seconds: float, *, is_repeat: bool, is_import: bool) -> None:
        """A repeat is a crash or a hang, whose signature names its bug, or a failure that a finding explains."""
        if self._even_share and data == self._of_a_turn:
            self._even_share.spend(seconds + _FAILURE_SECONDS * is_repeat)
        if self._fringe and not is_import:
            self._fringe.record(Launchable.of(self._kind.decode(data)).program(), seconds)
        if self._steering:
            self._steering.record(self._traits(data), seconds, failed=is_repeat)
