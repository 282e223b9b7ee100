"""Lays a launch's memories out in one block, each between guard zones."""

import numpy as np

from ttfuzz.launch.arguments import Launch
from ttfuzz.numerics.allowed import Array
from ttfuzz.numerics.dtypes import DTYPES

GUARD_BYTES, GUARD_FILL = 1024, 0xA5
_ALIGNMENT = 256


class Layout:
    def __init__(self, launch: Launch) -> None:
        self.places: dict[str, slice] = {}
        end = 0
        for name, memory in launch.memories.items():
            start = -(-(end + GUARD_BYTES) // _ALIGNMENT) * _ALIGNMENT
            start += 0 if memory.aligned else DTYPES[memory.dtype].storage.itemsize
            self.places[name] = slice(start, end := start + len(memory.data))
        self.image: Array = np.full(end + GUARD_BYTES, GUARD_FILL, np.uint8)
        for name, memory in launch.memories.items():
            self.image[self.places[name]] = np.frombuffer(memory.data, np.uint8)

    def changed_outside(self, after: Array, outputs: list[str]) -> int | None:
        changed = after != self.image
        for name in outputs:
            changed[self.places[name]] = False
        return int(changed.argmax()) if changed.any() else None

    def describe(self, at: int) -> str:
        if not self.places:
            return "the kernel has no buffer"
        name, place = min(self.places.items(), key=lambda item: max(item[1].start - at, at - item[1].stop))
        return f"byte {at - place.start} of {name}, which has {place.stop - place.start}"

    def stray_write(self, after: Array, outputs: list[str]) -> str | None:
        """Says where a byte has changed outside the outputs."""
        return None if (at := self.changed_outside(after, outputs)) is None else f"{self.describe(at)}, has changed"
