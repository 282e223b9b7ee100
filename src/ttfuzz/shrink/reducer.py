"""A reducer that knows only a predicate and a sort key.

A pass is a function that lists candidates for a value. Each is made only when its turn comes, since most
never get one: after each success the pass is asked again, and the search goes on from the same position.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, TypeVar

from ttfuzz.catalogue import chunks

Item = TypeVar("Item")
Candidate = Callable[[], Item | None]
ShrinkPass = Callable[[Item], Iterable[Candidate[Item]]]


def reduce(
    start: Item,
    passes: Sequence[ShrinkPass[Item]],
    is_interesting: Callable[[Item], bool],
    sort_key: Callable[[Item], Any],
    should_stop: Callable[[], bool] = lambda: False,
) -> Item:
    """`start` must be interesting. Values with equal keys count as the same, so keys must also be hashable."""
    best, best_key, tried = start, sort_key(start), set[Hashable]()

    def improves(candidate: Item) -> bool:
        key = sort_key(candidate)
        is_untried = key < best_key and key not in tried
        tried.add(key)
        return is_untried and is_interesting(candidate)

    idle_passes, turn = 0, 0
    while idle_passes < len(passes):
        shrink_pass, position = passes[turn % len(passes)], 0
        idle_passes, turn = idle_passes + 1, turn + 1
        edits = iter(shrink_pass(best))
        while edit := next(edits, None):
            if should_stop():
                return best
            if (candidate := edit()) is not None and improves(candidate):
                best, best_key, idle_passes = candidate, sort_key(candidate), 0
                edits = islice(shrink_pass(best), position, None)
            else:
                position += 1
    return best


def without_chunks(items: tuple[Item, ...]) -> Iterator[Candidate[tuple[Item, ...]]]:
    for chunk in chunks(len(items)):
        yield lambda chunk=chunk: items[: chunk.start] + items[chunk.stop :]  # type: ignore[misc]


def shortest_sublist(
    items: Sequence[Item], is_interesting: Callable[[list[Item]], bool], should_stop: Callable[[], bool] = lambda: False
) -> list[Item]:
    def pick(indices: tuple[int, ...]) -> list[Item]:
        return [items[at] for at in indices]

    everything = tuple(range(len(items)))
    return pick(
        reduce(
            everything, [without_chunks], lambda kept: is_interesting(pick(kept)), lambda k: (len(k), k), should_stop
        )
    )
