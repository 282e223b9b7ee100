"""Groups findings that probably share a cause."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ttfuzz.store.records import Explanation, Finding, Verdict

_LEAST_LIKENESS = 0.5


class _Clues(NamedTuple):
    kind: tuple[bool, str]  # findings of two kinds are compared only within one pass
    place: str
    suspects: frozenset[str]
    traits: frozenset[str]
    rare_functions: frozenset[str]
    cures: frozenset[str]


def _clues(finding: Finding, explanation: Explanation) -> _Clues:
    outcome = finding.evidence
    is_crash = outcome.verdict in (Verdict.COMPILE_CRASH, Verdict.COMPILE_TIMEOUT)
    words = (word.strip("`,") for each in explanation.conditions for word in each.partition(" (not")[0].split())
    return _Clues(
        (is_crash, "" if is_crash or outcome.stage != "ttgir" else outcome.pass_name or ""),
        outcome.pass_name or outcome.stage,
        frozenset(each.partition(" at ")[0] for each in explanation.suspects if "runOnOperation" not in each),
        frozenset(explanation.traits),
        frozenset(explanation.rare_functions),
        frozenset(words) - {"with", "and", "for", "or", "of"},
    )


def _likeness(one: _Clues, other: _Clues) -> float:
    """Averages how much each kind of clue overlaps. A kind that either lacks says nothing."""
    pairs = [(ours, theirs) for ours, theirs in zip(one[2:], other[2:], strict=True) if ours and theirs]
    overlaps = [len(ours & theirs) / len(ours | theirs) for ours, theirs in pairs]
    return (sum(overlaps) + (one.place == other.place)) / (len(overlaps) + 1) if len(overlaps) > 1 else 0


def groups_of(ranked: Sequence[Finding], explanations: Mapping[str, Explanation]) -> dict[str, str]:
    """Gives each finding the id of its group's first. It is compared with that one alone, so groups do not drift."""
    group_of, firsts, by_clue = dict[str, str](), dict[str, _Clues](), defaultdict[object, list[str]](list)
    for finding in ranked:
        group_of[finding.id] = finding.id
        if not (explanation := explanations.get(finding.id)):
            continue
        clues = _clues(finding, explanation)
        keys: list[object] = [(clues.kind, each) for each in (*clues.suspects, clues.traits)]
        if finding.evidence.stage in ("ttir", "ttgir"):  # one wrong rewrite may give IR that verifies, or not
            keys += [(clues.place, each) for each in clues.suspects]
        candidates = dict.fromkeys(first for key in keys for first in by_clue[key])
        likenesses = {first: _likeness(clues, firsts[first]) for first in candidates}
        if likenesses and likenesses[best := max(likenesses, key=likenesses.__getitem__)] >= _LEAST_LIKENESS:
            group_of[finding.id] = best
            continue
        firsts[finding.id] = clues
        for key in keys:
            by_clue[key].append(finding.id)
    return group_of
