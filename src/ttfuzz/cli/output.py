"""Printing. Text from users and from the compiler is never read as markup or as terminal codes."""

import json
import os
import re
import sys
import textwrap
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import msgspec
from rich.console import Console

if TYPE_CHECKING:
    from ttfuzz.campaign.reporting.status import RefusalRow

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]+")
_LEAST_ROOM = 20  # columns, below which wrapping would not help


def printable(text: object) -> str:
    return _CONTROL.sub(" ", str(text))


def say(text: str) -> None:
    print(printable(text), flush=True)


def complain(text: str) -> None:
    print(f"ttfuzz: {printable(text)}", file=sys.stderr, flush=True)


def print_json(value: Any) -> None:
    print(json.dumps(msgspec.to_builtins(value)), flush=True)


def clock(seconds: float) -> str:
    minutes, seconds = divmod(max(round(seconds), 0), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}" if minutes >= 60 else f"{minutes}:{seconds:02}"


def short_path(path: str) -> str:
    return min(path, os.path.relpath(path), key=len)


def print_refusals(rows: Sequence["RefusalRow"]) -> None:
    if rows:
        say("Accepted as valid, and then refused with a diagnostic:")
    for row in rows:
        say(f"{row.count:7,}  {row.message}")
        if row.example:
            say(f"         {short_path(row.example)}")


def counted(count: int, noun: str) -> str:
    plural = f"{noun}es" if noun.endswith(("ch", "s")) else f"{noun}s"
    return f"{count:,} {noun if count == 1 else plural}"


def _remarks(row: dict[str, Any], others: list[dict[str, Any]]) -> list[str]:
    baseline = {True: "regression", False: f"baseline: {row.get('baseline')}", None: "baseline: cannot tell"}
    remarks = (
        row.get("kernel") and row["kernel"].sentence,
        row.get("in_focus") and "in the focus",
        row.get("baseline") and baseline[row["regression"]],
        row.get("outside_support"),
        row.get("takes"),
        others and f"grouped with {' '.join(each['id'] for each in others)}",
    )
    return [each for each in remarks if each]


def print_findings(rows: list[dict[str, Any]], *, has_run: bool = True) -> None:
    """Shows the first of each group."""
    from ttfuzz.campaign.reporting.listing import firsts_of_groups

    if not rows:
        say("No bugs found." if has_run else "No input was run, so nothing is known of bugs.")
        return
    groups, table = firsts_of_groups(rows), []
    for row, others in groups:
        reproduced = f"{row['reproduced']}/{row['tries']}" if row["tries"] else "-"
        cells = (row["id"], row.get("kind", row["reach"]), row["target"] or "-", row["count"], reproduced, row["state"])
        table.append([*cells, row["title"], *_remarks(row, others), short_path(row["input"])])
    say(f"{counted(len(rows), 'finding')} in {counted(len(groups), 'group')}. `ttfuzz run FILE` reproduces one.")
    print_table(("Id", "Kind", "Target", "Hits", "Repro", "State", "Bug and reproducer"), table)


def print_table(headers: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    """Cells past the last column go under it. A terminal wraps that column, and a log keeps its lines whole."""
    console, last = Console(), len(headers) - 1
    texts = [[printable(cell) for cell in row] for row in (headers, *rows)]
    widths = [max(len(row[at]) for row in texts) + 2 for at in range(last)]
    room, indent = console.width - sum(widths), " " * sum(widths)
    for row in texts:
        is_wrapped = console.is_terminal and room >= _LEAST_ROOM
        lines = [line for cell in row[last:] for line in (textwrap.wrap(cell, room) if is_wrapped else [cell])]
        print("".join(map(str.ljust, row, widths)) + f"\n{indent}".join(lines))
    sys.stdout.flush()
