"""Finds accesses to global memory whose order Triton does not define."""

import numpy as np

from ttfuzz.numerics.allowed import Array

_SEVERAL = -1  # stands for the lane, where more than one has touched a place


class Touches:
    """Who has last read and written each element of a buffer.

    Two accesses of one program are taken to be in order if the same lane makes both, or a barrier parts them.
    """

    def __init__(self, size: int) -> None:
        self._first_read, self._last_read, self._read_lane = (np.zeros(size, np.int32) for _ in range(3))
        self._written, self._write_lane = (np.zeros(size, np.int32) for _ in range(2))
        self.is_atomic = np.zeros(size, np.bool_)

    def others_wrote(self, lanes: Array, places: Array, epoch: int, program_start: int) -> Array:
        written = self._written[places]
        in_this_epoch = (written == epoch) & (self._write_lane[places] != lanes)
        return np.asarray(((written > 0) & (written < program_start)) | in_this_epoch)

    def read(self, lanes: Array, places: Array, epoch: int, program_start: int) -> Array:
        """Returns the places at which it races."""
        is_shared = (self._last_read[places] == epoch) & (self._read_lane[places] != lanes)
        self._read_lane[places] = lanes
        self._read_lane[places[is_shared | (self._read_lane[places] != lanes)]] = _SEVERAL
        self._first_read[places[self._first_read[places] == 0]] = self._last_read[places] = epoch
        return np.asarray(places[self.others_wrote(lanes, places, epoch, program_start)])

    def write(self, lanes: Array, places: Array, epoch: int, program_start: int, is_harmless: Array | None) -> Array:
        """A store is harmless where the value was there already. For an atomic update that is None."""
        first_read = self._first_read[places]
        others_read = ((first_read > 0) & (first_read < program_start)) | (
            (self._last_read[places] == epoch) & (self._read_lane[places] != lanes)
        )
        is_excused = self.is_atomic[places] if is_harmless is None else is_harmless
        races = others_read | (self.others_wrote(lanes, places, epoch, program_start) & ~is_excused)
        self._written[places], self._write_lane[places], self.is_atomic[places] = epoch, lanes, is_harmless is None
        return np.asarray(places[races])
