"""Compares a campaign's findings and corpus with the baseline."""

from contextlib import suppress

from ttfuzz.compiler.versions import versions
from ttfuzz.inputs.files import entry_input
from ttfuzz.isolation.limits import Limits
from ttfuzz.store.errors import InputError
from ttfuzz.store.files import write_atomically
from ttfuzz.store.folder import BASELINE, CampaignFolder, to_json
from ttfuzz.store.records import VARIANT, BaselineResult, Comparison, Finding, OracleName, Outcome, Verdict
from ttfuzz.triage.baseline import Baseline, ThisBuild
from ttfuzz.triage.filing import file_finding
from ttfuzz.triage.replay import Replay
from ttfuzz.triage.report_notes import refresh_report
from ttfuzz.triage.subject import limits_of, subject_of


def pair_of(baseline_hash: str) -> str:
    return f"{versions()['libtriton']}-{baseline_hash}"


def _is_right(outcome: Outcome) -> bool:
    return outcome.verdict == Verdict.OK and bool(outcome.validation and outcome.validation.judged)


class Comparing:
    def __init__(self, folder: CampaignFolder, baseline: Baseline) -> None:
        self._folder, self._baseline, self._ours = folder, baseline, ThisBuild()
        self._tried = set[str]()

    def lacks(self, finding: Finding) -> bool:
        note = self._folder.read_note(finding.id, BASELINE, BaselineResult)
        is_replayable = finding.reproduction is not None and finding.oracle not in (OracleName.GPU, OracleName.TOOL)
        return is_replayable and not (note and note.library_hash == self._baseline.library_hash)

    def judge(self, finding: Finding) -> None:
        replay = subject_of(self._folder, finding).replay()
        result = self._baseline.judge(replay, finding.evidence, limits_of(finding), finding.reproduction)
        self._folder.write_note(finding.id, BASELINE, result)
        refresh_report(self._folder, finding.id)

    def compare_one(self) -> None:
        """Takes the newest kernel that is left, since under a focus that is the nearest to it."""
        folder, pair = self._folder, pair_of(self._baseline.library_hash)
        with suppress(InputError, FileNotFoundError):  # the shifts see to damaged entries, and `cmin` removes some
            paths = (
                folder.corpus_path(each) / name for each in ("kernel", VARIANT) for name in folder.entry_names(each)
            )
            waiting = [
                path
                for path in paths
                if path.name not in self._tried and not folder.comparison_path(pair, path.name).exists()
            ]
            if path := max(waiting, key=lambda path: path.stat().st_mtime, default=None):
                self._tried.add(path.name)
                self._compare(path.parent.name, path.name, pair)

    def _compare(self, harness: str, name: str, pair: str) -> None:
        subject = entry_input(entry := self._folder.read_entry(harness, name))
        if not (theirs := self._baseline.measure(subject)) or not (ours := self._ours.measure(subject)):
            return
        replay = Replay(subject, OracleName.VALIDATION, last_stage="llir")
        old, new = self._baseline.run(replay, Limits()), self._ours.run(replay, Limits())
        if new.failed:  # the shift may have had no time to judge it
            file_finding(self._folder, subject, new, Limits(), entry=entry)
        comparison = Comparison(
            entry=f"corpus/{harness}/{name}",
            target=subject.target_name(),
            ours=ours,
            baseline=theirs,
            both_right=_is_right(old) and _is_right(new),
            baseline_outcome=old.verdict,
        )
        write_atomically(self._folder.comparison_path(pair, name), to_json(comparison))

    def close(self) -> None:
        self._ours.close()
