"""Reduces a failure and writes all that goes with it: the smaller inputs, the scripts and the report."""

import dataclasses
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass

from msgspec.structs import replace

from ttfuzz.execution.executor import Executor
from ttfuzz.execution.input import Input
from ttfuzz.inputs.roles import Reportable
from ttfuzz.isolation.limits import Limits
from ttfuzz.store.errors import InputError
from ttfuzz.store.folder import BASELINE, EXPLANATION, REDUCED, REDUCTION, CampaignFolder
from ttfuzz.store.records import BaselineResult, Cause, Finding, OracleName, Outcome, Reduction, Reproduction, Verdict
from ttfuzz.triage.comparing.baseline import Baseline, open_baseline
from ttfuzz.triage.filing import describe, file_finding
from ttfuzz.triage.identity.explain import explain
from ttfuzz.triage.input_file import InputFile, input_file_of, limits_of
from ttfuzz.triage.reducing.reduction import Reduced, reduce_failure
from ttfuzz.triage.reducing.same_bug import OtherBug, SameBug
from ttfuzz.triage.replay import Replay
from ttfuzz.triage.reports import scripts
from ttfuzz.triage.reports.report import report
from ttfuzz.triage.reports.report_notes import refresh_report

_EXPLAINING_SHARE, _LEAST_EXPLAINING_SECONDS = 0.4, 2.5  # of the time for reducing, on top of it
_HURRIED_SECONDS = 3  # a reduction that is cut short so soon is explained when it goes on


@dataclass(frozen=True)
class WriteUp:
    reduced: Reduced
    files: dict[str, bytes]
    report: str


def failure_of(subject: InputFile, limits: Limits) -> tuple[Replay, Finding]:
    """The Finding has no signature if nothing fails."""
    with Executor(limits) as executor:
        replay, outcome = subject.first_failure(executor, tries=5 if subject.finding else 2)
    if outcome.verdict == Verdict.KERNEL_BUG:
        raise InputError(f"the kernel itself is at fault, and not the compiler: {outcome.message}")
    finding = describe(replay.input, outcome, limits, profile=subject.finding.profile if subject.finding else None)
    return replay, finding if outcome.failed else replace(finding, oracle=replay.oracle)


def saver(folder: Callable[[], CampaignFolder], finding: Finding) -> OtherBug:
    """Saves the other bugs that reducing this one meets."""

    def save(subject: Input, outcome: Outcome) -> None:
        if outcome.cause not in (Cause.TIME, Cause.MEMORY) and Reportable.of(subject).is_fair(outcome):
            file_finding(folder(), subject, outcome, limits_of(finding), seed=finding.seed, profile=finding.profile)

    return save


def _with_script(reduced: Reduced, original: Input, finding: Finding) -> Reduced:
    """Takes the first script that is seen to fail in a new Python, or else the first."""
    outcome, is_wrong = finding.evidence, finding.oracle == OracleName.VALIDATION
    candidates = (
        scripts.reproducer(each, outcome, reduced.history, Reportable.of(each).output_ir() if is_wrong else None)
        for each in (reduced.main, reduced.lower, original)
        if each
    )
    written = list(dict.fromkeys(filter(None, candidates)))
    working = next((each for each in written if scripts.shows(each, outcome, limits_of(finding))), None)
    record = replace(reduced.record, script_reproduces=bool(working) if written else None)
    return dataclasses.replace(reduced, script=working or next(iter(written), None), record=record)


def write_up(
    finding: Finding,
    replay: Replay,
    seconds: float,
    on_other: OtherBug = lambda subject, outcome: None,
    should_stop: Callable[[], bool] = lambda: False,
    *,
    keeps_source: bool = False,
    baseline: Baseline | None = None,
) -> WriteUp | None:
    """Returns None if the failure does not come back. With a baseline, each smaller input must pass there."""

    def is_new(smaller: Replay) -> bool:
        quick = dataclasses.replace(smaller, blames=False)
        return not baseline or baseline.run(quick, limits_of(finding)).verdict == Verdict.OK

    with Executor(limits_of(finding), should_stop=should_stop) as executor:
        same_bug = SameBug(executor, finding.evidence, on_other, is_new=is_new)
        known = finding.reproduction
        if not (
            reduced := reduce_failure(replay, same_bug, seconds, finding.profile, known, keeps_source=keeps_source)
        ):
            return None
        smallest = dataclasses.replace(replay, input=reduced.main, history=tuple(reduced.history))
        seen, outcome = same_bug.last_seen or (replay.input, finding.evidence)
        if finding.evidence.cause == Cause.TIME or reduced.main == replay.input:
            outcome = finding.evidence
        elif seen != reduced.main:
            outcome = smallest.run(executor)
    if SameBug.matches(outcome, finding.evidence):
        finding = replace(finding, evidence=outcome)  # its message and stack are of the input that the report shows
    deadline = time.monotonic() + max(_EXPLAINING_SHARE * seconds, _LEAST_EXPLAINING_SECONDS)
    reduced.explanation, controls = explain(
        smallest,
        finding.evidence,
        limits_of(finding),
        lambda: should_stop() or time.monotonic() > deadline,
        tries_neighbours=reduced.record.is_complete or seconds > _HURRIED_SECONDS,
    )
    reduced.record = replace(reduced.record, controls=controls)
    reduced = _with_script(reduced, replay.input, finding)
    texts = Reportable.of(reduced.lower or reduced.main).helper_files(finding)
    texts |= {"reproducer.py": reduced.script} if reduced.script else {}
    files = reduced.files() | {name: text.encode() for name, text in texts.items()}
    return WriteUp(reduced, files, report(finding, replay.input, reduced))


def _baseline_of(folder: CampaignFolder, finding: Finding) -> AbstractContextManager[Baseline | None]:
    """Opens the build against which it is a regression, if that is still there."""
    note = folder.read_note(finding.id, BASELINE, BaselineResult)
    with suppress(InputError):
        if note and note.is_regression and note.name:
            return open_baseline(note.name, folder.notify)
    return nullcontext()


def reduce_finding(
    folder: CampaignFolder, finding: Finding, seconds: float, should_stop: Callable[[], bool] = lambda: False
) -> WriteUp | None:
    """Reduces in place, going on from a reduction that ran out of time. The process must compile nothing itself."""
    earlier = folder.read_note(finding.id, REDUCTION, Reduction)
    subject = input_file_of(folder, finding, reduced=bool(earlier and not earlier.is_complete))
    try:
        replay = subject.replay()
    except InputError as error:
        folder.notify(f"passed over {subject.path}: {error}")
        result = None
    else:
        with _baseline_of(folder, finding) as baseline:
            if finding.evidence.verdict == Verdict.REJECTED and not baseline:
                seconds = 0  # any invalid kernel would be refused too
            save = saver(lambda: folder, finding)
            result = write_up(finding, replay, seconds, save, should_stop, baseline=baseline)
    if (now := folder.finding(finding.id)) and now.evidence == finding.evidence:  # or else it has a better input
        if result:
            files = {f"{REDUCED}/{name}": data for name, data in result.files.items()}
            folder.remove_from_finding(finding.id, REDUCED)
            folder.update_finding(now, files | {"report.md": result.report.encode()})
            folder.write_note(finding.id, EXPLANATION, result.reduced.explanation)
        record = result.reduced.record if result else Reduction(reproduction=Reproduction(0, 1))
        folder.write_note(finding.id, REDUCTION, record)
        refresh_report(folder, finding.id)
    return result


def stored_reduction(folder: CampaignFolder, finding: Finding) -> Reduced | None:
    home, record = folder.finding_path(finding.id) / REDUCED, folder.read_note(finding.id, REDUCTION, Reduction)
    subject = input_file_of(folder, finding, reduced=True)
    if not record or subject.path.parent != home:
        return None
    lower = [InputFile(path).first_input() for path in home.glob("reduced.*") if path != subject.path]
    script = (home / "reproducer.py").read_text() if (home / "reproducer.py").exists() else None
    return Reduced(subject.replay().input, record, next(iter(lower), None), subject.history(), script)
