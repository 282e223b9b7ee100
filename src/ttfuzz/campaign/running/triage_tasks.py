"""Confirming and reducing as tasks, which any process takes, the most serious first."""

import os
import time
import traceback
from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct

from ttfuzz.campaign.reporting.groups import groups_of
from ttfuzz.campaign.reporting.rank import Kind, kind_of, rule_broken_by
from ttfuzz.isolation.worker import CancelledError
from ttfuzz.store.causes import Unexplained
from ttfuzz.store.files import claim
from ttfuzz.store.folder import FINDING_FILE, REDUCTION, CampaignFolder
from ttfuzz.store.records import Finding, OracleName, Reduction, Reproduction
from ttfuzz.triage.confirming.confirm import confirm
from ttfuzz.triage.identity.kin import kin_of
from ttfuzz.triage.reducing.sorting import sort_out
from ttfuzz.triage.reducing.write_up import reduce_finding

TRIAGE_SHARE = 0.22  # of a run's CPU time
MOST_SECONDS_A_FINDING, LEAST_SECONDS_A_FINDING = 90, 1.5


class FollowUpPlan(Struct, frozen=True, kw_only=True):
    """Without one, a follow-up process only confirms."""

    start: float = 0  # of the run
    deadline: float = 0
    last_reduction: float = 0  # none starts after this
    cpu_seconds: float = 0  # that this process may spend before it stops reducing
    processes: int = 1  # that have the same plan
    baseline: str | None = None
    named_cases: tuple[str, ...] = ()  # to replay under both builds, whatever that takes
    own_cases: tuple[str, ...] = ()  # the same, while there is time
    is_for_a_change: bool = False  # then it reduces only regressions, and takes the findings in the focus first
    sorts_all: bool = False  # whether no failure may be left unexplained at the end, whatever that takes


def is_slow(finding: Finding) -> bool:
    return finding.evidence.is_past_a_limit


def unreduced(folder: CampaignFolder) -> list[Finding]:
    """Lists the most urgent first. A GPU's are reduced where they are found, or by rounds of `pack` and `check`."""
    names = (name for name in folder.finding_ids() if not (folder.finding_path(name) / f"{REDUCTION}.json").exists())
    return _by_urgency(folder, [each for each in map(folder.finding, names) if each and each.oracle != OracleName.GPU])


def cut_short(folder: CampaignFolder) -> list[Finding]:
    """Lists those whose reduction was given little time, and ran out of it or had none left for the neighbours."""
    notes = ((each, folder.read_note(each.id, REDUCTION, Reduction)) for each in folder.findings())
    found = (
        each
        for each, note in notes
        if note and note.runs and not note.is_finished and note.seconds < MOST_SECONDS_A_FINDING / 2
    )
    return _by_urgency(folder, [each for each in found if each.oracle != OracleName.GPU and not is_slow(each)])


def _by_urgency(folder: CampaignFolder, findings: Sequence[Finding]) -> list[Finding]:
    def urgency(finding: Finding) -> tuple[bool, int]:
        rule = rule_broken_by(finding, folder.finding_path(finding.id))
        return is_slow(finding), list(Kind).index(kind_of(finding, rule))

    return sorted(findings, key=urgency)


def firsts_among(folder: CampaignFolder, waiting: Sequence[Finding]) -> list[Finding]:
    """Leaves out those that are in the group of a reduced finding, or of a more urgent one."""
    ids = {each.id for each in waiting}
    groups = groups_of([*(each for each in folder.findings() if each.id not in ids), *waiting], {}, {})
    return [each for each in waiting if groups[each.id] == each.id]


def cpu_seconds() -> float:
    """Counts those of this process and the workers that it has ended."""
    return sum(os.times()[:4])


class Tasks:
    def __init__(self, folder: CampaignFolder, should_stop: Callable[[], bool]) -> None:
        self._folder, self._should_stop = folder, should_stop

    def take(
        self, findings: Sequence[Finding], is_due: Callable[[Finding], bool], work: Callable[[Finding], object]
    ) -> bool:
        """Works on the first that is due and that no other process has. Returns whether there was one."""
        for name in (each.id for each in findings if is_due(each)):
            if lock := self._folder.claim_finding(name):
                with lock:
                    if (finding := self._folder.finding(name)) and is_due(finding):
                        self._guarded(finding, work)
                        return True
        return False

    def confirm_one(self, findings: Sequence[Finding]) -> bool:
        work = partial(confirm, self._folder, should_stop=self._should_stop)
        return self.take(findings, lambda each: each.reproduction is None and not self._is_reduced(each), work)

    def reduce_one(self, findings: Sequence[Finding], seconds: float, *, again: bool = False) -> bool:
        def is_due(finding: Finding) -> bool:
            if again:
                return any(each.id == finding.id for each in cut_short(self._folder))
            return finding.reproduction is not None and not self._is_reduced(finding)

        work = partial(
            reduce_finding, self._folder, seconds=seconds, should_stop=self._should_stop, is_by_campaign=True
        )
        return self.take(findings, is_due, work)

    def sort_one(self, hits: Sequence[Finding], seconds: float) -> bool:
        """A hit waits until the findings of its signature are reduced, and no other hit is compared with them."""
        waiting = Unexplained(self._folder)
        for hit in hits:
            kin = kin_of(self._folder, hit.evidence)
            if not all(self._is_reduced(each) or each.oracle == OracleName.GPU for each in kin):
                continue
            lock = self._folder.claim_finding(kin[0].id) if kin else claim(waiting.path_of(hit) / FINDING_FILE)
            if lock:
                with lock:
                    if waiting.path_of(hit).exists():
                        self._guarded(
                            hit, partial(sort_out, self._folder, seconds=seconds, should_stop=self._should_stop)
                        )
                return True
        return False

    def _is_reduced(self, finding: Finding) -> bool:
        return (self._folder.finding_path(finding.id) / f"{REDUCTION}.json").exists()

    def _guarded(self, finding: Finding, work: Callable[[Finding], object]) -> None:
        """A fault of ours with one finding must not end a weekend's campaign, nor be met again and again."""
        try:
            work(finding)
        except (CancelledError, OSError):
            raise
        except Exception:
            self._folder.keep_error(finding.id, traceback.format_exc())
            Unexplained(self._folder).promote(finding)  # if it is a hit, which must not be lost
            earlier = self._folder.read_note(finding.id, REDUCTION, Reduction)
            rate = earlier.reproduction if earlier else Reproduction(0, 0)
            given_up = Reduction(reproduction=rate, is_complete=False)
            self._folder.write_note(finding.id, REDUCTION, given_up)


def run_triage_shift(
    folder: CampaignFolder, names: Sequence[str], deadline: float, is_interrupted: Callable[[], bool]
) -> None:
    """Confirms and reduces these findings on a cluster's worker, with an even share of the time each."""
    tasks = Tasks(folder, is_interrupted)
    for at, name in enumerate(names):
        seconds = min((deadline - time.time()) / (len(names) - at) / 2, MOST_SECONDS_A_FINDING)
        if seconds > 0 and (finding := folder.finding(name)):
            tasks.confirm_one([finding])
            tasks.reduce_one([folder.finding(name) or finding], max(seconds, LEAST_SECONDS_A_FINDING))
