"""Runs one input under several builds of Triton, and says where its bug came and went."""

import json
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from pathlib import Path

from msgspec import Struct
from packaging.version import Version

from ttfuzz.store.records import PARSE, PARSER_SUFFIX, Verdict
from ttfuzz.triage.comparing.builds import RELEASE, Build

UNKNOWN = "UNKNOWN"  # this Triton could not be asked, or cannot read the input


class Cell(Struct, frozen=True):
    triton: str
    target: str | None
    outcome: str
    detail: str
    signature: str | None = None

    @property
    def fails(self) -> bool:
        return self.outcome not in (Verdict.OK, Verdict.REJECTED, UNKNOWN)


def in_order(names: Sequence[str]) -> list[str]:
    """Sorts releases from old to new. Interpreters stay where they were named."""
    releases = iter(sorted(filter(RELEASE.fullmatch, names), key=Version))
    return [next(releases) if RELEASE.fullmatch(name) else name for name in names]


def run_under(build: Build, path: Path, target: str | None, flags: Sequence[str]) -> Cell:
    arguments = ["run", "--json", *flags, *(["--target", target] if target else []), "--", str(path)]
    build.require_triton(run := build.start("ttfuzz.cli.main", arguments).wait())
    if not (rows := [json.loads(line) for line in run.stdout.splitlines() if line.startswith(b"{")]):
        return Cell(build.name, target, UNKNOWN, run.last_words())
    row = next((row for row in rows if row["signature"]), rows[-1])
    is_unread = row["outcome"] == Verdict.REJECTED and row["stage"] == PARSE and not path.name.endswith(PARSER_SUFFIX)
    detail = row["message"] if not row["signature"] else f"{row['pass'] or row['stage']}: {row['message']}"
    return Cell(build.name, target or row["target"], UNKNOWN if is_unread else row["outcome"], detail, row["signature"])


def halve(count: int, cell_at: Callable[[int], Cell]) -> list[Cell]:
    """Tries the two ends of an ordered list of builds, and then halves it down to where they differ."""
    cells = dict[int, Cell]()

    def first_known(places: Iterable[int]) -> int | None:
        for at in places:
            if (cells.get(at) or cells.setdefault(at, cell_at(at))).outcome != UNKNOWN:
                return at
        return None

    low, high = first_known(range(count)), first_known(reversed(range(count)))
    while low is not None and high is not None and cells[low].fails != cells[high].fails:
        centre = (low + high) / 2
        if (middle := first_known(sorted(range(low + 1, high), key=lambda at: abs(at - centre)))) is None:
            break
        low, high = (middle, high) if cells[middle].fails == cells[low].fails else (low, middle)
    return [cells[at] for at in sorted(cells)]


def history_of(cells: Sequence[Cell]) -> str:
    """Sums up one target's cells, which come oldest first."""
    known = [cell for cell in cells if cell.outcome != UNKNOWN]
    if not any(cell.fails for cell in known):
        refusing = [cell.triton for cell in known if cell.outcome == Verdict.REJECTED]
        if 0 < len(refusing) < len(known):
            return f"refused by {', '.join(refusing)} alone"
        return "not affected" if known else "unknown"
    events = [f"present in {known[0].triton}"] if known[0].fails else []
    for before, cell in pairwise(known):
        if cell.fails != before.fails:
            refused = " (by refusing the input)" if cell.outcome == Verdict.REJECTED else ""
            events.append(f"came in with {cell.triton}" if cell.fails else f"fixed in {cell.triton}{refused}")
    if known[-1].fails and len(known) > 1:
        events.append(f"still in {known[-1].triton}")
    return ", ".join(events)
