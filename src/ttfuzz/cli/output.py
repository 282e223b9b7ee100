"""Printing. Text from users and from the compiler is never read as markup or as terminal codes."""

import json
import os
import re
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import msgspec
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

if TYPE_CHECKING:
    from ttfuzz.campaign.reporting.status import RefusalRow

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]+")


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
    return f"{count:,} {noun}{'s' * (count != 1)}"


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


def print_findings(rows: list[dict[str, Any]]) -> None:
    """Shows the first of each group."""
    from ttfuzz.campaign.reporting.listing import firsts_of_groups

    if not rows:
        say("No bugs found.")
        return
    groups = firsts_of_groups(rows)
    headers = ("Id", "Kind", "Target", "Hits", "Repro", "State")
    table = Table(
        *(Column(header, no_wrap=True) for header in headers),
        Column("Bug and reproducer", overflow="fold"),
        box=None,
        pad_edge=False,
    )
    for row, others in groups:
        reproduced = f"{row['reproduced']}/{row['tries']}" if row["tries"] else "-"
        cells = (row["id"], row.get("kind", row["reach"]), row["target"] or "-", row["count"], reproduced, row["state"])
        lines = [printable(each) for each in (*_remarks(row, others), short_path(row["input"]))]
        table.add_row(
            *(Text(printable(cell)) for cell in cells),
            Text.assemble(printable(row["title"]), "\n", ("\n".join(lines), "dim")),
        )
    say(f"{counted(len(rows), 'finding')} in {counted(len(groups), 'group')}. `ttfuzz run FILE` reproduces one.")
    _print(table)


def print_table(headers: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    table = Table(*(Column(Text(printable(each)), overflow="fold") for each in headers), box=None, pad_edge=False)
    for row in rows:
        table.add_row(*(Text(printable(cell)) for cell in row))
    _print(table)


def _print(table: Table) -> None:
    console = Console()
    if not console.is_terminal:
        console.width = 1000  # logs keep one row's lines whole
    with console.capture() as capture:
        console.print(table)
    print("\n".join(line.rstrip() for line in capture.get().splitlines()), flush=True)
