"""Tries the neighbours of inputs that have shown a new bug.

Code that fails on one shape is seldom well tested, and often fails in another way, or silently, on the next.
"""

from dataclasses import dataclass

_SHARE = 0.25  # of the time, at most
_SECONDS_A_BUG = 5


@dataclass
class _Parent:
    data: bytes
    cost: float
    seconds: float = 0


class NearFailures:
    def __init__(self) -> None:
        self._parents: dict[str, _Parent] = {}  # by signature, the newest last
        self._seconds = self._own_seconds = 0.0

    def record_failure(self, signature: str, data: bytes, cost: float, *, is_new: bool) -> None:
        """A cheaper input with the same bug takes the parent's place."""
        if is_new:
            self._parents[signature] = _Parent(data, cost)
        elif (known := self._parents.get(signature)) and cost < known.cost:
            known.data, known.cost = data, cost

    def parent(self) -> tuple[str, bytes] | None:
        if not self._parents or self._own_seconds > _SHARE * self._seconds:
            return None
        return (signature := next(reversed(self._parents))), self._parents[signature].data

    def spend(self, seconds: float, on: str | None = None) -> None:
        self._seconds += seconds
        if on in self._parents:
            self._own_seconds += seconds
            self._parents[on].seconds += seconds
            if self._parents[on].seconds >= _SECONDS_A_BUG:
                self.give_up(on)

    def give_up(self, signature: str) -> None:
        del self._parents[signature]
