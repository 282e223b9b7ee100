"""Steers the search away from bugs that are already known."""

from ttfuzz.choices import Choices
from ttfuzz.search.state import State

_LEAST_REPEATS = 5
#: Inputs that resemble a known bug's still run this often, since other bugs may lie beside it.
_LEAST_KEPT_PERCENT = 5
_ANY = ""  # the trait that every input has
_SEVERITY = 4  # a failure costs more than its own time: the next worker starts cold


class Steering(State):
    """Skips inputs with a trait whose time has gone into known bugs more than all inputs' time has."""

    triton: str = ""  # another release has other bugs
    seconds: dict[str, float] = {}
    wasted: dict[str, float] = {}
    repeats: dict[str, int] = {}

    def follow(self, triton: str) -> None:
        if triton != self.triton:
            self.triton, self.seconds, self.wasted, self.repeats = triton, {}, {}, {}

    def record(self, traits: frozenset[str], seconds: float, *, failed: bool) -> None:
        for trait in (*traits, _ANY):
            self.seconds[trait] = self.seconds.get(trait, 0) + seconds
            if failed:
                self.wasted[trait] = self.wasted.get(trait, 0) + seconds
                self.repeats[trait] = self.repeats.get(trait, 0) + 1

    def avoids(self, traits: frozenset[str], choices: Choices) -> bool:
        suspects = [each for each in traits if self.repeats.get(each, 0) >= _LEAST_REPEATS]
        if not suspects or not (usual := self._useful_share(_ANY)):
            return False
        kept = min(min(map(self._useful_share, suspects)) / usual, 1) ** _SEVERITY
        return not choices.percent(max(round(100 * kept), _LEAST_KEPT_PERCENT))

    def _useful_share(self, trait: str) -> float:
        return 1 - self.wasted[trait] / self.seconds[trait]
