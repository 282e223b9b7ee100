"""Says whose bug a failing test shows. `ttfuzz run` runs it again before any pass, and then judges each pass."""

import shlex
import sys
from pathlib import Path
from typing import Any

import msgspec

from ttfuzz.compiler.targets import Target
from ttfuzz.isolation.child import Child
from ttfuzz.launch.provenance import short_name
from ttfuzz.store.records import Verdict

_TIMEOUT = "120s"
_MOST_SECONDS = 900


def _arguments(verb: str, case: str, target: Target) -> list[str]:
    file, _, name = case.partition("::")
    validates = ["--validate"] if verb != "lift" else []
    return [verb, *validates, "--timeout", _TIMEOUT, "--target", str(target), f"{short_name(Path(file))}::{name}"]


def command_for(verb: str, case: str, target: Target) -> str:
    return shlex.join(["ttfuzz", *_arguments(verb, case, target)])


def _of_the_compiler(row: dict[str, Any], case: str, target: Target) -> str:
    place = row["pass"] or f"the stage {row['stage']}"
    return (
        f"The compiler's. It is a {row['outcome']} in {place}: {row['message']}\n"
        f"`{command_for('reduce', case, target)}` writes a report to file, and\n"
        f"`{command_for('lift', case, target)}` writes a test for a GPU."
    )


def whose_bug(case: str, target: Target) -> str:
    """`case` is a file and the name of a test, as pytest joins them."""
    run = Child([sys.executable, "-m", "ttfuzz", *_arguments("run", case, target), "--json"]).wait(_MOST_SECONDS)
    rows = [msgspec.json.decode(line) for line in run.output.splitlines() if line.startswith('{"')]
    for row in rows:
        if row["outcome"] == Verdict.KERNEL_BUG:
            return f"The kernel's or the test's, since it is already wrong before any pass: {row['message']}"
    for row in rows:
        if row["outcome"] not in (Verdict.OK, Verdict.REJECTED):
            return _of_the_compiler(row, case, target)
    if reasons := [row.get("unjudged_because") or row["message"] for row in rows if not row.get("judged")]:
        return f"That could not be told: {reasons[0]}"
    if not rows or run.code:
        return f"That could not be told: {run.last_words()}"
    return "Run alone, it passes before any pass, and no pass changes its results by more than rounding may."
