"""Hypothesis as a campaign's engine for the kernel harness. New coverage is the score that it tries to raise."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

import hypothesis
from hypothesis import HealthCheck, Phase

from ttfuzz.engines.in_process import leave
from ttfuzz.isolation.worker import CancelledError
from ttfuzz.program import codec
from ttfuzz.program.spec import ProgramSpec
from ttfuzz.search.fuzzer import Fuzzer
from ttfuzz.search.plan import ShiftPlan
from ttfuzz.shrink.programs import sort_key
from ttfuzz.store.records import Cause, Outcome
from ttfuzz.strategies import program_specs
from ttfuzz.triage.reducing.same_bug import SameBug

_SETTINGS = hypothesis.settings(
    max_examples=200,  # a round, after which its memory of earlier examples is dropped
    database=None,
    deadline=None,
    phases=(Phase.generate, Phase.target, Phase.shrink),
    suppress_health_check=list(HealthCheck),
    report_multiple_bugs=False,
    verbosity=hypothesis.Verbosity.quiet,
)
_SHRINKING_SECONDS, _SHRINKING_SHARE = 15, 0.2


class _BugError(Exception):
    """Makes Hypothesis shrink."""


class _Round:
    """Searches up to a new bug, and then lets Hypothesis shrink it for a while."""

    def __init__(self, fuzzer: Fuzzer, *, may_shrink: bool) -> None:
        self._fuzzer = fuzzer
        self._may_shrink = may_shrink
        self._bug: Outcome | None = None
        self._failing: dict[bytes, Outcome] = {}
        self._found_at = 0.0

    def run(self, spec: ProgramSpec) -> None:
        made = codec.encode(spec)
        try:
            if not self._bug:
                self._search(made)
            elif made not in self._failing and time.time() < self._found_at + _SHRINKING_SECONDS:
                self._fuzzer.run(made)
                if (outcome := self._fuzzer.last_outcome) and SameBug.matches(outcome, self._bug):
                    self._failing[made] = outcome
        except CancelledError:
            self.finish()
            leave(self._fuzzer)
        if made in self._failing:
            raise _BugError

    def _search(self, made: bytes) -> None:
        fuzzer = self._fuzzer
        while (data := fuzzer.next_stored()) is not None:
            fuzzer.run(data)
        before = fuzzer.feedback.probes_reached()
        fuzzer.run(made)
        hypothesis.target(fuzzer.feedback.probes_reached() - before)
        if (
            fuzzer.objective.is_discovery
            and (bug := fuzzer.last_outcome)
            and self._may_shrink
            and bug.cause != Cause.TIME
        ):
            self._bug, self._failing[made], self._found_at = bug, bug, time.time()

    def finish(self) -> float:
        """Gives the finding its smallest input. Returns how long shrinking took."""
        if len(self._failing) > 1:
            smallest = min(self._failing, key=lambda data: sort_key(self._fuzzer.kind.decode(data).spec))
            self._fuzzer.objective.file(self._fuzzer.kind.decode(smallest), self._failing[smallest], replaces=True)
        return time.time() - self._found_at if self._bug else 0


def run_hypothesis(plan: ShiftPlan, is_interrupted: Callable[[], bool]) -> NoReturn:
    fuzzer, shrinking = Fuzzer(plan, is_interrupted), 0.0
    while True:
        this_round = _Round(fuzzer, may_shrink=shrinking <= _SHRINKING_SHARE * (time.time() - plan.start))

        def run(spec: ProgramSpec) -> None:
            this_round.run(spec)  # noqa: B023 (it is called only during this round)

        with suppress(_BugError):
            hypothesis.seed(fuzzer.choices.below(2**31))(
                _SETTINGS(hypothesis.given(program_specs(plan.targets, plan.profile, plan.languages))(run))
            )()
        shrinking += this_round.finish()
