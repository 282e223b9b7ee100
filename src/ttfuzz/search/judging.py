"""Gives each input of a shift its oracles, and counts what they have judged."""

from dataclasses import replace
from typing import Any

from ttfuzz.execution.input import Input
from ttfuzz.execution.oracle import Oracle
from ttfuzz.execution.task import Task
from ttfuzz.inputs.near.near_miss import SCALARS, NearMiss
from ttfuzz.oracles.emulation import Validation
from ttfuzz.oracles.registry import oracles
from ttfuzz.oracles.screening import Screening
from ttfuzz.search.plan import Search
from ttfuzz.store.records import TOO_LARGE, Judgement, Level, ShiftStats

_MOST_REASONS = 40


def _with_more_fences(oracle: Oracle) -> Oracle:
    """A change may have lost a minor fence, and that must show within minutes."""
    return replace(oracle, inputs_for_one_with_fences=2) if isinstance(oracle, Validation) else oracle


class Judging:
    def __init__(self, search: Search, stats: ShiftStats) -> None:
        self._stats = stats
        self._oracles = tuple(filter(None, (each.for_campaign() for each in oracles().values() if search.validates)))
        self._oracles = tuple(map(_with_more_fences, self._oracles)) if search.has_baseline else self._oracles
        self._short_cuts: dict[str, Any] = {
            "skips_back_end": search.uses("lazy-llvm"),
            "skips_verifier": search.uses("lazy-verifier"),
        }
        self._launches = len(SCALARS) if search.uses("several-launches") else 1

    def _screening(self, oracle: Oracle) -> Oracle:
        return Screening(**vars(oracle), launches=self._launches) if type(oracle) is Validation else oracle

    def task(self, subject: Input, thorough: bool, *, screens: bool = False) -> Task:
        """Every input is judged, since a guard that is missing has no probe."""
        is_blank = isinstance(subject, NearMiss) and not subject.is_variant()  # an engine's own first input
        applying = tuple(each for each in self._oracles if each.applies_to(subject) and not is_blank)
        applying = tuple(map(self._screening, applying)) if screens else applying
        return Task(subject, applying, thorough=thorough, **self._short_cuts)

    def record(self, validation: Judgement) -> None:
        stats = self._stats
        stats.validated += 1
        stats.judged += validation.judged
        stats.judged_llvm += validation.through == Level.LLVM
        stats.validation_seconds += validation.seconds
        _count(stats.unjudged, TOO_LARGE if validation.reason.startswith(TOO_LARGE) else validation.reason)
        _count(stats.unjudged_llvm, validation.llvm_reason)


def _count(reasons: dict[str, int], reason: str) -> None:
    if reason:
        listed = reason if reason in reasons or len(reasons) < _MOST_REASONS else "other"
        reasons[listed] = reasons.get(listed, 0) + 1
