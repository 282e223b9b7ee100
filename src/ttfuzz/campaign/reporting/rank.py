"""The one order of findings: as a maintainer would take them."""

from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import Any

from ttfuzz.review.support import broken_rule
from ttfuzz.store.folder import REDUCED
from ttfuzz.store.records import Finding, Reach, State, Verdict

KNOWN, CAME_BACK = "known", "came back"  # states that follow from data, and not from a mark
SETTLED = (State.DUPLICATE, State.INVALID, State.FIXED)


class Kind(StrEnum):
    """Most serious first."""

    WRONG_RESULT = "wrong result"
    RACE = "race"
    FAULT = "fault"
    CRASH = "crash"  # of an ordinary kernel
    REFUSAL = "refusal"  # of an input that the baseline compiles
    OTHER = "slow or unstable"
    UNSUPPORTED = "unsupported use"
    IR_ONLY = "IR only"


_BY_VERDICT = {
    Verdict.WRONG_RESULT: Kind.WRONG_RESULT,
    Verdict.SANITIZER_FAILURE: Kind.RACE,
    Verdict.RUNTIME_CRASH: Kind.FAULT,
    Verdict.COMPILE_CRASH: Kind.CRASH,
    Verdict.REJECTED: Kind.REFUSAL,
}


def kernel_of(finding: Finding, home: Path) -> str:
    """Returns the reduced kernel if there is one, since the first may hold much that does not matter."""
    for path in (home / REDUCED / "reduced.py", home / finding.input_file) if finding.reach == Reach.KERNEL else ():
        with suppress(OSError):
            return path.read_text(errors="replace")
    return ""


def rule_broken_by(finding: Finding, home: Path) -> str | None:
    return broken_rule(kernel_of(finding, home), finding.evidence.target)


def kind_of(finding: Finding, rule: str | None) -> Kind:
    if finding.reach != Reach.KERNEL:
        return Kind.IR_ONLY
    is_of_the_compiler = finding.evidence.verdict == Verdict.SANITIZER_FAILURE and finding.evidence.frames
    return (
        Kind.UNSUPPORTED
        if rule
        else Kind.CRASH
        if is_of_the_compiler
        else _BY_VERDICT.get(finding.evidence.verdict, Kind.OTHER)
    )


def rank(row: dict[str, Any]) -> tuple[object, ...]:
    """Takes a row of the listing."""
    return (
        row["state"] in SETTLED,
        row["reproduced"] == 0,
        not row["regression"],
        not row["in_focus"],
        row["state"] == KNOWN,
        list(Kind).index(row["kind"]),
        list(Reach).index(row["reach"]),
        row["reproduced"] != row["tries"],
        not row["reduced"],
        row["found_at"],
    )
