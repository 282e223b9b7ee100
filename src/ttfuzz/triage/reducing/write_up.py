"""Reduces a failure and writes all that goes with it: the smaller inputs, the scripts and the report."""

import ast
import dataclasses
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass

from msgspec.structs import replace

from ttfuzz.execution.executor import Executor
from ttfuzz.execution.input import Input
from ttfuzz.inputs.kernel import KernelInput
from ttfuzz.inputs.program import kernel_input
from ttfuzz.inputs.roles import Reportable
from ttfuzz.isolation.limits import Limits
from ttfuzz.store.causes import CAUSE, KnownCause, Pattern, cause_of
from ttfuzz.store.errors import InputError
from ttfuzz.store.folder import BASELINE, EXPLANATION, REDUCED, REDUCTION, CampaignFolder
from ttfuzz.store.records import BaselineResult, Cause, Finding, OracleName, Outcome, Reduction, Reproduction, Verdict
from ttfuzz.triage.comparing.baseline import Baseline, open_baseline
from ttfuzz.triage.filing import describe, file_finding
from ttfuzz.triage.identity.explain import explain
from ttfuzz.triage.identity.signature import finding_key, title
from ttfuzz.triage.input_file import InputFile, input_file_of, limits_of
from ttfuzz.triage.reducing.reduction import Reduced, reduce_failure
from ttfuzz.triage.reducing.same_bug import OtherBug, SameBug, as_named_today
from ttfuzz.triage.replay import INTERPRETING, Replay
from ttfuzz.triage.reports import scripts
from ttfuzz.triage.reports.launch_code import DATA_FILE
from ttfuzz.triage.reports.launch_script import launch_scripts
from ttfuzz.triage.reports.report import report
from ttfuzz.triage.reports.report_notes import refresh_report
from ttfuzz.triage.reports.run_time_report import shows_in_a_launch

_EXPLAINING_SHARE, _LEAST_EXPLAINING_SECONDS = 0.2, 2.5  # of the time for reducing, on top of it
_HURRIED_SECONDS = 4  # a reduction that is given so little is explained, and its script is tried, later


@dataclass(frozen=True)
class Smallest:
    """A failing input before and after reducing."""

    original: Input
    first: Outcome
    reduced: Reduced
    replay: Replay  # of what is left
    outcome: Outcome

    @property
    def pattern(self) -> Pattern | None:
        before, after = self.first.shape, self.outcome.shape
        is_renamed = finding_key(self.first) != finding_key(self.outcome)
        return Pattern.of(after if is_renamed else before or after, after) if after else None


@dataclass(frozen=True)
class WriteUp:
    reduced: Reduced
    files: dict[str, bytes]
    report: str
    smallest: Smallest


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
        if not outcome.is_past_a_limit and Reportable.of(subject).is_fair(outcome):
            file_finding(folder(), subject, outcome, limits_of(finding), seed=finding.seed, profile=finding.profile)

    return save


def with_launch_script(reduced: Reduced, finding: Finding) -> Reduced | None:
    """With no GPU, all that can be tried is that the emulator sees the same in the script."""
    main, outcome = reduced.main, finding.evidence
    if not (outcome.failure and isinstance(main, KernelInput) and shows_in_a_launch(main, outcome)):
        return None
    script = reproduces = None
    for script in launch_scripts(main, outcome.failure):
        reproduces = None
        if script.is_a_kernel_file and finding.oracle in INTERPRETING:
            with Executor(limits_of(finding)) as executor:
                replay = Replay(kernel_input(script.text), finding.oracle, outcome.failure).quick(outcome)
                if reproduces := SameBug(executor, outcome)(replay):
                    break
    if not script:
        return reduced
    record = replace(reduced.record, script_reproduces=reproduces)
    return dataclasses.replace(reduced, script=script.text, script_files=script.files, record=record)


def _with_script(reduced: Reduced, original: Input, finding: Finding, *, tries: bool) -> Reduced:
    """Takes the first script that is seen to fail in a new Python, or else the first."""
    if launching := with_launch_script(reduced, finding):
        return launching
    outcome, is_wrong = finding.evidence, finding.oracle == OracleName.VALIDATION
    candidates = (
        scripts.reproducer(each, outcome, reduced.history, Reportable.of(each).output_ir() if is_wrong else None)
        for each in (reduced.main, reduced.lower, original)
        if each
    )
    written = list(dict.fromkeys(filter(None, candidates)))
    if not tries:
        return dataclasses.replace(reduced, script=next(iter(written), None))
    working = next((each for each in written if scripts.shows(each, outcome, limits_of(finding))), None)
    record = replace(reduced.record, script_reproduces=bool(working) if written else None)
    return dataclasses.replace(reduced, script=working or next(iter(written), None), record=record)


def smallest_of(
    finding: Finding,
    replay: Replay,
    seconds: float,
    on_other: OtherBug = lambda subject, outcome: None,
    should_stop: Callable[[], bool] = lambda: False,
    *,
    keeps_source: bool = False,
    keeps_ir: bool = False,
    baseline: Baseline | None = None,
) -> Smallest | None:
    """Returns None if the failure does not come back. With a baseline, each smaller input must pass there."""

    def is_new(smaller: Replay) -> bool:
        quick = dataclasses.replace(smaller, blames=False, stops_at_pass=False)
        return not baseline or baseline.run(quick, limits_of(finding)).verdict == Verdict.OK

    with Executor(limits_of(finding), should_stop=should_stop) as executor:
        first = as_named_today(finding, replay, executor)
        same_bug, known = SameBug(executor, first, on_other, is_new=is_new), finding.reproduction
        reduced = reduce_failure(
            replay, same_bug, seconds, finding.profile, known, keeps_source=keeps_source, keeps_ir=keeps_ir
        )
        if not reduced:
            return None
        last = dataclasses.replace(replay, input=reduced.main, history=tuple(reduced.history))
        seen, outcome = same_bug.last_seen or (None, first)
        if first.cause == Cause.TIME or (reduced.main == replay.input and replay.oracle not in INTERPRETING):
            outcome = first
        elif seen != reduced.main:
            outcome = last.run(executor)
    return Smallest(replay.input, first, reduced, last, outcome if SameBug.matches(outcome, first) else first)


def written_up(
    finding: Finding,
    smallest: Smallest,
    seconds: float,
    should_stop: Callable[[], bool] = lambda: False,
    *,
    may_hurry: bool = False,
) -> WriteUp:
    """`seconds` is what reducing was given. A campaign may hurry, since it comes back to what it has put off."""
    reduced, outcome = smallest.reduced, smallest.outcome
    finding = replace(finding, evidence=outcome, title=title(outcome))  # as of the input that the report shows
    deadline = time.monotonic() + max(_EXPLAINING_SHARE * seconds, _LEAST_EXPLAINING_SECONDS)
    has_time = seconds > _HURRIED_SECONDS or not may_hurry
    reduced.explanation, controls = explain(
        smallest.replay,
        outcome,
        limits_of(finding),
        lambda: should_stop() or time.monotonic() > deadline,
        tries_neighbours=has_time,
    )
    reduced.record = replace(reduced.record, controls=controls, is_explained=has_time)
    reduced = _with_script(reduced, smallest.original, finding, tries=has_time)
    texts = Reportable.of(reduced.lower or reduced.main).helper_files(finding)
    texts |= {"reproducer.py": reduced.script} if reduced.script else {}
    files = reduced.files() | {name: text.encode() for name, text in texts.items()}
    return WriteUp(reduced, files, report(finding, smallest.original, reduced), smallest)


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
    smallest = smallest_of(
        finding, replay, seconds, on_other, should_stop, keeps_source=keeps_source, baseline=baseline
    )
    if smallest and keeps_source and isinstance(kernel := smallest.reduced.main, KernelInput):
        smallest.reduced.description = ast.get_docstring(ast.parse(kernel.text)) or ""
    return written_up(finding, smallest, seconds, should_stop) if smallest else None


def _note_cause(folder: CampaignFolder, finding: Finding, smallest: Smallest) -> None:
    if (pattern := smallest.pattern) and (failure := smallest.outcome.failure):
        signature = finding_key(smallest.outcome)
        cause = replace(cause_of(folder, finding) or KnownCause(signature=""), signature=signature, shape=failure.shape)
        folder.write_note(finding.id, CAUSE, cause.with_pattern(pattern))


def store_write_up(folder: CampaignFolder, finding: Finding, result: WriteUp | None) -> None:
    """None stands for a failure that has not come back."""
    if not (now := folder.finding(finding.id)) or now.evidence != finding.evidence:
        return  # it has got a better input meanwhile
    record = result.reduced.record if result else Reduction(reproduction=Reproduction(0, 1))
    files = {f"{REDUCED}/{name}": data for name, data in result.files.items()} if result else {}
    if result:
        folder.remove_from_finding(finding.id, REDUCED)
        files["report.md"] = result.report.encode()
        folder.write_note(finding.id, EXPLANATION, result.reduced.explanation)
        _note_cause(folder, now, result.smallest)
    folder.update_finding(replace(now, reproduction=now.reproduction or record.reproduction), files)
    folder.write_note(finding.id, REDUCTION, record)
    refresh_report(folder, finding.id)


def _baseline_of(folder: CampaignFolder, finding: Finding) -> AbstractContextManager[Baseline | None]:
    """Opens the build against which it is a regression, if that is still there."""
    note = folder.read_note(finding.id, BASELINE, BaselineResult)
    with suppress(InputError):
        if note and note.is_regression and note.name:
            return open_baseline(note.name, folder.notify)
    return nullcontext()


def reduce_finding(
    folder: CampaignFolder,
    finding: Finding,
    seconds: float,
    should_stop: Callable[[], bool] = lambda: False,
    *,
    is_by_campaign: bool = False,
) -> WriteUp | None:
    """Reduces in place, going on from a reduction that ran out of time. The process must compile nothing itself.

    A campaign leaves a reduced kernel's IR as it is, since that is small already and a report needs only the kernel.
    """
    earlier = folder.read_note(finding.id, REDUCTION, Reduction)
    subject = input_file_of(folder, finding, reduced=bool(earlier and not earlier.is_finished))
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
            smallest = smallest_of(
                finding, replay, seconds, save, should_stop, keeps_ir=is_by_campaign, baseline=baseline
            )
            result = written_up(finding, smallest, seconds, should_stop, may_hurry=is_by_campaign) if smallest else None
    store_write_up(folder, finding, result)
    return result


def stored_reduction(folder: CampaignFolder, finding: Finding) -> Reduced | None:
    home, record = folder.finding_path(finding.id) / REDUCED, folder.read_note(finding.id, REDUCTION, Reduction)
    subject = input_file_of(folder, finding, reduced=True)
    if not record or subject.path.parent != home:
        return None
    lower = [InputFile(path).first_input() for path in home.glob("reduced.*") if path != subject.path]
    script = (home / "reproducer.py").read_text() if (home / "reproducer.py").exists() else None
    data = {path.name: path.read_bytes() for path in home.glob(DATA_FILE)}
    return Reduced(subject.replay().input, record, next(iter(lower), None), subject.history(), script, data)
