"""The parents that a user has named, with `--around` or `--kernels`."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache

from ttfuzz.choices import Choices
from ttfuzz.inputs.near.parents import Parent, parent_from
from ttfuzz.inputs.program import kernel_input
from ttfuzz.launch.provenance import Provenance, provenance_in
from ttfuzz.store.errors import InputError

_NAMELESS = Provenance("kernel", "a file", 0)


@cache
def editable_parent(text: str) -> Parent | None:
    with suppress(InputError):
        return parent if (parent := parent_from(kernel_input(text), _NAMELESS)).variables() else None
    return None


class Given:
    def __init__(self, texts: Iterable[str]) -> None:
        """A kernel with many launches is drawn no more often than another."""
        self._launches: dict[Provenance | None, list[str]] = {}
        for text in texts:
            self._launches.setdefault(provenance_in(text), []).append(text)

    def draw(self, choices: Choices) -> Parent | None:
        """Returns None if the edits can change none of them."""
        while self._launches:
            texts = self._launches[provenance := choices.pick(list(self._launches))]
            if parent := editable_parent(text := choices.pick(texts)):
                return parent
            texts.remove(text)
            if not texts:
                del self._launches[provenance]
        return None
