"""Rewrites the tables of bugs in the docs from tests/regressions: `.venv/bin/python scripts/make_bug_tables.py`.

A page names each table in a comment, `<!-- bugs: NAME -->`, and the table ends at the next blank line.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from bug_rows import AT_RUN_TIME, ROOT, Bug, bugs
from ttfuzz.triage.regress.regressions import REPORT_FILE

PAGES = ("README.md", "docs/bugs-found.md", "docs/crashes-found.md")
_LONGEST_MESSAGE = 70


def _table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = (" | ".join(str(cell).replace("|", r"\|") for cell in row) for row in (heads, ["---"] * len(heads), *rows))
    return "".join(f"| {line} |\n" for line in lines)


def _link(address: str) -> str:
    found = re.fullmatch(r"https://github.com/([^/]+/[^/]+)/(?:issues|pull)/(\d+)", address)
    label = f"{found[1].removeprefix('triton-lang/triton')}#{found[2]}" if found else "report"
    return f"[{label}]({address})"


def _cases(bug: Bug) -> str:
    links = ", ".join(f"[{name}](../tests/regressions/{name})" for name in (bug.name, *bug.other_cases))
    return links + " †" * (not bug.row.is_met)


def _seen(bug: Bug) -> str:
    message = bug.case.title.partition(": ")[2].replace("`", "'")
    short = message if len(message) <= _LONGEST_MESSAGE else message[:_LONGEST_MESSAGE].rpartition(" ")[0] + " …"
    return bug.row.seen or f"`{short}`"


def _evidence(bug: Bug) -> str:
    return "; ".join(filter(None, (bug.shown_by, bug.row.hardware)))


def _listing(listed: Sequence[Bug], *, has_evidence: bool) -> str:
    def cells(bug: Bug) -> list[str]:
        row = bug.row
        upstream = _link(row.upstream) if row.upstream else f"like {_link(row.like)}" if row.like else ""
        evidence = [_evidence(bug)] if has_evidence else []
        return [_cases(bug), row.takes, _seen(bug), *evidence, bug.target, bug.where, row.releases, upstream]

    def order(bug: Bug) -> tuple[bool, bool, str, str]:
        return bug.target.startswith("hip"), _is_blackwell_or_amd(bug), bug.where.lower(), bug.name

    heads = ["Case", "What it takes", "Seen", *["Evidence"] * has_evidence, "Target", "Pass", "Releases", "Upstream"]
    return _table(heads, map(cells, sorted(listed, key=order)))


def _is_blackwell_or_amd(bug: Bug) -> bool:
    return bug.target not in ("cuda:80", "cuda:90")


def _counts(everything: Sequence[Bug]) -> str:
    counts = Counter(each.row.table for each in everything)
    heads = ["Wrong results", "Races", "Faults at launch", "Compiler crashes", "Outside Triton's documented support"]
    figures = [*(counts[each] for each in AT_RUN_TIME), counts["crashes"] + counts["clusters"], counts["unsupported"]]
    return _table(heads, [figures])


def _shares(everything: Sequence[Bug]) -> str:
    listed = [each for each in everything if each.row.table in AT_RUN_TIME]
    tests = {
        "Wrong results, races and faults": lambda bug: True,
        "Show with no GPU": lambda bug: bool(bug.shown_by),
        "On Blackwell or AMD": _is_blackwell_or_amd,
        "Met by a campaign": lambda bug: bug.row.is_met,
        "Fail on a real GPU": lambda bug: bug.row.hardware.startswith("fails"),
    }
    return _table(list(tests), [[sum(map(test, listed)) for test in tests.values()]])


def _file_first(everything: Sequence[Bug]) -> str:
    def cells(bug: Bug) -> list[object]:
        title = (bug.home / REPORT_FILE).read_text().partition("\n")[0].removeprefix("# ")
        return [bug.row.file_first, f"[{title}](../tests/regressions/{bug.name}/{REPORT_FILE})", _evidence(bug)]

    chosen = sorted((each for each in everything if each.row.file_first), key=lambda bug: bug.row.file_first or 0)
    return _table(["", "Report", "Evidence"], map(cells, chosen))


def with_tables(page: str) -> str:
    everything = bugs()

    def table(found: re.Match[str]) -> str:
        if summary := {"counts": _counts, "shares": _shares, "file first": _file_first}.get(name := found[2]):
            return found[1] + summary(everything)
        listed = [each for each in everything if each.row.table == name]
        return found[1] + _listing(listed, has_evidence=any(each.shown_by for each in listed))

    return re.sub(r"(<!-- bugs: (.*) -->\n)(?:\|.*\n)*", table, page)


if __name__ == "__main__":
    for path in (ROOT / name for name in PAGES):
        path.write_text(with_tables(path.read_text()))
