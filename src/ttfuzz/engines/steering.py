"""Steers the search away from bugs that are already known."""

from dataclasses import dataclass

from ttfuzz.program.choices import Choices

_LEAST_HITS = 4
#: Inputs that resemble a known bug's still run this often, since other bugs may lie beside it.
_LEAST_KEPT_PERCENT = 10


@dataclass
class _Suspect:
    traits: frozenset[str]  # common to all inputs that hit the bug
    hits: int = 1
    runs: int = 1  # of inputs with all those traits


class Steering:
    """Skips inputs that share the traits of a bug's inputs, as often as such inputs go on to hit that bug."""

    def __init__(self) -> None:
        self._suspects: dict[str, _Suspect] = {}

    def record(self, traits: frozenset[str], finding_id: str | None) -> None:
        if finding_id in self._suspects:
            self._suspects[finding_id].traits &= traits
            self._suspects[finding_id].hits += 1
        for suspect in self._suspects.values():
            suspect.runs += suspect.traits <= traits
        if finding_id and finding_id not in self._suspects:
            self._suspects[finding_id] = _Suspect(traits)

    def avoids(self, traits: frozenset[str], choices: Choices) -> bool:
        return any(
            choices.percent(min(100 * suspect.hits // suspect.runs, 100 - _LEAST_KEPT_PERCENT))
            for suspect in self._suspects.values()
            if suspect.hits >= _LEAST_HITS and suspect.traits <= traits
        )
