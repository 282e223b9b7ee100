"""Compares a campaign's findings, its other failing inputs and its corpus with the baseline."""

import itertools
import traceback
from collections.abc import Iterator
from contextlib import suppress

from ttfuzz.campaign.reporting.listing import is_live_regression
from ttfuzz.execution.input import Input
from ttfuzz.inputs.files import entry_input
from ttfuzz.inputs.program import kernel_input
from ttfuzz.isolation.limits import Limits
from ttfuzz.store.entry import Entry
from ttfuzz.store.errors import InputError, InternalError
from ttfuzz.store.files import write_atomically
from ttfuzz.store.folder import BASELINE, CampaignFolder, to_json
from ttfuzz.store.records import NEAR, VARIANT, BaselineResult, Comparison, Finding, OracleName, Outcome, Verdict
from ttfuzz.store.uncompared import Candidate, Result, Uncompared
from ttfuzz.triage.comparing.baseline import Baseline, ThisBuild, pair_of
from ttfuzz.triage.filing import file_finding, queue_for_baseline
from ttfuzz.triage.identity.kin import kin_of
from ttfuzz.triage.identity.signature import finding_id, finding_key, id_of
from ttfuzz.triage.input_file import input_file_of, limits_of
from ttfuzz.triage.replay import Replay
from ttfuzz.triage.reports.report_notes import refresh_report

_OWN_TRIES = 3  # in which an input must fail again, for a bug that is flaky


def _is_right(outcome: Outcome) -> bool:
    return outcome.verdict == Verdict.OK and bool(outcome.validation and outcome.validation.judged)


def _ids_of_one_signature(first_id: str) -> Iterator[str]:
    """A regression gets a finding of its own if an older bug has its signature."""
    further = (id_of(f"{first_id} {number}") for number in itertools.count(2))
    return itertools.chain([first_id], further)


def lacks_comparison(folder: CampaignFolder, finding: Finding, baseline_id: str) -> bool:
    note = folder.read_note(finding.id, BASELINE, BaselineResult)
    return finding.oracle not in (OracleName.GPU, OracleName.TOOL) and not (note and note.library_hash == baseline_id)


class Comparing:
    def __init__(self, folder: CampaignFolder, baseline: Baseline) -> None:
        self._folder, self.baseline, self._ours = folder, baseline, ThisBuild()
        self._queue, self._pair = Uncompared(folder), pair_of(baseline.build_id)
        self._tried = set[str]()

    def lacks(self, finding: Finding) -> bool:
        return finding.reproduction is not None and lacks_comparison(self._folder, finding, self.baseline.build_id)

    def judge(self, finding: Finding) -> None:
        replay = input_file_of(self._folder, finding).replay()
        result = self.baseline.judge(replay, finding.evidence, limits_of(finding), finding.reproduction)
        self._folder.write_note(finding.id, BASELINE, result)
        refresh_report(self._folder, finding.id)

    def judge_a_candidate(self) -> bool:
        """Returns whether there was one that could be settled."""
        for name, candidate in self._queue.claim_each():
            try:
                result = self._result_of(candidate)
            except (InputError, InternalError):
                self._folder.keep_error(name, traceback.format_exc())
                result = Result.UNTOLD
            if result:
                self._queue.settle(name, self._pair, result)
                return True
        return False

    def _findings_of(self, first_id: str, outcome: Outcome) -> list[Finding]:
        homes = itertools.takewhile(bool, map(self._folder.known_id, _ids_of_one_signature(first_id)))
        numbered = [finding for home in homes if (finding := self._folder.finding(home or ""))]
        return numbered + (kin_of(self._folder, outcome) if outcome.failure else [])

    def _stands_for(self, first_id: str, outcome: Outcome) -> Result | None:
        """Gives NEW if a regression with this signature is filed, and None if a finding has yet to be compared."""
        findings = self._findings_of(first_id, outcome)
        compared = [each for each in findings if not lacks_comparison(self._folder, each, self.baseline.build_id)]
        if any(is_live_regression(self._folder, each) for each in compared):
            return Result.NEW
        return Result.OLD if len(compared) == len(findings) else None

    def _result_of(self, candidate: Candidate) -> Result | None:
        """Returns None if it has to wait for a finding of its signature."""
        if (known := self._stands_for(candidate.finding_id, candidate.outcome)) != Result.OLD:
            return known
        entry = Entry.from_bytes(candidate.entry) if candidate.entry else None
        subject = entry_input(entry) if entry else kernel_input(candidate.kernel, "kernel.py", None)
        seen, limits = candidate.outcome, Limits(candidate.timeout, candidate.memory)
        replay = Replay(subject, seen.failure.oracle if seen.failure else OracleName.COMPILER, seen.failure)
        theirs = self.baseline.judge(replay, seen, limits)
        if not theirs.is_regression:
            return Result.UNTOLD if theirs.is_regression is None else Result.OLD
        tries = (self._ours.run(replay, limits) for _ in range(_OWN_TRIES))
        if not (outcome := next((each for each in tries if each.verdict != Verdict.OK), None)):
            return Result.UNTOLD
        if (known := self._stands_for(first_id := finding_id(outcome), outcome)) != Result.OLD:
            return known
        free_id = next(each for each in _ids_of_one_signature(first_id) if not self._folder.known_id(each))
        file_finding(self._folder, subject, outcome, limits, entry=entry, id=free_id, signature=finding_key(outcome))
        return Result.NEW

    def compare_one(self) -> None:
        """Takes the newest kernel that is left, since under a focus that is the nearest to it."""
        folder = self._folder
        with suppress(InputError, FileNotFoundError):  # the shifts see to damaged entries, and `cmin` removes some
            harnesses = ("kernel", NEAR, VARIANT)
            paths = (folder.corpus_path(each) / name for each in harnesses for name in folder.entry_names(each))
            waiting = [
                path
                for path in paths
                if path.name not in self._tried and not folder.comparison_path(self._pair, path.name).exists()
            ]
            if path := max(waiting, key=lambda path: path.stat().st_mtime, default=None):
                self._tried.add(path.name)
                self._compare(path.parent.name, path.name)

    def _compare(self, harness: str, name: str) -> None:
        subject: Input = entry_input(entry := self._folder.read_entry(harness, name))
        if not (theirs := self.baseline.measure(subject)):
            return
        ours = self._ours.measure(subject)
        replay = Replay(subject, OracleName.VALIDATION, last_stage="llir" if ours else None)
        # The shift may have had no time to judge it, or an earlier build may have added it.
        if (new := self._ours.run(replay, Limits())).failed:
            file_finding(self._folder, subject, new, Limits(), entry=entry)
        if new.verdict != Verdict.OK:
            queue_for_baseline(self._folder, subject, new, Limits())
        if not ours:
            return
        old = self.baseline.run(replay, Limits())
        comparison = Comparison(
            entry=f"corpus/{harness}/{name}",
            target=subject.target_name(),
            ours=ours,
            baseline=theirs,
            both_right=_is_right(old) and _is_right(new),
            baseline_outcome=old.verdict,
        )
        write_atomically(self._folder.comparison_path(self._pair, name), to_json(comparison))

    def close(self) -> None:
        self._ours.close()
