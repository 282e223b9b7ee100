"""A campaign's findings as rows, with what users and later releases have said of each."""

import time
from collections import Counter
from typing import Any

from ttfuzz.campaign.reporting.groups import groups_of
from ttfuzz.campaign.reporting.rank import CAME_BACK, KNOWN, SETTLED, kernel_of, kind_of, rank
from ttfuzz.program.provenance import provenance_in
from ttfuzz.review.support import broken_rule
from ttfuzz.store.errors import InputError
from ttfuzz.store.folder import BASELINE, EXPLANATION, MARK, REDUCED, REDUCTION, CampaignFolder
from ttfuzz.store.known_bugs import KnownBugs
from ttfuzz.store.records import BaselineResult, Explanation, Finding, Mark, Reduction, ShiftStats, State
from ttfuzz.triage.report_notes import refresh_report

Row = dict[str, Any]


def mark_finding(folder: CampaignFolder, prefix: str, state: State, link: str | None) -> str:
    """Returns its whole id. An earlier link stays unless there is a new one."""
    if len(ids := [each for each in folder.finding_ids() if prefix and each.startswith(prefix)]) != 1:
        raise InputError(f"{folder.path} has {'more than one' if ids else 'no'} finding {prefix!r}")
    link = link or (folder.read_note(ids[0], MARK, Mark) or Mark()).link
    folder.write_note(ids[0], MARK, Mark(state=state, link=link, marked_at=time.time()))
    refresh_report(folder, ids[0])
    return ids[0]


def _row(folder: CampaignFolder, finding: Finding, shifts: list[ShiftStats], count: int, known: KnownBugs) -> Row:
    mark, home = folder.read_note(finding.id, MARK, Mark) or Mark(), folder.finding_path(finding.id).absolute()
    sightings = sorted(folder.sightings(finding.id).values(), key=lambda each: each.replayed_at)
    latest = next((each for each in reversed(sightings) if each.is_readable), None)
    reduction = folder.read_note(finding.id, REDUCTION, Reduction)
    bug = known.find(finding.signature, *(each.signature for each in sightings))
    state: str = KNOWN if bug and mark.state == State.NEW else mark.state
    fixed_at = mark.marked_at if state == State.FIXED else None
    if latest and not latest.signature and state not in SETTLED:
        state, fixed_at = State.FIXED, latest.replayed_at
    if fixed_at and any(shift.started > fixed_at and finding.id in shift.hits for shift in shifts):
        state = CAME_BACK
    rate, text = finding.reproduction, kernel_of(finding, home)
    rule = broken_rule(text, finding.evidence.target)
    baseline = folder.read_note(finding.id, BASELINE, BaselineResult)
    is_reduced = bool(reduction and reduction.reproduction.reproduced)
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
        "releases": {each.triton: bool(each.signature) for each in sightings if each.is_readable},
        "input": str(home / finding.input_file),
        "reduced": str(home / REDUCED) if is_reduced else None,
        "report": str(home / "report.md") if (home / "report.md").exists() else None,
        "kernel": provenance_in(text),
        "kind": kind_of(finding, rule),
        "outside_support": rule,
        "ready": bool(is_unfiled and is_reduced and reduction and reduction.script_reproduces is not False),
        "baseline": baseline and baseline.outcome,
        "regression": baseline and baseline.is_regression,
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
    groups = groups_of([findings[row["id"]] for row in rows], explanations)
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
