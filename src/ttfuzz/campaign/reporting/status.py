"""Adds up a campaign's shifts. It reads no corpus entry, so it stays quick."""

import time
from collections import Counter
from itertools import pairwise

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from ttfuzz.campaign.reporting.kernel_table import KernelRow
from ttfuzz.campaign.reporting.rewrites import RewriteLists
from ttfuzz.coverage.feedback import union, unpack_hits
from ttfuzz.store.causes import Unexplained
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import ShiftStats

_UNITS = {"days": 86400, "hours": 3600, "minutes": 60, "seconds": 1}


class RefusalRow(Struct, frozen=True):
    message: str
    count: int
    example: str | None  # a file that `run` takes


class Status(Struct, frozen=True, omit_defaults=True):
    executions: int
    execs_per_second: float
    valid_ratio: float  # passed the front end
    compiled_ratio: float
    probes_reached: int
    probes: int
    corpus: int
    findings: int
    seconds: float
    cpu_seconds: float
    triton: str | None
    launched: int  # programs checked on a GPU
    validated: int
    judged_ratio: float  # of those validated
    judged_llvm_ratio: float  # of the programs that the emulator tried
    validation_share: float  # of the CPU time
    unjudged: dict[str, int]  # by reason
    unjudged_llvm: dict[str, int]
    refusals: list[RefusalRow]  # after the front end or the parser, the commonest first
    harnesses: dict[str, "Status"] = {}
    running: bool | UnsetType = UNSET  # these two are not given for a single harness
    seconds_since_new_coverage: float | UnsetType | None = UNSET
    focus: tuple[str, ...] = ()  # of the newest shift; the next three are given only with it
    focus_probes: int | UnsetType = UNSET
    focus_probes_reached: int | UnsetType = UNSET
    focus_ratio: float | UnsetType = UNSET  # of inputs that ran its code
    unexplained: int = 0  # failing kernels that wait to be reduced, and may be further bugs
    rewrites: RewriteLists | None = None
    kernels: list[KernelRow] = []  # only `status --json` fills in these two


def _fuzzing_seconds(shifts: list[ShiftStats]) -> float:
    """Returns the time during which at least one shift ran."""
    total = covered_to = 0.0
    for shift in shifts:
        total += max(shift.updated - max(shift.started, covered_to), 0)
        covered_to = max(covered_to, shift.updated)
    return total


def _probes_reached(folder: CampaignFolder, newest: list[ShiftStats]) -> int:
    """Harnesses with the same probes overlap. The records may lag behind a shift's count, or be deleted."""
    total = 0
    for key in {shift.coverage_key for shift in newest}:
        sharing = [shift for shift in newest if shift.coverage_key == key]
        paths = [folder.reached_path(key, shift.harness) for shift in sharing]
        records = (unpack_hits(path.read_bytes(), sharing[0].probes) for path in paths if path.exists())
        total += max(len(union(records, sharing[0].probes)), *(shift.probes_reached for shift in sharing))
    return total


def status(folder: CampaignFolder, shifts: list[ShiftStats]) -> Status:
    """Sums up the shifts, with a Status for each of their harnesses."""
    findings = {finding.id for finding in folder.findings()}
    no_findings = {*folder.finding_ids(), *Unexplained(folder).ids()} - findings  # damaged, or not yet sorted out
    by_harness = {
        name: replace(
            _totals(folder, [shift for shift in shifts if shift.harness == name]),
            corpus=len(folder.entry_names(name)),
            findings=len({each for shift in shifts if shift.harness == name for each in shift.hits} - no_findings),
        )
        for name in dict.fromkeys(shift.harness for shift in shifts)
    }
    totals = replace(
        _totals(folder, shifts),
        corpus=folder.corpus_size(),
        findings=len(findings),
        unexplained=len(Unexplained(folder)),
        harnesses=by_harness,
        running=folder.is_running(),
        seconds_since_new_coverage=round(time.time() - grew_at, 1) if (grew_at := _last_growth(shifts)) else None,
    )
    return _with_focus(totals, shifts)


def _last_growth(shifts: list[ShiftStats]) -> float | None:
    """The shifts of earlier releases have only their timelines."""
    rises = (
        at
        for shift in shifts
        if not shift.grew_at
        for (_, old), (at, new) in pairwise(shift.timeline)
        if new > old and shift.executions and at > shift.started + (shift.resume_seconds or 0)
    )
    return max((*filter(None, (shift.grew_at for shift in shifts)), *rises), default=None)


def _with_focus(totals: Status, shifts: list[ShiftStats]) -> Status:
    if not shifts or not (focus := shifts[-1].focus):
        return totals
    same_build = (shift for shift in shifts if shift.coverage_key == shifts[-1].coverage_key)
    aimed = [
        (shift.executions, shift.focus) for shift in same_build if shift.focus and shift.focus.names == focus.names
    ]
    return replace(
        totals,
        focus=focus.names,
        focus_probes=focus.probes,
        focus_probes_reached=max(each.probes_reached for _, each in aimed),
        focus_ratio=round(sum(each.inputs for _, each in aimed) / (sum(count for count, _ in aimed) or 1), 4),
    )


def _refusals(folder: CampaignFolder, shifts: list[ShiftStats]) -> list[RefusalRow]:
    counts, messages = Counter[str](), dict[str, str]()
    for key, refusal in (item for shift in shifts for item in shift.refusals.items()):
        counts[key] += refusal.count
        messages.setdefault(key, refusal.message)
    examples = {key: path.absolute() for key in counts if key.isalnum() and (path := folder.refusal_example(key))}
    return [
        RefusalRow(messages[key], count, str(examples[key]) if key in examples else None)
        for key, count in counts.most_common()
    ]


def _totals(folder: CampaignFolder, shifts: list[ShiftStats]) -> Status:
    executions, seconds = sum(shift.executions for shift in shifts), _fuzzing_seconds(shifts)
    cpu_seconds = sum(shift.cpu_seconds for shift in shifts)
    newest = {shift.harness: shift for shift in shifts if shift.triton == shifts[-1].triton}
    judged_llvm = sum(shift.judged_llvm for shift in shifts)
    unjudged_llvm = sum((Counter(shift.unjudged_llvm) for shift in shifts), Counter[str]())
    return Status(
        executions=executions,
        execs_per_second=round(executions / (seconds or 1), 2),
        valid_ratio=round(sum(shift.valid for shift in shifts) / (executions or 1), 4),
        compiled_ratio=round(sum(shift.compiled for shift in shifts) / (executions or 1), 4),
        probes_reached=_probes_reached(folder, list(newest.values())),
        probes=sum({shift.coverage_key: shift.probes for shift in newest.values()}.values()),
        corpus=0,
        findings=0,
        seconds=round(seconds, 1),
        cpu_seconds=round(cpu_seconds, 1),
        triton=shifts[-1].triton if shifts else None,
        launched=sum(shift.launched for shift in shifts),
        validated=(validated := sum(shift.validated for shift in shifts)),
        judged_ratio=round(sum(shift.judged for shift in shifts) / (validated or 1), 4),
        judged_llvm_ratio=round(judged_llvm / (judged_llvm + unjudged_llvm.total() or 1), 4),
        validation_share=round(sum(shift.validation_seconds for shift in shifts) / (cpu_seconds or 1), 4),
        unjudged=dict(sum((Counter(shift.unjudged) for shift in shifts), Counter[str]()).most_common()),
        unjudged_llvm=dict(unjudged_llvm.most_common()),
        refusals=_refusals(folder, shifts),
    )


def activity(now: Status) -> str:
    state = "It is running." if now.running else "It is not running."
    if not isinstance(seconds := now.seconds_since_new_coverage, float):
        return f"{state} It has no coverage yet."
    amount, unit = next((seconds / size, unit) for unit, size in _UNITS.items() if seconds >= 2 * size or size == 1)
    return f"{state} Coverage last grew {amount:.0f} {unit} ago."


def focus_summary(now: Status) -> str:
    if not now.focus:
        return "no input has run under the focus"
    return (
        f"in the focus {now.focus_probes_reached:,} of {now.focus_probes:,} probes, run by "
        f"{now.focus_ratio:.0%} of the inputs"
    )
