"""The largest differences between what two builds make of the same inputs."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ttfuzz.store.records import Comparison, Measures
from ttfuzz.store.uncompared import Result

#: Each measure's name for people, and the least difference that counts: in all, and as a share of the smaller figure.
_MEASURES = {
    "shared_bytes": ("shared memory", 1, 0),
    "instructions": ("instructions", 1, 0),
    "compile_seconds": ("compile time", 0.1, 0.5),
}
_MOST_LISTED = 3  # for each measure


class Change(NamedTuple):
    measure: str
    before: float
    after: float
    entry: str
    target: str | None

    @property
    def text(self) -> str:
        unit = {"shared memory": " bytes", "compile time": " s"}.get(self.measure, "")
        share = f" ({self.after / self.before - 1:+.0%})" if self.before else ""
        return f"{self.measure} {self.before:,} -> {self.after:,}{unit}{share}"


def changes_between(before: Measures, after: Measures, entry: str = "", target: str | None = None) -> list[Change]:
    pairs = ((getattr(before, field), getattr(after, field), *rule) for field, rule in _MEASURES.items())
    return [
        Change(name, old, new, entry, target)
        for old, new, name, least, share in pairs
        if abs(new - old) >= max(least, share * min(old, new))
    ]


def largest_changes(comparisons: Sequence[Comparison]) -> list[Change]:
    found = [
        change for each in comparisons for change in changes_between(each.baseline, each.ours, each.entry, each.target)
    ]

    def size(change: Change) -> tuple[float, float]:
        difference = abs(change.after - change.before)
        return difference / max(change.after, change.before), difference

    by_measure = ([each for each in found if each.measure == name] for name, _, _ in _MEASURES.values())
    return [change for listed in by_measure for change in sorted(listed, key=size, reverse=True)[:_MOST_LISTED]]


def candidates_summary(results: Counter[str]) -> str:
    return (
        f"Inputs that fail or are refused: {results.total():,}. Under the baseline too: {results[Result.OLD]:,}. "
        f"In a regression: {results[Result.NEW]:,}. Not to be told: {results[Result.UNTOLD]:,}."
    )


def comparison_summary(comparisons: Sequence[Comparison]) -> str:
    right = sum(each.both_right for each in comparisons)
    wrong = sum(each.baseline_outcome not in ("OK", "REJECTED") for each in comparisons)
    changed = sum(
        each.ours.instructions != each.baseline.instructions or each.ours.shared_bytes != each.baseline.shared_bytes
        for each in comparisons
    )
    return (
        f"{len(comparisons):,} kernels that both builds compile were compared: {right:,} give right "
        "results under both, "
        f"{wrong:,} fail under the baseline, and {changed:,} differ in instructions or shared memory."
    )
