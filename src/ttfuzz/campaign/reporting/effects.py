"""What a change does to the IR, and which bugs it cures, as one run has seen it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from ttfuzz.store.differences import Cure, Difference, Differences, OtherResults, ReplayedCase, Standing
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import Neighbours, RivalStats, Verdict
from ttfuzz.triage.reports.markdown import fenced, plain

_MOST_CURES, _MOST_FINDINGS, _MOST_LINES, _MOST_COLUMNS = 10, 3, 16, 160


@dataclass(frozen=True)
class Effects:
    counts: RivalStats  # of all the run's shifts
    differences: list[Difference]  # the smallest first
    cures: list[Cure]
    cases: Counter[Standing]
    other_results: OtherResults | None = None

    def gap(self) -> str | None:
        """Says why finding no regression shows nothing."""
        if self.other_results and not any(cure.verdict == Verdict.WRONG_RESULT for cure in self.cures):
            return f"the front end changes the results of {self.other_results.input}, and no oracle says which is right"
        if self.counts.differed or self.differences or self.cures:
            return None
        return f"the change was not exercised: both builds made the same IR of all {self.counts.compared:,} inputs"

    def counts_text(self) -> str:
        counts = self.counts
        return (
            f"Inputs whose IR was compared between the builds: {counts.compared:,}. It differs for "
            f"{counts.differed:,}, and {counts.both_right:,} of those were judged to be right under both."
        )

    def cases_text(self) -> str:
        parts = ", ".join(f"{standing}: {self.cases[standing]:,}" for standing in Standing if self.cases[standing])
        standings = f" ({parts})" if parts else ""
        return f"Regression cases and findings that were replayed: {self.cases.total():,}{standings}."

    def neighbours_text(self, cure: Cure) -> str:
        own = self.counts.neighbours.get(cure.id, Neighbours())
        if not own.failing:
            return f"all {own.right:,} that were judged are right" if own.right else "none was judged"
        names = ", ".join(sorted(own.findings)[:_MOST_FINDINGS])
        return f"{own.failing:,} of {own.right + own.failing:,} still fail" + f", as {names}" * bool(names)

    def markdown_lines(self) -> Iterator[str]:
        yield f"\n### What it changes\n\n{self.counts_text()}"
        for smallest in self.differences[:1]:
            lines = [line[:_MOST_COLUMNS] for line in smallest.diff.splitlines()]
            shown = "\n".join(lines[:_MOST_LINES]).removesuffix("\n...") + "\n..." * (len(lines) > _MOST_LINES)
            where = f"{plain(smallest.input)}, for {plain(smallest.target or 'any')}"
            yield f"The smallest is {where}. It first differs in {plain(smallest.stage)}:\n\n{fenced(shown, 'diff')}"
        if other := self.other_results:
            yield (
                f"\nKernels to which the front end now gives other results: {self.counts.other_results:,}. "
                f"The smallest is {plain(other.input)}: {plain(other.detail[: 2 * _MOST_COLUMNS])}"
            )
        yield f"\n### What it cures\n\n{self.cases_text()}"
        if self.cures:
            yield "\n| Input | What fails under the baseline | Its near misses |\n|---|---|---|"
        for cure in self.cures[:_MOST_CURES]:
            title = plain(f"{cure.title}, for {cure.target or 'any'}"[: 2 * _MOST_COLUMNS])
            yield f"| {plain(cure.case or cure.input)} | {title} | {self.neighbours_text(cure)} |"
        if others := self.cures[_MOST_CURES:]:
            yield f"\n{len(others):,} more cures are in the campaign."


def effects_of(folder: CampaignFolder, builds: str, since: float) -> Effects:
    counts, store = RivalStats(), Differences(folder, builds)
    for own in (shift.rival for shift in folder.shifts() if shift.rival and shift.started >= since):
        counts.compared += own.compared
        counts.differed += own.differed
        counts.both_right += own.both_right
        counts.other_results += own.other_results
        for name, each in own.neighbours.items():
            total = counts.neighbours.setdefault(name, Neighbours())
            total.right, total.failing = total.right + each.right, total.failing + each.failing
            total.findings.update(filter(None, map(folder.known_id, each.findings)))
    differences = sorted(store.all(Difference), key=lambda each: (each.size, len(each.diff)))
    cures = sorted(store.all(Cure), key=lambda each: (not each.case, each.title))
    cases = Counter(each.standing for each in store.all(ReplayedCase))
    return Effects(counts, differences, cures, cases, next(iter(store.all(OtherResults)), None))
