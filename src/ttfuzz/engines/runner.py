"""Runs one harness's inputs under probes, and decides what an engine gets to see of each."""

from collections.abc import Callable

import numpy as np

from ttfuzz.compiler.verifier import died_comparing
from ttfuzz.coverage.feedback import FeedbackMap, Hits
from ttfuzz.harness.executor import Executor
from ttfuzz.harness.job import Job
from ttfuzz.harness.registry import AnyHarness
from ttfuzz.store.records import Cause, Outcome, Verdict

NO_HITS: Hits = np.empty(0, np.uint32)


class Runner:
    def __init__(self, harness: AnyHarness, feedback: FeedbackMap, executor: Executor) -> None:
        self._harness = harness
        self._feedback = feedback
        self._executor = executor
        self._seen_in_reused_state = np.zeros(feedback.size, np.bool_)

    def run(
        self,
        data: bytes,
        *,
        thorough: bool,
        is_known: Callable[[Outcome], bool] = lambda outcome: False,
        check: Callable[[Job], Job] = lambda job: job,
    ) -> tuple[Outcome, Hits]:
        """An input that did not compile has no hits, or the engine would keep crashing inputs and breed them.

        A run in reused state only screens: what it reaches depends on earlier inputs. If it shows
        new coverage, or a failure that is not `is_known`, a thorough run gives the real result.
        """
        outcome = self._executor.run(check(self._harness.job(data, thorough=thorough)))
        hits = self._feedback.hits() if outcome.verdict == Verdict.OK else NO_HITS
        if not thorough and outcome.cause != Cause.TIME and died_comparing(outcome.frames):
            return self.run(data, thorough=True, check=check)
        if thorough or not self._harness.reuses_state:
            return outcome, hits
        if outcome.cause == Cause.TIME:
            return outcome, NO_HITS
        is_news = not is_known(outcome) if outcome.failed else not self._seen_in_reused_state[hits].all()
        self._seen_in_reused_state[hits] = True
        return self.run(data, thorough=True) if is_news else (outcome, NO_HITS)
