"""A campaign's findings as rows, with what users and later releases have said of each."""

import time
from collections import Counter
from typing import Any

from ttfuzz.store.errors import InputError
from ttfuzz.store.folder import MARK, REDUCED, REDUCTION, CampaignFolder
from ttfuzz.store.known_bugs import KnownBugs
from ttfuzz.store.records import Finding, Mark, Reach, Reduction, ShiftStats, State

KNOWN, CAME_BACK = "known", "came back"  # states that follow from data, and not from a mark
_SETTLED = (State.DUPLICATE, State.INVALID, State.FIXED)
Row = dict[str, Any]


def mark_finding(folder: CampaignFolder, prefix: str, state: State, link: str | None) -> str:
    """Returns its whole id. An earlier link stays unless there is a new one."""
    if len(ids := [each for each in folder.finding_ids() if prefix and each.startswith(prefix)]) != 1:
        raise InputError(f"{folder.path} has {'more than one' if ids else 'no'} finding {prefix!r}")
    link = link or (folder.read_note(ids[0], MARK, Mark) or Mark()).link
    folder.write_note(ids[0], MARK, Mark(state=state, link=link, marked_at=time.time()))
    return ids[0]


def _row(folder: CampaignFolder, finding: Finding, shifts: list[ShiftStats], count: int, known: KnownBugs) -> Row:
    mark, home = folder.read_note(finding.id, MARK, Mark) or Mark(), folder.finding_path(finding.id).absolute()
    sightings = sorted(folder.sightings(finding.id).values(), key=lambda each: each.replayed_at)
    latest = next((each for each in reversed(sightings) if each.is_readable), None)
    reduction = folder.read_note(finding.id, REDUCTION, Reduction)
    bug = known.find(finding.signature, *(each.signature for each in sightings))
    state: str = KNOWN if bug and mark.state == State.NEW else mark.state
    fixed_at = mark.marked_at if state == State.FIXED else None
    if latest and not latest.signature and state not in _SETTLED:
        state, fixed_at = State.FIXED, latest.replayed_at
    if fixed_at and any(shift.started > fixed_at and finding.id in shift.hits for shift in shifts):
        state = CAME_BACK
    rate = finding.reproduction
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
        "reduced": str(home / REDUCED) if reduction and reduction.reproduction.reproduced else None,
        "report": str(home / "report.md") if (home / "report.md").exists() else None,
    }


def finding_rows(folder: CampaignFolder, known: KnownBugs | None = None) -> list[Row]:
    """Lists the most serious first."""
    shifts, counts, known = folder.shifts(), Counter[str](), known or KnownBugs(folder.path)
    for shift in shifts:
        counts.update(shift.hits)
    rows = [_row(folder, finding, shifts, counts[finding.id], known) for finding in folder.findings()]
    return sorted(
        rows, key=lambda row: (row["state"] in _SETTLED, row["reproduced"] == 0, list(Reach).index(row["reach"]))
    )


def is_news(row: Row, states_before: dict[str, str]) -> bool:
    """Tells whether it counts for `--fail-on-new`."""
    return (
        row["state"] in (State.NEW, CAME_BACK)
        and states_before.get(row["id"]) != row["state"]
        and row["reproduced"] != 0
    )
