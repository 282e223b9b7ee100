"""Decides what is done with each input of a shift, so that the oracles take a bounded share of its time."""

from ttfuzz.execution.input import Input
from ttfuzz.execution.task import Task
from ttfuzz.oracles.registry import oracles
from ttfuzz.search.plan import BLIND, Search
from ttfuzz.store.records import Judgement, ShiftStats

_SHARE_FOR_ANY, _SHARE_FOR_NEW = 0.12, 0.18
_MOST_REASONS = 40


class OracleBudget:
    def __init__(self, search: Search, stats: ShiftStats) -> None:
        self._stats = stats
        self._oracles = tuple(filter(None, (each.for_campaign() for each in oracles().values() if search.validates)))
        self._short_cuts = search.uses("lazy-llvm"), search.uses("lazy-verifier")
        self._is_bounded, self._prefers_new = search.uses("oracle-budget"), search.engine != BLIND

    def task(self, subject: Input, thorough: bool) -> Task:
        share = self._stats.validation_seconds / max(self._stats.cpu_seconds, 1) if self._is_bounded else 0
        judges, only_new = share < _SHARE_FOR_NEW, self._prefers_new and share >= _SHARE_FOR_ANY
        applying = tuple(each for each in self._oracles if each.applies_to(subject))
        return Task(subject, applying, thorough, *self._short_cuts, judges, only_new)

    def record(self, validation: Judgement) -> None:
        stats = self._stats
        stats.validated += 1
        stats.judged += validation.judged
        stats.validation_seconds += validation.seconds
        if not validation.judged:
            is_listed = validation.reason in stats.unjudged or len(stats.unjudged) < _MOST_REASONS
            reason = validation.reason if is_listed else "other"
            stats.unjudged[reason] = stats.unjudged.get(reason, 0) + 1
