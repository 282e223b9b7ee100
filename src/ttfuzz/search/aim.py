"""Aims a shift at a focus: which probes count, which fresh inputs promise most, and what has been reached."""

from collections import defaultdict
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ttfuzz.compiler.binary.source_map import NO_FILE, source_map
from ttfuzz.compiler.python_lines import LineWatch
from ttfuzz.coverage.feedback import FeedbackMap, Hits, unpack_hits
from ttfuzz.execution.compilation import LOWERING_STAGE
from ttfuzz.execution.input import Input
from ttfuzz.inputs.roles import Launchable
from ttfuzz.oracles.blame.naming import AXIS_ANALYSIS, LOWERING
from ttfuzz.program.capabilities import destination
from ttfuzz.search.beacons import DIFFERENCES, beacons_by_line
from ttfuzz.search.plan import Focus
from ttfuzz.store.errors import InputError
from ttfuzz.store.records import FRONT_END, FocusStats, Outcome

_EARLY_SHARE = 0.95  # of its hits, for a focus to count as running before the lowering
_SHARES_OF_DIFFERENCES = 8
_BEST_TRAITS, _DOUBT = 3, 2  # a trait starts with so many average inputs


def probes_in(packed: bytes) -> Hits:
    if (probes := unpack_hits(packed, len(source_map().offsets))) is None:
        raise InputError("the focus was made for another build of Triton")
    return probes


class Promise:
    """Tells from an input's traits how deep into the focus it will get."""

    def __init__(self) -> None:
        self._depths = defaultdict[str, tuple[float, int]](lambda: (0.0, 0))

    def _parts(self, subject: Input) -> tuple[str, set[str]]:
        where = destination(spec) if (spec := Launchable.of(subject).program()) else subject.target_name() or "any"
        return f"on {where}", {each.removeprefix(f"{where} ") for each in subject.traits()}

    def record(self, subject: Input, depth: float) -> None:
        where, traits = self._parts(subject)
        for trait in ("", where, *traits):
            total, count = self._depths[trait]
            self._depths[trait] = total + depth, count + 1

    def of(self, subject: Input) -> float:
        (where, traits), (total, count) = self._parts(subject), self._depths[""]

        def mean(trait: str) -> float:
            own_total, own_count = self._depths.get(trait, (0, 0))
            return (own_total + _DOUBT * total / (count or 1)) / (own_count + _DOUBT)

        return mean(where) * sum(sorted(map(mean, traits))[-_BEST_TRAITS:])


class Aim:
    def __init__(self, focus: Focus, feedback: FeedbackMap) -> None:
        self._focus, self._feedback = focus, feedback
        self._probes, self._around = probes_in(focus.probes), probes_in(focus.around)
        beacons = np.arange(feedback.first_beacon, feedback.size, dtype=np.uint32)
        self._statements, self._differences = beacons[: len(focus.statements)], beacons[DIFFERENCES.start :]
        self.places = np.concatenate([self._probes, self._statements])
        is_changed = np.array([each.is_changed for each in focus.statements], np.bool_)
        self.changed = np.concatenate([probes_in(focus.changed), self._statements[is_changed]])
        self._is_inside = np.zeros(feedback.size, np.bool_)
        self._is_inside[self.places] = True
        self._hits = self._early_hits = self._most_hits = 0
        self.promise = Promise()
        self.stats = FocusStats(names=focus.names, probes=len(self.places))
        feedback.narrow(np.concatenate([self._around, beacons]))
        if focus.statements:
            feedback.watching = LineWatch(beacons_by_line(focus.statements), feedback.light).watching

    def shares(self) -> NDArray[np.int64]:
        """Numbers what gets an even share: each changed line, function and file around, and groups of differences."""
        places, shares = source_map(), np.full(self._feedback.size, NO_FILE)
        shares[self._around] = places.files[self._around]
        functions = np.unique(places.functions[self._probes], return_inverse=True)[1]
        shares[self._probes] = len(places.file_names) + functions
        shares[self._statements] = shares.max() + 1
        shares[self.changed] = shares.max() + 1 + np.arange(len(self.changed))
        shares[self._differences] = shares.max() + 1 + self._differences % _SHARES_OF_DIFFERENCES
        return shares

    @property
    def is_early(self) -> bool:
        return self._early_hits >= _EARLY_SHARE * self._hits > 0

    def record(self, subject: Input, hits: Hits, *, is_lowered: bool, is_wasted: bool) -> bool:
        """Takes what an input reached even if it failed, and returns whether that is in the focus."""
        near, runs_it = self._feedback.wanted(hits), bool(self._is_inside[hits].any())
        if is_lowered:
            self._hits += len(near)
            self._early_hits += int(self._feedback.are_early(near).sum())
        self._most_hits = max(self._most_hits, len(near))
        self.promise.record(subject, 0 if is_wasted else (runs_it + len(near) / (self._most_hits or 1)) / 2)
        self.stats.inputs += runs_it
        self.stats.statements.update(np.flatnonzero(np.isin(self._statements, hits)).tolist())
        return runs_it

    def count_reached(self, reached: Hits) -> None:
        self.stats.probes_reached = int(self._is_inside[reached].sum()) + len(self.stats.statements)

    @cached_property
    def _functions(self) -> NDArray[np.int64]:
        return np.unique(source_map().functions[self._probes])

    def holds(self, failure: Outcome, *, ran_it: bool) -> bool:
        """Tells whether the failure is in one of its passes, or has its code on the stack, or in lowered code."""
        offsets = np.array([frame.offset for frame in failure.frames if frame.own], np.int64)
        if (
            failure.pass_name in self._focus.passes
            or np.isin(source_map().functions_at(offsets), self._functions).any()
        ):
            return True
        if ran_it and self._focus.statements and failure.stage == FRONT_END:
            return True
        return (
            ran_it
            and not self.is_early
            and failure.stage == LOWERING_STAGE
            and failure.pass_name in (LOWERING, AXIS_ANALYSIS)
        )
