"""Makes the next input. A stage is one way to do that: generate, mutate, splice or retarget."""

import time
import zlib
from collections.abc import Callable, Iterator
from functools import cache

from ttfuzz.execution.input import Input
from ttfuzz.inputs.registry import AnyKind
from ttfuzz.program import mutators
from ttfuzz.program.capabilities import destination
from ttfuzz.program.choices import Choices
from ttfuzz.search.novelty import Novelty, facts
from ttfuzz.search.state import Own, State, States
from ttfuzz.search.weights import GuidedChoices, Yields

_RETARGET = "retarget"
#: A fresh program that nothing has steered. Choosing prefers odd programs, and many passes match only usual ones.
_PLAIN = "plain"
_LEAST_PLAIN_PERCENT, _MOST_PLAIN_PERCENT = 20, 90
_MEMORY_INPUTS = 20  # of the two running averages
_MOST_WAITING = 500
_NEAR_TRIES = 6
NEAR, SHRINK = "near", "shrink"
_CHOOSING_SHARE, _MOST_CANDIDATES = 0.06, 8
_MUTATORS = {mutator.__name__ for mutator in mutators.MUTATORS}
_Candidate = tuple[Input, set[str]]  # with the named choices that made it


class FreshShare(State):
    success_rate: float = 0  # of plain programs, in reaching something new

    def percent(self) -> int:
        return min(_LEAST_PLAIN_PERCENT + round(150 * self.success_rate), _MOST_PLAIN_PERCENT)


class Retargeting(State):
    waiting: list[tuple[int, bytes, str]] = []  # each entry's new coverage, the entry and another target


class Stages:
    def __init__(
        self, kind: AnyKind, uses: Callable[[str], bool] = lambda policy: True, states: States | None = None
    ) -> None:
        def state(policy: str, type: type[Own]) -> Own | None:
            return (states or States()).load(policy, type) if policy in kind.policies and uses(policy) else None

        self.kind = kind
        self._weights = {name: weight for name, weight in kind.stages.items() if name != "splice" or uses(name)}
        self._yields, self._novelty = state("adaptive-weights", Yields), state("best-candidate", Novelty)
        self._fresh_share, self._retargeting = state("fresh-share", FreshShare), state("retarget", Retargeting)
        if self._retargeting:
            self._retargeting.waiting = [each for each in self._retargeting.waiting if each[2] in kind.targets]
        self._factor = cache((self._yields or Yields()).factor)  # every candidate asks for every op's
        self._tried = set[int]()
        self._last: tuple[bytes, str, set[str]] = b"", "", set()

    def vary(self, parent: bytes, donor: bytes | None, choices: Choices) -> bytes:
        """Returns the next input for an engine that has chosen `parent` from its corpus."""
        guided, waiting = GuidedChoices(choices, self._factor), self._retargeting.waiting if self._retargeting else []
        if self._fresh_share and choices.percent(self._fresh_share.percent()):
            stage, made, arms = _PLAIN, self.kind.generate(choices), set[str]()
        elif (stage := guided.favoured(self._weights | ({_RETARGET: 2} if waiting else {}))) == _RETARGET:
            _, entry, target = waiting.pop()
            made, arms = self.kind.retargeted(self.kind.decode(entry), target, guided), guided.made
        else:
            candidates = self._candidates(stage, parent, donor if stage == "splice" else None, choices)
            made, arms = max(candidates, key=self._score_per_cost) if self._novelty else next(candidates)
        self._last = self.kind.encode(made), stage, arms
        return self._last[0]

    def near(self, parent: bytes, choices: Choices, *, shrinks: bool) -> bytes | None:
        """Returns an input one step from `parent` that it has not returned before, if it finds one."""
        kind, subject = self.kind, self.kind.decode(parent)
        for attempt in range(_NEAR_TRIES):
            guided, is_shrinking = GuidedChoices(choices, self._factor), shrinks and attempt < _NEAR_TRIES // 2
            made = kind.smaller(subject, choices) if is_shrinking else kind.neighbour(subject, guided)
            if is_shrinking and kind.cost(made) >= kind.cost(subject):
                continue
            if (data := kind.encode(made)) != parent and hash(data) not in self._tried:
                self._tried.add(hash(data))
                self._last = data, SHRINK if is_shrinking else NEAR, guided.made
                return data
        return None

    def _candidates(self, stage: str, parent: bytes, donor: bytes | None, choices: Choices) -> Iterator[_Candidate]:
        """Yields as many as a small share of a compilation's time buys."""
        enough = time.process_time() + _CHOOSING_SHARE * self._novelty.usual_seconds if self._novelty else 0
        kind = self.kind
        for _ in range(_MOST_CANDIDATES):
            guided = GuidedChoices(choices, self._factor)
            source = guided if kind.policies else choices
            if stage == "generate":
                yield kind.generate(source), guided.made
            else:
                yield kind.mutate(kind.decode(parent), source, kind.decode(donor) if donor else None), guided.made
            if time.process_time() >= enough:
                return

    def _score_per_cost(self, candidate: _Candidate) -> float:
        spec = candidate[0].program()
        return self._novelty.score(facts(spec)) / self.kind.cost(candidate[0]) if self._novelty and spec else 0

    def stage_of(self, data: bytes) -> str | None:
        """It knows only the last input that it made."""
        return self._last[1] if self._last[0] == data else None

    def mutator_of(self, data: bytes) -> str | None:
        """Names what made this input, if it is the last one from `vary`."""
        made, stage, arms = self._last
        if made != data:
            return None
        return min(arms & _MUTATORS, key=lambda name: zlib.crc32(made + name.encode()), default=stage)

    def learn(self, data: bytes, subject: Input, seconds: float, new_coverage: int) -> None:
        (made, stage, arms), spec, target = self._last, subject.program(), subject.target_name()
        if self._novelty and spec:
            self._novelty.record(facts(spec), new_coverage)
            self._novelty.usual_seconds += (min(seconds, 1) - self._novelty.usual_seconds) / _MEMORY_INPUTS
        if made != data:
            return
        if self._yields:
            own = {destination(spec), *(node.op for node in spec.main.walk())} if spec else set()
            self._yields.record(arms | own | {stage}, seconds, new_coverage)
            self._factor.cache_clear()
        if self._fresh_share and stage == _PLAIN:
            self._fresh_share.success_rate += (bool(new_coverage) - self._fresh_share.success_rate) / _MEMORY_INPUTS
        if self._retargeting and new_coverage and stage != _RETARGET:
            others = [(new_coverage, data, each) for each in self.kind.targets if each != target]
            self._retargeting.waiting = sorted(self._retargeting.waiting + others)[-_MOST_WAITING:]
