"""Lays a launch's memories out in one block, each between guard zones."""

import numpy as np

from ttfuzz.numerics.allowed import Array
from ttfuzz.numerics.dtypes import DTYPES
from ttfuzz.program.launch import Launch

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

    def stray_write(self, after: Array, outputs: list[str]) -> str | None:
        """Where a byte has changed outside the outputs."""
        changed = after != self.image
        for name in outputs:
            changed[self.places[name]] = False
        if not changed.any():
            return None
        at = int(changed.argmax())
        name, place = min(self.places.items(), key=lambda item: max(item[1].start - at, at - item[1].stop))
        return f"byte {at - place.start} of {name}, which has {place.stop - place.start}, has changed"
