"""Runs inputs under probes, and decides what an engine gets to see of each."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from ttfuzz.compiler.binary.verifier import died_comparing
from ttfuzz.coverage.feedback import FeedbackMap, Hits
from ttfuzz.execution.executor import Executor
from ttfuzz.execution.task import Task
from ttfuzz.inputs.kinds.registry import AnyKind
from ttfuzz.store.records import Cause, Outcome, Verdict

NO_HITS: Hits = np.empty(0, np.uint32)


class Runner:
    def __init__(self, kind: AnyKind, feedback: FeedbackMap, executor: Executor) -> None:
        self._reuses_state = kind.reuses_state
        self._feedback = feedback
        self._executor = executor
        self._seen_in_reused_state = np.zeros(feedback.size, np.bool_)

    def run(self, task: Task, is_known: Callable[[Outcome], bool] = lambda outcome: False) -> tuple[Outcome, Hits]:
        """An input that did not compile has no hits, or the engine would keep crashing inputs and breed them.

        A run in reused state only screens: what it reaches depends on earlier inputs. If it shows
        new coverage, or a failure that is not `is_known`, a thorough run gives the real result.
        """
        outcome = self._executor.run(task)
        hits = self._feedback.hits() if outcome.verdict == Verdict.OK else NO_HITS
        if not task.thorough and outcome.cause != Cause.TIME and died_comparing(outcome.frames):
            return self.run(replace(task, thorough=True))
        if task.thorough or not self._reuses_state:
            return outcome, hits
        if outcome.cause == Cause.TIME:
            return outcome, NO_HITS
        is_new = not is_known(outcome) if outcome.failed else not self._seen_in_reused_state[hits].all()
        self._seen_in_reused_state[hits] = True
        return self.run(replace(task, thorough=True)) if is_new else (outcome, NO_HITS)
