"""A campaign as one self-contained HTML page."""

import base64
import hashlib
import itertools
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import jinja2
import numpy as np

from ttfuzz.campaign.reporting.changes import comparison_summary, largest_changes
from ttfuzz.campaign.reporting.gate import read_gate, regressions
from ttfuzz.campaign.reporting.kernel_table import kernel_table
from ttfuzz.campaign.reporting.listing import Row, finding_rows, firsts_of_groups, ready_to_file
from ttfuzz.campaign.reporting.rewrites import rewrite_lists
from ttfuzz.campaign.reporting.source_coverage import source_coverage
from ttfuzz.campaign.reporting.source_view import source_views
from ttfuzz.campaign.reporting.status import activity, focus_summary, status
from ttfuzz.inputs.scripts import bare_ir
from ttfuzz.program.kernel_file import without_data
from ttfuzz.store.files import write_atomically
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import Reach, ShiftStats, Yield
from ttfuzz.triage.identity.signature import function_name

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
    return {"Probes reached": _chart(probes, hours), "Findings": _chart(bugs, hours)}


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


def _date(moment: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.gmtime(moment))


def _details(folder: CampaignFolder, row: Row) -> dict[str, Any]:
    finding = folder.finding(row["id"])
    reduced = sorted(Path(row["reduced"]).glob("reduced.*")) if row["reduced"] else []
    frames = finding.evidence.frames[:_MOST_FRAMES] if finding else ()
    return {
        "code": bare_ir(without_data(_text(reduced[-1] if reduced else Path(row["input"])))),
        "date": _date(row["found_at"]),
        "message": finding.evidence.message if finding else "",
        "stack": "" if row["suspects"] else "\n".join(function_name(frame.function) for frame in frames),
        "report_text": _text(Path(row["report"])) if row["report"] else "",
    }


def _coverage_fields(folder: CampaignFolder, source: Path | None) -> dict[str, Any]:
    """Files are counted by lines, as in lcov, once those have been looked up for this build."""
    if not (coverage := source_coverage(folder)):
        return {"coverage": None}
    has_lines = bool(source) or coverage.places.knows_lines
    files = {} if has_lines else {"file": coverage.by_file()[:_MOST_FILES]}
    return {
        "coverage": {"directory": coverage.by_directory(), **files, "function": coverage.by_function(_MOST_FUNCTIONS)},
        "line_counts": coverage.lines_by_file() if has_lines else [],
        "views": source_views(coverage, source) if source else {},
    }


def page(folder: CampaignFolder, *, is_running: bool = False, source: Path | None = None) -> str:
    shifts, rows, comparisons = folder.shifts(), finding_rows(folder), folder.comparisons()
    tried, now, groups = [row for row in rows if row["tries"]], status(folder, shifts), firsts_of_groups(rows)
    others = {first["id"]: [each["id"] for each in rest] for first, rest in groups}
    script = Path(__file__).with_name("page.js").read_text()
    loader = jinja2.FileSystemLoader(Path(__file__).parent)
    environment = jinja2.Environment(loader=loader, autoescape=True, trim_blocks=True, undefined=jinja2.StrictUndefined)
    environment.filters |= {"number": "{:,.0f}".format, "share": "{:.1%}".format}
    return environment.get_template("page.html.jinja").render(
        name=folder.path.resolve().name,
        written=f"{_date(time.time())} UTC",
        is_running=is_running,
        status=now,
        gate=(gate := read_gate(folder)),
        verdict=gate and gate.headline(rows),
        regressions=regressions(rows),
        activity=activity(now),
        focus=focus_summary(now) if now.focus else None,
        reproduced=sum(row["reproduced"] for row in tried) / sum(row["tries"] for row in tried) if tried else None,
        charts=_charts(shifts, rows),
        size=(_WIDTH, _HEIGHT),
        rows=[row | _details(folder, row) | {"others": others.get(row["id"], [])} for row in rows],
        kernels=kernel_table(folder),
        group_count=len(groups),
        ready=ready_to_file(rows),
        comparisons=comparisons and comparison_summary(comparisons),
        changes=largest_changes(comparisons),
        yields=_yields(shifts),
        rewrites=rewrite_lists(folder),
        errors=len(list(folder.path.glob("errors/*.txt"))),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        **_coverage_fields(folder, source),
    )


def write_page(
    folder: CampaignFolder, path: Path | None = None, *, is_running: bool = False, source: Path | None = None
) -> Path:
    text = page(folder, is_running=is_running, source=source)
    write_atomically(path := path or folder.path / PAGE, text.encode(errors="replace"))
    return path
