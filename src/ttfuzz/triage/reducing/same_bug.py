"""The reducer's predicate. It holds the signature, so a reduction never slides to another bug."""

import math
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from ttfuzz.execution.executor import Executor
from ttfuzz.execution.input import Input
from ttfuzz.execution.trace import Trace
from ttfuzz.store.errors import InputError
from ttfuzz.store.records import LAUNCH, Finding, Outcome, Reproduction, Verdict
from ttfuzz.triage.identity.features import is_same_kind
from ttfuzz.triage.identity.signature import VERSION, finding_key, signature
from ttfuzz.triage.replay import INTERPRETING, Replay

_SURE_AFTER, _MOST_TRIES, _MOST_RETRIES = 3, 10, 6
_ACCEPTED_MISS = 0.1  # the chance of passing over a smaller input that has a flaky bug too

OtherBug = Callable[[Input, Outcome], None]


def as_named_today(finding: Finding, replay: Replay, executor: Executor) -> Outcome:
    """Gives its evidence. If older rules have placed that, the input runs again to be placed by today's."""
    if finding.signature_version < VERSION and finding.oracle in INTERPRETING:
        with suppress(InputError):
            if (outcome := replay.alone().run(executor)).failure:
                return outcome
    return finding.evidence


def _has_slid(outcome: Outcome, wanted: Outcome) -> bool:
    """Two bugs of one pass share a signature, and one kernel may have both."""
    own, first = outcome.shape, wanted.shape
    return bool(own and first and signature(outcome) == signature(wanted) and not own.may_come_from(first))


class SameBug:
    def __init__(
        self,
        executor: Executor,
        wanted: Outcome,
        on_other: OtherBug = lambda subject, outcome: None,
        *,
        reuses_worker: bool = False,
        is_new: Callable[[Replay], bool] = lambda replay: True,
    ) -> None:
        """`reuses_worker` is for oracles whose worker is slow to start, and whose failures do not depend on it.

        `is_new` keeps a regression from sliding to an older bug, or to a kernel that is rightly refused.
        """
        self._is_new = is_new
        self._reuses_worker = reuses_worker
        self.wanted = wanted
        self.runs = 0
        self.last_seen: tuple[Input, Outcome] | None = None  # with the very signature
        self._executor = executor
        self._on_other = on_other
        self._retries = 1

    @staticmethod
    def matches(outcome: Outcome, wanted: Outcome) -> bool:
        if wanted.verdict == Verdict.REJECTED:
            return finding_key(outcome) == finding_key(wanted)
        if wanted.stage == LAUNCH:
            return is_same_kind(outcome, wanted)
        # What shows only in the lowered code of a large kernel can often be traced further back in a small one.
        return outcome.failed and signature(wanted) in (signature(outcome), finding_key(outcome, version=2))

    def __call__(self, replay: Replay, *, fresh: bool = False) -> bool:
        return any(self._once(replay, fresh=fresh) for _ in range(self._retries)) and self._is_new(replay)

    def measure(self, replay: Replay, so_far: Sequence[bool] = (), *, is_costly: bool = False) -> Reproduction:
        """Counts how often it fails in a new process. A flaky bug then gets several tries for each candidate."""
        results = [
            *so_far,
            *(self._once(replay, fresh=True) for _ in range(len(so_far), 1 if is_costly else _SURE_AFTER)),
        ]
        if not all(results) and not is_costly:
            results += [self._once(replay, fresh=True) for _ in range(_MOST_TRIES - len(results))]
        if 0 < (rate := sum(results) / len(results)) < 1:
            self._retries = min(math.ceil(math.log(_ACCEPTED_MISS, 1 - rate)), _MOST_RETRIES)
        return Reproduction(sum(results), len(results))

    def establish(self, replay: Replay, so_far: Sequence[bool] = ()) -> tuple[Replay, Reproduction]:
        """Measures it, and drops its history unless the bug needs that."""
        is_costly = self.wanted.is_past_a_limit or self.wanted.verdict == Verdict.RUNTIME_CRASH
        rate = self.measure(replay.alone().quick(self.wanted), so_far, is_costly=is_costly)
        if not rate.reproduced and replay.earlier and self._once(replay, fresh=True):
            return replay, Reproduction(1, 1)
        return replay.alone() if rate.reproduced else replay, rate

    @contextmanager
    def traced(self, replay: Replay) -> Iterator[Trace | None]:
        """Gives None if the bug did not show."""
        for _ in range(self._retries):
            with tempfile.TemporaryDirectory(prefix="ttfuzz-") as folder:
                if self._once(replace(replay, trace_folder=Path(folder)), fresh=True):
                    yield Trace(Path(folder))
                    return
        yield None

    def _once(self, replay: Replay, *, fresh: bool) -> bool:
        self.runs += 1
        try:
            outcome = replay.run(self._executor, fresh=fresh and not self._reuses_worker)
            if outcome.signal and not fresh and not self.matches(outcome, self.wanted):
                outcome = replay.run(self._executor)  # an earlier candidate may be to blame
        except InputError:
            return False  # no longer a kernel file
        if _has_slid(outcome, self.wanted):
            return False
        if not replay.blames and outcome.failure and (wanted := self.wanted.failure):
            return (outcome.failure.oracle, outcome.verdict) == (wanted.oracle, wanted.verdict)
        if is_same := self.matches(outcome, self.wanted):
            self.last_seen = replay.input, outcome
        if outcome.failed and not is_same:
            self._on_other(replay.input, outcome)
        return is_same
