"""Finds accesses to global memory whose order Triton does not define."""

import numpy as np

from ttfuzz.ir.interpreter.memory.order import Epochs
from ttfuzz.numerics.allowed import Array

_SEVERAL = -1  # stands for the lane, where more than one has touched a place


class Touches:
    """Who has last read and written each element of a buffer.

    Two accesses of one program are taken to be in order if the same lane makes both, or a barrier parts them.
    """

    def __init__(self, size: int, epochs: Epochs) -> None:
        self._epochs = epochs
        self._first_read, self._last_read, self._read_lane = (np.zeros(size, np.int32) for _ in range(3))
        self._written, self._write_lane = (np.zeros(size, np.int32) for _ in range(2))
        self.is_atomic = np.zeros(size, np.bool_)

    def others_wrote(self, lanes: Array, places: Array) -> Array:
        written = self._written[places]
        in_this_epoch = (written == self._epochs.now) & (self._write_lane[places] != lanes)
        return np.asarray(self._epochs.are_foreign(written) | in_this_epoch)

    def read(self, lanes: Array, places: Array) -> Array:
        """Marks the lanes that race."""
        now = self._epochs.now
        is_shared = (self._last_read[places] == now) & (self._read_lane[places] != lanes)
        self._read_lane[places] = lanes
        self._read_lane[places[is_shared | (self._read_lane[places] != lanes)]] = _SEVERAL
        self._first_read[places[self._first_read[places] == 0]] = self._last_read[places] = now
        return self.others_wrote(lanes, places)

    def write(self, lanes: Array, places: Array, is_harmless: Array | None) -> Array:
        """Marks the lanes that race. A store is harmless where its value was there already; an atomic has None."""
        epochs, last_read = self._epochs, self._last_read[places]
        others_read = epochs.are_foreign(self._first_read[places]) | epochs.are_foreign(last_read)
        others_read |= (last_read == epochs.now) & (self._read_lane[places] != lanes)
        is_excused = self.is_atomic[places] if is_harmless is None else is_harmless
        races = others_read | (self.others_wrote(lanes, places) & ~is_excused)
        self._written[places], self._write_lane[places], self.is_atomic[places] = epochs.now, lanes, is_harmless is None
        return np.asarray(races)
