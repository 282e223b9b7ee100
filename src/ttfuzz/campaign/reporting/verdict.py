"""What a run says of a change, as Markdown for a pull request and as JUnit."""

from collections.abc import Iterator
from dataclasses import dataclass

from ttfuzz.campaign.focus.unreached import Unreached, spans
from ttfuzz.campaign.reporting.changes import comparison_summary, largest_changes
from ttfuzz.campaign.reporting.listing import Row, firsts_of_groups, is_news
from ttfuzz.campaign.reporting.rank import SETTLED
from ttfuzz.campaign.reporting.status import Status, focus_summary
from ttfuzz.store.records import Comparison
from ttfuzz.triage import junit
from ttfuzz.triage.markdown import plain, without_control_characters

_MOST_FINDINGS, _MOST_FILES, _MOST_FUNCTIONS = 10, 5, 8


@dataclass(frozen=True)
class Verdict:
    status: Status
    rows: list[Row]
    comparisons: list[Comparison]
    unreached: Unreached | None  # None if the diff has nothing to aim at

    @property
    def regressions(self) -> list[Row]:
        return [row for row in self.rows if is_news(row, {}, has_baseline=True)]

    @property
    def undecided(self) -> list[Row]:
        return [
            row
            for row in self.rows
            if row["regression"] is None and row["reproduced"] != 0 and row["state"] not in SETTLED
        ]

    @property
    def gap(self) -> str | None:
        """Says why finding nothing shows nothing."""
        if not self.status.executions:
            return "no input was run"
        return "no input reached the changed code" if self.unreached and not self.status.focus_ratio else None

    def _finding_lines(self, title: str, rows: list[Row]) -> Iterator[str]:
        if rows:
            yield f"\n### {title}\n\n| Finding | Kind | Target | What fails |\n|---|---|---|---|"
        groups = firsts_of_groups(rows)
        for row, others in groups[:_MOST_FINDINGS]:
            what = plain(
                " ".join(
                    filter(None, (row["title"] + ".", row["takes"], f"{len(others)} more like it." * bool(others)))
                )
            )
            yield f"| `{row['id']}` | {row['kind']} | {plain(row['target'] or 'any')} | {what} |"
        if groups[_MOST_FINDINGS:]:
            yield f"\n{len(groups) - _MOST_FINDINGS} more groups are in the campaign."

    def _coverage_lines(self) -> Iterator[str]:
        yield "\n### Coverage of the change\n"
        if not (missed := self.unreached):
            yield "The diff changes no C++ function that this Triton has, so the run was not aimed."
            return
        count = sum(map(len, missed.changed_lines.values()))
        yield (
            f"Reached {missed.changed_count - count} of {missed.changed_count} changed lines that carry a "
            f"probe; {focus_summary(self.status)}.\n"
        )
        for file, lines in list(missed.changed_lines.items())[:_MOST_FILES]:
            yield f"- Never reached in {plain(file)}: {spans(lines)[:200]}"
        if missed.functions:
            yield f"- Never entered: {plain(', '.join(missed.functions[:_MOST_FUNCTIONS]))}"

    def markdown(self) -> str:
        count, old = len(self.regressions), sum(row["regression"] is False for row in self.rows)
        headline = (
            f"{count} regression{'s' * (count != 1)}"
            if count
            else f"nothing shown, since {self.gap}"
            if self.gap
            else "no regression found"
        )
        lines = [
            f"## ttfuzz: {headline}\n",
            f"{self.status.executions:,} inputs ran on Triton {plain(self.status.triton or 'unknown')} in "
            f"{self.status.cpu_seconds / 60:.1f} CPU-minutes. {old} other findings fail or are refused "
            "under the baseline too.",
            *self._finding_lines("Regressions", self.regressions),
            *self._finding_lines("Failures of which the baseline says nothing", self.undecided),
            *self._coverage_lines(),
            f"\n### Against the baseline\n\n{comparison_summary(self.comparisons)}\n",
            *(
                f"- {plain(each.text)} for {plain(each.target or 'any')}: {plain(each.entry)}"
                for each in largest_changes(self.comparisons)
            ),
        ]
        return without_control_characters("\n".join(lines)).rstrip() + "\n"

    def junit_xml(self) -> bytes:
        results = [
            junit.Result(
                "the changed code is run",
                "skipped" if self.gap or not self.unreached else None,
                self.gap or "it has nothing to aim at",
            )
        ]
        results += [
            junit.Result(row["id"], "failure", row["title"], row["report"] or row["input"]) for row in self.regressions
        ]
        results += [
            junit.Result(row["id"], "skipped", f"the baseline says nothing: {row['title']}") for row in self.undecided
        ]
        if not self.regressions:
            results.append(junit.Result("no regression", "skipped" if self.gap else None, self.gap or ""))
        return junit.junit_xml("pull-request", results)
