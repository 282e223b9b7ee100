"""A campaign as one self-contained HTML page."""

import itertools
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import jinja2
import numpy as np

from ttfuzz.campaign.reporting.listing import Row, finding_rows
from ttfuzz.campaign.reporting.source_coverage import source_coverage
from ttfuzz.campaign.reporting.status import status
from ttfuzz.inputs.scripts import bare_ir
from ttfuzz.program.kernel_file import without_data
from ttfuzz.store.files import write_atomically
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import Reach, ShiftStats, Yield
from ttfuzz.triage.signature import function_name

PAGE = "report.html"
_MOST_POINTS, _MOST_FRAMES, _MOST_FILES, _MOST_FUNCTIONS, _MOST_CHARACTERS = 200, 12, 60, 60, 20_000
_WIDTH, _HEIGHT = 440, 150
Points = list[tuple[float, int]]


class Chart(NamedTuple):
    lines: dict[str, str]  # SVG points, by name
    top: int
    hours: float


def _fuzzing_clock(shifts: Sequence[ShiftStats]) -> Callable[[float], float]:
    """Maps a time to the hours of fuzzing by then, so that pauses between runs take no room."""
    times, hours = [0.0], [0.0]
    for shift in shifts:
        start, end = max(shift.started, times[-1]), max(shift.updated, times[-1])
        times += start, end
        hours += hours[-1], hours[-1] + (end - start) / 3600
    known = np.array(times), np.array(hours)
    return lambda moment: float(np.interp(moment, *known))


def _chart(series: dict[str, Points], hours: float) -> Chart:
    top, lines = max((count for points in series.values() for _, count in points), default=0), {}
    for name, points in ((name, sorted(points)) for name, points in series.items() if points):
        highest = list(zip((at for at, _ in points), itertools.accumulate((n for _, n in points), max), strict=True))
        shown = [*highest[:: -(-len(highest) // _MOST_POINTS)], (hours, highest[-1][1])]
        lines[name] = " ".join(
            f"{_WIDTH * at / (hours or 1):.1f},{_HEIGHT * (1 - n / (top or 1)):.1f}" for at, n in shown
        )
    return Chart(lines, top, hours)


def _charts(shifts: list[ShiftStats], rows: list[Row]) -> dict[str, Chart]:
    clock, probes, bugs = _fuzzing_clock(shifts), defaultdict[str, Points](list), dict[str, Points]()
    for shift in (shift for shift in shifts if shift.probes and shift.triton == shifts[-1].triton):
        probes[shift.harness] += [(clock(at), n) for at, n in (*shift.timeline, (shift.updated, shift.probes_reached))]
    for reach in Reach:
        times = sorted(clock(row["found_at"]) for row in rows if row["reach"] == reach)
        bugs[reach] = [(at, n + step) for n, at in enumerate(times) for step in (0, 1)]
    hours = clock(time.time())
    return {"Probes reached": _chart(probes, hours), "Distinct bugs": _chart(bugs, hours)}


def _yields(shifts: list[ShiftStats]) -> dict[str, list[tuple[str, Yield]]]:
    tables: dict[str, defaultdict[str, Yield]] = {kind: defaultdict(Yield) for kind in ("harness", "mutator", "target")}
    for shift, (label, counts) in ((each, item) for each in shifts for item in each.yields.items()):
        kind, _, name = label.partition(" ")
        rows = [tables[kind][f"{shift.harness}: {name}" if kind == "mutator" else name]] if kind in tables else []
        for row in rows + ([tables["harness"][shift.harness]] if kind == "mutator" else []):
            row.executions, row.seconds = row.executions + counts.executions, row.seconds + counts.seconds
            row.new_coverage, row.findings = row.new_coverage + counts.new_coverage, row.findings + counts.findings
    return {
        kind: sorted(table.items(), key=lambda item: -item[1].new_coverage / (item[1].seconds or 1))
        for kind, table in tables.items()
    }


def _text(path: Path) -> str:
    try:
        with path.open(errors="replace") as stream:
            return stream.read(_MOST_CHARACTERS)
    except OSError:
        return ""


def _details(folder: CampaignFolder, row: Row) -> dict[str, Any]:
    finding, reduced = (
        folder.finding(row["id"]),
        sorted(Path(row["reduced"]).glob("reduced.*")) if row["reduced"] else [],
    )
    frames = finding.evidence.frames[:_MOST_FRAMES] if finding else ()
    return {
        "code": bare_ir(without_data(_text(reduced[-1] if reduced else Path(row["input"])))),
        "message": finding.evidence.message if finding else "",
        "stack": "\n".join(function_name(frame.function) for frame in frames),
        "report_text": _text(Path(row["report"])) if row["report"] else "",
    }


def page(folder: CampaignFolder, *, is_running: bool = False) -> str:
    shifts, rows, coverage = folder.shifts(), finding_rows(folder), source_coverage(folder)
    tried = [row for row in rows if row["tries"]]
    parts = coverage and {
        "directory": coverage.by_directory(),
        "file": coverage.by_file()[:_MOST_FILES],
        "function": coverage.by_function(_MOST_FUNCTIONS),
    }
    loader = jinja2.FileSystemLoader(Path(__file__).parent)
    environment = jinja2.Environment(loader=loader, autoescape=True, trim_blocks=True, undefined=jinja2.StrictUndefined)
    environment.filters |= {"number": "{:,.0f}".format, "share": "{:.1%}".format}
    return environment.get_template("page.html.jinja").render(
        name=folder.path.resolve().name,
        written=time.strftime("%Y-%m-%d %H:%M UTC", time.gmtime()),
        is_running=is_running,
        status=status(folder, shifts),
        reproduced=sum(row["reproduced"] for row in tried) / sum(row["tries"] for row in tried) if tried else None,
        charts=_charts(shifts, rows),
        size=(_WIDTH, _HEIGHT),
        findings={reach: [row | _details(folder, row) for row in rows if row["reach"] == reach] for reach in Reach},
        yields=_yields(shifts),
        coverage=parts,
        errors=len(list(folder.path.glob("errors/*.txt"))),
    )


def write_page(folder: CampaignFolder, path: Path | None = None, *, is_running: bool = False) -> Path:
    write_atomically(path := path or folder.path / PAGE, page(folder, is_running=is_running).encode(errors="replace"))
    return path
