"""Groups findings that probably share a cause."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ttfuzz.store.causes import KnownCause, are_alike
from ttfuzz.store.records import Cause, Explanation, Finding, Outcome, Shape, Verdict
from ttfuzz.triage.identity.signature import normalise, telling_frames

_LEAST_LIKENESS = 0.5
_TELLING_WORDS = 5  # at the start of a diagnostic
#: LLVM's own checks catch some uses of a null or dangling pointer, and the others end in a signal.
_OF_A_BAD_POINTER = re.compile(r"isPresent|null pointer|Malformed \w+ storage")
_OF_AN_OP, _IN_AN_OP = re.compile(r"'\w+\.[\w.]+' op "), re.compile(r" in an? \w+$")
_WORD = re.compile(r"\b(?![A-Z]+\b)[A-Za-z][\w-]*(?:\.\w+)*")  # but for one in capitals, such as LHS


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


def _crash_keys(outcome: Outcome) -> Iterator[object]:
    """Two crashes that share one of these are taken for one bug, even before they are reduced."""
    frames, message = tuple(telling_frames(outcome.frames)[:2]), normalise(outcome)
    if frames[1:] and (outcome.cause == Cause.SIGNAL or _OF_A_BAD_POINTER.search(message)):
        yield outcome.pass_name, frames
    elif frames and outcome.cause == Cause.ASSERTION:
        yield frames[0], message  # with any caller, as where two back ends share a lowering
    if outcome.cause in (Cause.DIAGNOSTIC, Cause.FATAL_ERROR) and not outcome.failure:
        if _OF_AN_OP.match(message):
            yield message  # in any pass, since the verifier may see it only later
        if outcome.pass_name and len(words := _WORD.findall(_OF_AN_OP.sub("", message))) >= _TELLING_WORDS:
            yield outcome.pass_name, *words[:_TELLING_WORDS]


def _cause_key(cause: KnownCause) -> tuple[str, str]:
    """A fault in the lowering has one cause whichever op makes the access, if the layouts are alike."""
    verdict, place, kind = [*cause.signature.split(" | ", 2), "", ""][:3]
    return place, _IN_AN_OP.sub("", kind) if verdict == Verdict.RUNTIME_CRASH else kind


class _Groups:
    """A finding is compared with the first of each group alone, so that groups do not drift."""

    def __init__(self) -> None:
        self._by_key = defaultdict[object, list[str]](list)
        self._clues: dict[str, _Clues] = {}
        self._shapes: dict[str, Shape] = {}

    def _firsts(self, keys: Iterable[object]) -> list[str]:
        return list(dict.fromkeys(first for key in keys for first in self._by_key[key]))

    def _start(self, finding: Finding, keys: Iterable[object]) -> str:
        for key in keys:
            self._by_key[key].append(finding.id)
        return finding.id

    def by_cause(self, finding: Finding, cause: KnownCause, shape: Shape) -> str:
        """One kernel may also give a wrong value on one target, and a stray access on the next."""
        place, kind = _cause_key(cause)
        keys = [(place, kind), *([(place, shape.details)] if shape.details else [])]
        self._shapes[finding.id] = shape
        alike = (first for first in self._firsts(keys) if are_alike(shape, self._shapes[first]))
        return next(alike, None) or self._start(finding, keys)

    def by_clues(self, finding: Finding, explanation: Explanation | None) -> str:
        keys = [("crash", each) for each in _crash_keys(finding.evidence)]
        if firsts := self._firsts(keys):
            return firsts[0]
        if not explanation:
            return self._start(finding, keys)
        self._clues[finding.id] = clues = _clues(finding, explanation)
        near: list[object] = [(clues.kind, each) for each in (*clues.suspects, clues.traits)]
        if finding.evidence.stage in ("ttir", "ttgir"):  # one wrong rewrite may give IR that verifies, or not
            near += [("suspect", clues.place, each) for each in clues.suspects]
        likenesses = {
            first: _likeness(clues, self._clues[first]) for first in self._firsts(near) if first in self._clues
        }
        if likenesses and likenesses[best := max(likenesses, key=likenesses.__getitem__)] >= _LEAST_LIKENESS:
            return best
        return self._start(finding, [*keys, *near])


def groups_of(
    ranked: Sequence[Finding], explanations: Mapping[str, Explanation], causes: Mapping[str, KnownCause]
) -> dict[str, str]:
    """Gives each finding the id of its group's first."""
    groups, group_of = _Groups(), dict[str, str]()
    for finding in ranked:
        cause = causes.get(finding.id)
        if cause and cause.shape:
            group_of[finding.id] = groups.by_cause(finding, cause, cause.shape)
        else:
            group_of[finding.id] = groups.by_clues(finding, explanations.get(finding.id))
    return group_of
