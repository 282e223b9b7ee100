"""A campaign's findings as rows, with what users and later releases have said of each."""

import time
from collections import Counter
from typing import Any

from ttfuzz.campaign.reporting.groups import groups_of
from ttfuzz.campaign.reporting.rank import CAME_BACK, KNOWN, SETTLED, kernel_of, kind_of, rank
from ttfuzz.launch.provenance import provenance_in
from ttfuzz.review.support import broken_rule
from ttfuzz.store.causes import cause_of
from ttfuzz.store.errors import InputError
from ttfuzz.store.findings import is_a_regression
from ttfuzz.store.folder import BASELINE, EXPLANATION, MARK, REDUCED, REDUCTION, CampaignFolder
from ttfuzz.store.known_bugs import KnownBugs
from ttfuzz.store.records import BaselineResult, Explanation, Finding, Mark, Reduction, ShiftStats, Sighting, State
from ttfuzz.triage.reports.report_notes import known_bug, refresh_report

Row = dict[str, Any]


def mark_finding(folder: CampaignFolder, prefix: str, state: State, link: str | None) -> str:
    """Returns its whole id. An earlier link stays unless there is a new one."""
    if len(ids := [each for each in folder.finding_ids() if prefix and each.startswith(prefix)]) != 1:
        raise InputError(f"{folder.path} has {'more than one' if ids else 'no'} finding {prefix!r}")
    link = link or (folder.read_note(ids[0], MARK, Mark) or Mark()).link
    folder.write_note(ids[0], MARK, Mark(state=state, link=link, marked_at=time.time()))
    refresh_report(folder, ids[0])
    return ids[0]


def _readable_sightings(folder: CampaignFolder, finding: Finding) -> list[Sighting]:
    """Lists them oldest first."""
    sightings = (each for each in folder.sightings(finding.id).values() if each.is_readable)
    return sorted(sightings, key=lambda each: each.replayed_at)


def is_live_regression(folder: CampaignFolder, finding: Finding) -> bool:
    """Tells whether the baseline gets its input right, and the build that tried it last does not."""
    sightings, rate = _readable_sightings(folder, finding), finding.reproduction
    still_fails = bool(sightings[-1].signature if sightings else not rate or rate.reproduced)
    return still_fails and is_a_regression(folder, finding)


def _state(finding: Finding, mark: Mark, is_known: bool, sightings: list[Sighting], shifts: list[ShiftStats]) -> str:
    if mark.state in (State.DUPLICATE, State.INVALID):
        return mark.state
    fixes = [each.replayed_at for each in sightings if not each.signature]
    fixes += [mark.marked_at] if mark.state == State.FIXED else []
    if not fixes:
        return KNOWN if is_known and mark.state == State.NEW else mark.state
    failures = [each.replayed_at for each in sightings if each.signature]
    failures += [shift.started for shift in shifts if finding.id in shift.hits]
    if max(failures, default=0) <= max(fixes):
        return State.FIXED
    return mark.state if mark.marked_at > max(failures) else CAME_BACK


def _row(folder: CampaignFolder, finding: Finding, shifts: list[ShiftStats], count: int, known: KnownBugs) -> Row:
    mark, home = folder.read_note(finding.id, MARK, Mark) or Mark(), folder.finding_path(finding.id).absolute()
    sightings, reduction = _readable_sightings(folder, finding), folder.read_note(finding.id, REDUCTION, Reduction)
    bug = known_bug(known, finding, sightings)
    state = _state(finding, mark, bool(bug), sightings, shifts)
    rate, text = finding.reproduction, kernel_of(finding, home)
    rule = broken_rule(text, finding.evidence.target)
    baseline = folder.read_note(finding.id, BASELINE, BaselineResult)
    # Its own input is right by now, and each of the others has been compared by itself.
    has_other_inputs_only = baseline and state == CAME_BACK and sightings and not sightings[-1].signature
    is_reduced = bool(reduction and reduction.reproduction.reproduced)
    is_finished = bool(is_reduced and reduction and reduction.is_finished and reduction.script_reproduces is not False)
    is_unfiled = state in (State.NEW, CAME_BACK) or (state == State.CONFIRMED and not mark.link)
    return {
        "id": finding.id,
        "outcome": finding.evidence.verdict,
        "title": finding.title,
        "signature": finding.signature,
        "reach": finding.reach,
        "harness": finding.harness,
        "oracle": finding.oracle,
        "stage": finding.evidence.stage,
        "pass": finding.evidence.pass_name,
        "signal": finding.evidence.signal,
        "target": finding.evidence.target,
        "count": max(count, 1),
        "reproduced": rate and rate.reproduced,
        "tries": rate and rate.tries,
        "triton": finding.versions.get("triton"),
        "found_at": finding.found_at,
        "state": state,
        "link": mark.link or (bug and bug.link),
        "releases": {each.triton: bool(each.signature) for each in sightings},
        "input": str(home / finding.input_file),
        "reduced": str(home / REDUCED) if is_reduced else None,
        "report": str(home / "report.md") if (home / "report.md").exists() else None,
        "kernel": provenance_in(text),
        "kind": kind_of(finding, rule),
        "outside_support": rule,
        "ready": is_unfiled and is_finished,
        "baseline": baseline and baseline.outcome,
        "regression": False if has_other_inputs_only else baseline and baseline.is_regression,
    }


def finding_rows(folder: CampaignFolder, known: KnownBugs | None = None) -> list[Row]:
    """Lists them in order of rank."""
    shifts, counts, known = folder.shifts(), Counter[str](), known or KnownBugs(folder.path)
    for shift in shifts:
        counts.update(shift.hits)
    findings = {finding.id: finding for finding in folder.findings()}
    focus = shifts[-1].focus if shifts else None
    in_focus = {
        name
        for each in shifts
        if focus and each.focus and each.focus.names == focus.names
        for name in each.focus.findings
    }
    explanations = {name: note for name in findings if (note := folder.read_note(name, EXPLANATION, Explanation))}
    rows = [_row(folder, finding, shifts, counts[name], known) for name, finding in findings.items()]
    for row in rows:
        explanation = explanations.get(row["id"], Explanation())
        row |= {
            "in_focus": row["id"] in in_focus,
            "takes": explanation.sentence or None,
            "suspects": explanation.suspects,
        }
    rows.sort(key=rank)
    causes = {name: cause for name, finding in findings.items() if (cause := cause_of(folder, finding))}
    groups = groups_of([findings[row["id"]] for row in rows], explanations, causes)
    return [row | {"group": groups[row["id"]]} for row in rows]


def firsts_of_groups(rows: list[Row]) -> list[tuple[Row, list[Row]]]:
    """Returns the first of these rows in each group, with the others."""
    members: dict[str, list[Row]] = {}
    for row in rows:
        members.setdefault(row.get("group") or row["id"], []).append(row)
    return [(first, others) for first, *others in members.values()]


def ready_to_file(rows: list[Row]) -> list[Row]:
    """Leaves out a group of which any finding is known or has been filed."""
    taken = {row["group"] for row in rows if row["link"] and row["state"] != CAME_BACK}
    return [first for first, _ in firsts_of_groups([row for row in rows if row["ready"] and row["group"] not in taken])]


def is_news(row: Row, states_before: dict[str, str], *, has_baseline: bool = False) -> bool:
    """Tells whether it counts for `--fail-on-new`. A regression does until it is settled, even if it is known."""
    if has_baseline:
        return bool(row["regression"]) and row["state"] not in SETTLED and row["reproduced"] != 0
    return (
        row["state"] in (State.NEW, CAME_BACK)
        and states_before.get(row["id"]) != row["state"]
        and row["reproduced"] != 0
    )
