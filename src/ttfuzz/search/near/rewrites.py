"""Tells which rewrites an input has fired."""

from functools import cache
from pathlib import PurePath

import numpy as np

from ttfuzz.compiler.binary.rewrites import file_and_function
from ttfuzz.coverage.feedback import FeedbackMap, Hits
from ttfuzz.search.near.account import Account, Standing
from ttfuzz.triage.identity.signature import function_name


@cache
def _place_of(probe: int) -> tuple[str, str]:
    file, function = file_and_function(probe)
    return file, f"{PurePath(file).name}: {function_name(function)}"


def name_of(probe: int) -> str:
    """The instances of a template share one."""
    return _place_of(probe)[1]


class Rewrites:
    def __init__(self, probes: Hits, feedback: FeedbackMap, account: Account) -> None:
        """Make it before any input has run, when `feedback` has only what every kernel reaches."""
        self._feedback, self._account = feedback, account
        self._is_own = np.zeros(feedback.size, np.bool_)
        self._is_own[probes] = True
        self._wanted = set(feedback.wanted(probes).tolist())
        if account.coverage_key != feedback.key:
            account.coverage_key, account.standings = feedback.key, {}
        self.note(set(probes.tolist()), Standing.UNFIRED)
        self.note(self.fired_by(feedback.seen()), Standing.HAS_PARENT)

    def fired_by(self, hits: Hits) -> set[int]:
        return set(hits[self._is_own[hits]].tolist())

    def early(self, hits: Hits) -> set[int]:
        return self.fired_by(hits[self._feedback.are_early(hits)])

    def wanted(self, probes: set[int]) -> set[int]:
        """Leaves out those that lie outside a focus."""
        return probes & self._wanted

    def file_of(self, probe: int) -> str | None:
        return _place_of(probe)[0] if probe in self._wanted else None

    def note(self, probes: set[int], standing: Standing) -> None:
        for name in set(map(name_of, probes)):
            self._account.note(name, standing)
