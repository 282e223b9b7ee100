"""What a run says of a change, as Markdown for a pull request and as JUnit."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from ttfuzz.campaign.focus.resolve import is_of_the_compiler
from ttfuzz.campaign.focus.unreached import Unreached
from ttfuzz.campaign.reporting.changes import candidates_summary, comparison_summary, largest_changes
from ttfuzz.campaign.reporting.effects import Effects
from ttfuzz.campaign.reporting.gate import Gate, regressions, undecided
from ttfuzz.campaign.reporting.listing import Row, firsts_of_groups
from ttfuzz.campaign.reporting.status import Status, focus_summary
from ttfuzz.store.records import Comparison
from ttfuzz.triage.reports import junit
from ttfuzz.triage.reports.markdown import plain, without_control_characters

_MOST_FINDINGS, _MOST_FUNCTIONS, _MOST_FILES, _MOST_CHARACTERS = 10, 8, 10, 400


@dataclass(frozen=True)
class Verdict:
    status: Status
    rows: list[Row]
    comparisons: list[Comparison]
    candidates: Counter[str]  # the failing and refused inputs that the baseline has run, by their result
    unreached: Unreached | None  # None if the diff has nothing to aim at
    gate: Gate
    effects: Effects

    def _finding_lines(self, title: str, rows: list[Row]) -> Iterator[str]:
        if rows:
            yield f"\n### {title}\n\n| Finding | Kind | Target | What fails |\n|---|---|---|---|"
        groups = firsts_of_groups(rows)
        for row, others in groups[:_MOST_FINDINGS]:
            what = " ".join(
                filter(None, (row["title"] + ".", row["takes"], f"{len(others)} more like it." * bool(others)))
            )
            target = plain(row["target"] or "any")
            yield f"| `{row['id']}` | {row['kind']} | {target} | {plain(what[:_MOST_CHARACTERS])} |"
        if groups[_MOST_FINDINGS:]:
            yield f"\n{len(groups) - _MOST_FINDINGS} more groups are in the campaign."

    def _coverage_lines(self) -> Iterator[str]:
        yield "\n### Coverage of the change\n"
        if not (missed := self.unreached):
            yield "The diff changes no function that this Triton has, so the run was not aimed.\n"
        else:
            count = sum(map(len, missed.changed_lines.values()))
            yield (
                f"Reached {missed.changed_count - count} of {missed.changed_count} changed lines that carry a "
                f"probe; {focus_summary(self.status)}.\n"
            )
        files = sorted(self.gate.files.items(), key=lambda item: not is_of_the_compiler(item[0]))
        yield from (f"- {plain(file)}: {plain(reason)}" for file, reason in files[:_MOST_FILES])
        if others := files[_MOST_FILES:]:
            yield f"- The page names {len(others):,} more such files."
        if missed and missed.functions:
            yield f"- Never entered: {plain(', '.join(missed.functions[:_MOST_FUNCTIONS])[:_MOST_CHARACTERS])}"

    def markdown(self) -> str:
        old = sum(row["regression"] is False for row in self.rows)
        likeness = f" Note that {plain(self.gate.likeness)}." if self.gate.likeness else ""
        lines = [
            f"## ttfuzz: {self.gate.headline(self.rows)}\n",
            f"{self.status.executions:,} inputs ran on Triton {plain(self.status.triton or 'unknown')} in "
            f"{self.status.cpu_seconds / 60:.1f} CPU-minutes. {old} other findings fail or are refused "
            f"under the baseline, Triton {plain(self.gate.baseline)}, too.{likeness}",
            *self._finding_lines("Regressions", regressions(self.rows)),
            *self._finding_lines("Failures of which the baseline says nothing", undecided(self.rows)),
            *self.effects.markdown_lines(),
            *self._coverage_lines(),
            f"\n### Against the baseline\n\n{candidates_summary(self.candidates)}",
            f"{comparison_summary(self.comparisons)}\n",
            *(
                f"- {plain(each.text)} for {plain(each.target or 'any')}: {plain(each.entry)}"
                for each in largest_changes(self.comparisons)
            ),
        ]
        return without_control_characters("\n".join(lines)).rstrip() + "\n"

    def junit_xml(self) -> bytes:
        gap, found = self.gate.gap, regressions(self.rows)
        results = [junit.Result("the changed code is run", "skipped" if gap else None, gap or "")]
        results += [junit.Result(file, "skipped", reason) for file, reason in self.gate.files.items()]
        results += [junit.Result(row["id"], "failure", row["title"], row["report"] or row["input"]) for row in found]
        results += [
            junit.Result(row["id"], "skipped", f"the baseline says nothing: {row['title']}")
            for row in undecided(self.rows)
        ]
        if not found:
            results.append(junit.Result("no regression", "skipped" if gap else None, gap or ""))
        return junit.junit_xml("pull-request", results)
