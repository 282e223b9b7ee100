"""The reducer's predicate. It holds the signature, so a reduction never slides to another bug."""

import dataclasses
import math
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from ttfuzz.harness.executor import Executor
from ttfuzz.harness.job import Job
from ttfuzz.harness.trace import Trace
from ttfuzz.store.errors import InputError
from ttfuzz.store.records import LAUNCH, Outcome, Reproduction
from ttfuzz.triage.features import is_same_kind
from ttfuzz.triage.signature import signature

_SURE_AFTER, _MOST_TRIES, _MOST_RETRIES = 3, 10, 6
_ACCEPTED_MISS = 0.1  # the chance of passing over a smaller input that has a flaky bug too

OtherBug = Callable[[Job, Outcome], None]


class SameBug:
    def __init__(
        self,
        executor: Executor,
        wanted: Outcome,
        on_other: OtherBug = lambda job, outcome: None,
        *,
        reuses_worker: bool = False,
    ) -> None:
        """`reuses_worker` is for jobs whose worker is slow to start, and whose failures do not depend on it."""
        self._reuses_worker = reuses_worker
        self.wanted = wanted
        self.runs = 0
        self._executor = executor
        self._on_other = on_other
        self._retries = 1

    @staticmethod
    def matches(outcome: Outcome, wanted: Outcome) -> bool:
        return is_same_kind(outcome, wanted) if wanted.stage == LAUNCH else signature(outcome) == signature(wanted)

    def __call__(self, job: Job, *, fresh: bool = False) -> bool:
        return any(self._once(job, fresh=fresh) for _ in range(self._retries))

    def after(self, history: Sequence[Job], job: Job) -> bool:
        """In one new process."""
        self._executor.worker.stop()
        for earlier in history:
            self._executor.run(earlier)
        return self._once(job, fresh=False)

    def measure(self, job: Job, so_far: Sequence[bool] = (), *, is_costly: bool = False) -> Reproduction:
        """How often it fails in a new process. A flaky bug then gets several tries for each candidate."""
        results = [*so_far, *(self._once(job, fresh=True) for _ in range(len(so_far), 1 if is_costly else _SURE_AFTER))]
        if not all(results) and not is_costly:
            results += [self._once(job, fresh=True) for _ in range(_MOST_TRIES - len(results))]
        if 0 < (rate := sum(results) / len(results)) < 1:
            self._retries = min(math.ceil(math.log(_ACCEPTED_MISS, 1 - rate)), _MOST_RETRIES)
        return Reproduction(sum(results), len(results))

    @contextmanager
    def traced(self, job: Job) -> Iterator[Trace | None]:
        """None if the bug did not show."""
        for _ in range(self._retries):
            with tempfile.TemporaryDirectory(prefix="ttfuzz-") as folder:
                if self._once(dataclasses.replace(job, trace_folder=Path(folder)), fresh=True):
                    yield Trace(Path(folder))
                    return
        yield None

    def _once(self, job: Job, *, fresh: bool) -> bool:
        self.runs += 1
        if fresh and not self._reuses_worker:
            self._executor.worker.stop()
        try:
            outcome = self._executor.run(job)
            if outcome.signal and not fresh and not self.matches(outcome, self.wanted):
                outcome = self._executor.run(job)  # in a new worker, since an earlier candidate may be to blame
        except InputError:
            return False  # no longer a kernel file
        is_same = self.matches(outcome, self.wanted)
        if outcome.failed and not is_same:
            self._on_other(job, outcome)
        return is_same
