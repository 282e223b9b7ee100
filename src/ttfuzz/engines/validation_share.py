"""Decides which inputs of a shift are validated, so that this takes a bounded share of its time."""

from ttfuzz.harness.job import Job
from ttfuzz.oracles.validation import Validated, can_validate
from ttfuzz.store.records import ShiftStats, Validation

_SHARE_FOR_ANY, _SHARE_FOR_NEW = 0.12, 0.18
_MOST_STEPS = 30_000
_MOST_REASONS = 40


class ValidationShare:
    def __init__(self, stats: ShiftStats) -> None:
        self._stats = stats

    def check(self, job: Job) -> Job:
        if not can_validate(job):
            return job
        share = self._stats.validation_seconds / max(self._stats.cpu_seconds, 1)
        steps = _MOST_STEPS * (share < _SHARE_FOR_NEW)
        return Validated(job, most_steps=steps, only_if_new=share >= _SHARE_FOR_ANY, thorough=job.thorough)

    def record(self, validation: Validation) -> None:
        stats = self._stats
        stats.validated += 1
        stats.judged += validation.judged
        stats.validation_seconds += validation.seconds
        if not validation.judged:
            is_listed = validation.reason in stats.unjudged or len(stats.unjudged) < _MOST_REASONS
            reason = validation.reason if is_listed else "other"
            stats.unjudged[reason] = stats.unjudged.get(reason, 0) + 1
