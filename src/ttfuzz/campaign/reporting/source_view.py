"""Triton's source with each line marked as reached or not, for the page."""

from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup, escape

from ttfuzz.campaign.reporting.source_coverage import SourceCoverage


class SourceView(NamedTuple):
    html: Markup
    is_stale: bool  # the file is shorter than the build's


def _view(text: str, reached: dict[int, bool]) -> SourceView:
    lines, tags = text.split("\n"), {True: "ins", False: "mark"}
    numbered = (
        (tags.get(reached[at]) if at in reached else None, f"{at:5} {escape(line.rstrip())}")
        for at, line in enumerate(lines, 1)
    )
    html = "\n".join(f"<{tag}>{line}</{tag}>" if tag else line for tag, line in numbered)
    return SourceView(Markup(html), max(reached) > len(lines))


def source_views(coverage: SourceCoverage, checkout: Path) -> dict[str, SourceView]:
    """Leaves out the files that the checkout lacks, such as generated ones."""
    paths = {name: checkout / name for name in coverage.lines if not name.startswith("/") and ".." not in name}
    return {
        name: _view(path.read_text(errors="replace"), coverage.lines[name])
        for name, path in paths.items()
        if path.is_file()
    }
