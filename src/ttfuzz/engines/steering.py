"""Steers the search away from bugs that are already known."""

from collections import Counter, defaultdict

from ttfuzz.program.choices import Choices

_LEAST_REPEATS = 5
#: Inputs that resemble a known bug's still run this often, since other bugs may lie beside it.
_LEAST_KEPT_PERCENT = 5
_ANY = ""  # the trait that every input has
_SEVERITY = 4  # a failure costs more than its own time: the next worker starts cold


class Steering:
    """Skips inputs with a trait whose time has gone into known bugs more than all inputs' time has."""

    def __init__(self) -> None:
        self._seconds: defaultdict[str, float] = defaultdict(float)
        self._wasted: defaultdict[str, float] = defaultdict(float)
        self._repeats: Counter[str] = Counter()

    def record(self, traits: frozenset[str], seconds: float, *, failed: bool) -> None:
        for trait in (*traits, _ANY):
            self._seconds[trait] += seconds
            if failed:
                self._wasted[trait] += seconds
                self._repeats[trait] += 1

    def avoids(self, traits: frozenset[str], choices: Choices) -> bool:
        suspects = [each for each in traits if self._repeats.get(each, 0) >= _LEAST_REPEATS]
        if not suspects or not (usual := self._useful_share(_ANY)):
            return False
        kept = min(min(map(self._useful_share, suspects)) / usual, 1) ** _SEVERITY
        return not choices.percent(max(round(100 * kept), _LEAST_KEPT_PERCENT))

    def _useful_share(self, trait: str) -> float:
        return 1 - self._wasted[trait] / self._seconds[trait]
