"""Shares a run's time between harnesses."""

from collections.abc import Sequence

from ttfuzz.inputs.kinds.registry import kind_named


class TimeShares:
    def __init__(self, harnesses: Sequence[str], job_seconds: float) -> None:
        weights = {name: kind_named(name).time_share for name in harnesses}
        in_order = sorted(weights, key=lambda name: -weights[name])
        self._shares = {name: job_seconds * weights[name] / sum(weights.values()) for name in in_order}
        self._taken = dict.fromkeys(self._shares, 0.0)

    def take(self, most_seconds: float) -> tuple[str, float]:
        """Returns the harness furthest behind, and its shift's length. Kernels go first, to feed the others."""
        name = min(self._shares, key=lambda name: self._taken[name] / self._shares[name])
        due = self._shares[name] - self._taken[name]
        seconds = min(most_seconds, due if due > 1 and len(self._shares) > 1 else most_seconds)
        self._taken[name] += seconds
        return name, seconds

    def give_back(self, name: str, seconds: float) -> None:
        """Takes back the rest of a shift that was killed."""
        self._taken[name] -= max(seconds, 0)
