"""Named edits, each of which lists its sites. A search samples them, and a reducer walks them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from ttfuzz.choices import Choices

Edited = TypeVar("Edited")
Result = TypeVar("Result")
Sites = Callable[[Edited], Iterable[Any]]


@dataclass(frozen=True)
class Edit(Generic[Edited, Result]):
    name: str
    sites: Sites[Edited]  # in the order in which a reducer should try them
    at: Callable[[Edited, Any], Result]
    weight: Callable[[Any], int] = lambda site: 1

    def walk(self, edited: Edited) -> Iterator[Callable[[], Result]]:
        """Each result is made only when it is called for."""
        return (partial(self.at, edited, site) for site in self.sites(edited))

    def draw(self, edited: Edited, choices: Choices) -> Any:
        """Returns a site, or None if it has none."""
        sites = list(self.sites(edited))
        return choices.weighted(sites, list(map(self.weight, sites))) if sites else None

    def sample(self, edited: Edited, choices: Choices) -> Result | None:
        """Returns None if it has no site."""
        sites = list(self.sites(edited))
        return self.at(edited, choices.weighted(sites, list(map(self.weight, sites)))) if sites else None


class Catalogue(dict[str, Edit[Edited, Result]]):
    def add(
        self, sites: Sites[Edited], weight: Callable[[Any], int] = lambda site: 1
    ) -> Callable[[Callable[[Edited, Any], Result]], Edit[Edited, Result]]:
        """Makes an edit of a function, under the function's name."""

        def added(at: Callable[[Edited, Any], Result]) -> Edit[Edited, Result]:
            assert at.__name__ not in self, "two edits share a name"
            self[at.__name__] = Edit(at.__name__, sites, at, weight)
            return self[at.__name__]

        return added


def whole(edited: object) -> list[None]:
    """Lists the one site of an edit that takes all at once."""
    return [None]


def chunks(count: int) -> Iterator[range]:
    """Yields halves, then quarters, down to single items. Later ones come first, as nothing earlier needs them."""
    size = max(count // 2, 1)
    while count:
        yield from (range(max(stop - size, 0), stop) for stop in range(count, 0, -size))
        if size == 1:
            return
        size //= 2
