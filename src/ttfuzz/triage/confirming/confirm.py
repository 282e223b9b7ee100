"""Replays a new finding in fresh processes without probes, and collects the rest of its evidence."""

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from ttfuzz.execution.executor import Executor
from ttfuzz.execution.trace import TracedStep
from ttfuzz.store.errors import InputError
from ttfuzz.store.folder import HISTORY, CampaignFolder
from ttfuzz.store.records import Finding, Reproduction
from ttfuzz.triage.input_file import input_file_of, limits_of
from ttfuzz.triage.reducing.same_bug import SameBug, as_named_today
from ttfuzz.triage.reports.report import report
from ttfuzz.triage.reports.report_notes import refresh_report

_IR_SUFFIXES = {"ptx": "ll", "amdgcn": "ll", "cubin": "ptx", "hsaco": "amdgcn"}  # by the stage that reads the IR


def _with_trace(finding: Finding, steps: list[TracedStep]) -> tuple[Finding, dict[str, bytes]]:
    if not steps:
        return finding, {}
    passes: dict[str, list[str]] = {}
    for step in (step for step in steps if step.pass_text):
        passes.setdefault(step.stage, []).append(step.pass_text)
    name = "before." + _IR_SUFFIXES.get(finding.evidence.stage, "ll" if finding.input_file.endswith(".ll") else "mlir")
    return replace(finding, ir_file=name, passes=passes), {name: steps[-1].path.read_bytes()}


def confirm(folder: CampaignFolder, finding: Finding, should_stop: Callable[[], bool] = lambda: False) -> None:
    """Call it in a process that compiles nothing itself, so that each worker it forks is as good as new."""
    confirmed, files = replace(finding, reproduction=Reproduction(0, 1)), dict[str, bytes]()
    with Executor(limits_of(finding), should_stop=should_stop) as executor, suppress(InputError):
        replay = input_file_of(folder, finding).replay()
        same_bug = SameBug(executor, as_named_today(finding, replay, executor))
        with same_bug.traced(replay.alone().quick(same_bug.wanted)) as trace:
            confirmed, files = _with_trace(finding, trace.steps() if trace else [])
        replay, rate = same_bug.establish(replay, [trace is not None])
        if not replay.history:
            folder.remove_from_finding(finding.id, HISTORY)
        confirmed = replace(confirmed, reproduction=rate)
        files["report.md"] = report(confirmed, replay.input, history=replay.history).encode()
    if folder.finding(finding.id) == finding:  # or else a shift has meanwhile found a better input
        folder.update_finding(confirmed, files)
        refresh_report(folder, finding.id)
