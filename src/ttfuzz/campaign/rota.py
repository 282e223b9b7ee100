"""Shares a run's time between harnesses."""

from collections.abc import Sequence

#: Most goes to kernels, whose bugs are the ones that users meet.
_WEIGHTS = {"kernel": 70, "passes": 15, "llvm": 8, "parser": 7, "tool": 70}


class Rota:
    def __init__(self, harnesses: Sequence[str], job_seconds: float) -> None:
        total = sum(_WEIGHTS[name] for name in harnesses)
        self._shares = {name: job_seconds * weight / total for name, weight in _WEIGHTS.items() if name in harnesses}
        self._taken = dict.fromkeys(self._shares, 0.0)

    def take(self, most_seconds: float) -> tuple[str, float]:
        """The harness furthest behind, kernels first so that they feed the others, and its shift's length."""
        name = min(self._shares, key=lambda name: self._taken[name] / self._shares[name])
        due = self._shares[name] - self._taken[name]
        seconds = min(most_seconds, due if due > 1 and len(self._shares) > 1 else most_seconds)
        self._taken[name] += seconds
        return name, seconds

    def give_back(self, name: str, seconds: float) -> None:
        """The rest of a shift that was killed."""
        self._taken[name] -= max(seconds, 0)
