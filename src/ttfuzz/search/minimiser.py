"""The one way to choose, from their coverage, the entries that a corpus needs."""

from collections.abc import Callable, Iterable

import numpy as np

from ttfuzz.coverage.feedback import Hits


def covering(names: Iterable[str], hits_of: Callable[[str], Hits], size: int, enough: int | None = None) -> list[str]:
    """Prefers earlier entries. Those that it keeps reach all that any entry does, or `enough` probes."""
    counts, kept = np.zeros(size, np.int32), list[str]()
    for name in names:
        if enough is not None and np.count_nonzero(counts) >= enough:
            break
        if not counts[hits := hits_of(name)].all():
            kept.append(name)
            counts[hits] += 1
    for name in kept[::-1]:
        if (counts[hits := hits_of(name)] > 1).all():
            counts[hits] -= 1
            kept.remove(name)
    return kept
