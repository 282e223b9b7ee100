"""Makes the next input. A stage is one way to do that: generate, mutate, splice, or take one step from a parent."""

import zlib
from collections.abc import Callable, Mapping

from ttfuzz.choices import Choices
from ttfuzz.inputs.kinds.registry import AnyKind

NEIGHBOUR, SHRINK = "neighbour", "shrink"
_NEAR_TRIES = 6
_MOST_REMEMBERED, _MOST_NOTED = 100_000, 16


class _Noting(Choices):
    """Notes the named choices of another source, so that a mutator can be credited with what it finds."""

    def __init__(self, source: Choices) -> None:
        self._source = source
        self.names: list[str] = []

    def below(self, count: int) -> int:
        return self._source.below(count)

    def favoured(self, weights: Mapping[str, int]) -> str:
        self.names.append(name := super().favoured(weights))
        return name


class Stages:
    def __init__(self, kind: AnyKind, uses: Callable[[str], bool] = lambda policy: True) -> None:
        self.kind = kind
        self._weights = {name: weight for name, weight in kind.stages.items() if name != "splice" or uses(name)}
        self._tried = set[int]()
        self._made: dict[bytes, tuple[str, str]] = {}  # the last few inputs, each with its stage and first mutator

    def vary(self, parent: bytes, donor: bytes | None, choices: Choices) -> bytes:
        """Returns the next input for an engine that has chosen `parent` from its corpus."""
        kind, stage, noting = self.kind, choices.favoured(self._weights), _Noting(choices)
        if stage == "generate":
            made = kind.generate(choices)
        elif stage == "splice" and donor:
            made = kind.mutate(kind.decode(parent), choices, kind.decode(donor))
        else:
            made = kind.mutate(kind.decode(parent), noting if kind.names_mutators else choices)
        return self.note(kind.encode(made), stage, next(iter(noting.names), stage))

    def note(self, data: bytes, stage: str, mutator: str) -> bytes:
        if len(self._made) >= _MOST_NOTED:
            del self._made[next(iter(self._made))]
        self._made[data] = stage, mutator
        return data

    def near(self, parent: bytes, choices: Choices, *, shrinks: bool) -> bytes | None:
        """Returns an input one step from `parent` that it has not returned before, if it finds one."""
        kind, subject = self.kind, self.kind.decode(parent)
        if len(self._tried) > _MOST_REMEMBERED:
            self._tried.clear()
        for attempt in range(_NEAR_TRIES):
            noting, stage = _Noting(choices), SHRINK if shrinks and attempt < _NEAR_TRIES // 2 else NEIGHBOUR
            made = kind.smaller(subject, choices) if stage == SHRINK else kind.neighbour(subject, noting)
            if stage == SHRINK and kind.cost(made) >= kind.cost(subject):
                continue
            if (data := kind.encode(made)) != parent and zlib.crc32(data) not in self._tried:
                self._tried.add(zlib.crc32(data))
                return self.note(data, stage, next(iter(noting.names), stage))
        return None

    def stage_of(self, data: bytes) -> str | None:
        """It knows only the last few inputs that it made."""
        return self._made[data][0] if data in self._made else None

    def mutator_of(self, data: bytes) -> str | None:
        return self._made[data][1] if data in self._made else None
