"""Global memory for a concrete run, in which programs take turns and each read sees the last write."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

import numpy as np

from ttfuzz.ir.interpreter.memory.buffers import Buffer, GlobalMemory
from ttfuzz.ir.interpreter.memory.order import Ordering
from ttfuzz.ir.interpreter.memory.races import Touches
from ttfuzz.ir.interpreter.values import reinterpreted, unknown
from ttfuzz.launch.arguments import Memory
from ttfuzz.numerics.allowed import Allowed, Array
from ttfuzz.numerics.dtypes import DType


class Read(NamedTuple):
    buffer: str
    lanes: Array
    places: Array
    is_atomic: bool
    follows_unordered_write: Array | None = None  # for each lane


#: Marks the lanes of a read whose values are not to be trusted.
Distrust = Callable[["SequentialMemory", Read], Array]


class Writers:
    """Who has written each element of a buffer. Programs are numbered from 1 in the order of their turns."""

    def __init__(self, size: int) -> None:
        self.first_program, self.last_program, self.last_lane = (np.zeros(size, np.int32) for _ in range(3))
        self.first_storer = np.zeros(size, np.int32)  # the first program whose write was not atomic
        self.has_changed = np.zeros(size, np.bool_)


def _differ(one: Allowed, other: Allowed) -> Array:
    return np.asarray(one.known & other.known & (one.low != other.low) & ~(np.isnan(one.low) & np.isnan(other.low)))


class SequentialMemory(GlobalMemory):
    is_sequential = True

    def __init__(
        self, memories: dict[str, Memory], opaque: Mapping[str, int], distrust: Distrust | None = None, talkers: int = 0
    ) -> None:
        """An opaque buffer has only its number of elements: reads give nothing known, and writes are dropped."""
        contents = {name: Memory(each.dtype, b"") if name in opaque else each for name, each in memories.items()}
        super().__init__(contents, talkers=talkers)
        for name, size in opaque.items():
            self.buffers[name].size = size
        held = {name: each.size for name, each in self.buffers.items() if name not in opaque}
        self.writers = {name: Writers(size) for name, size in held.items()}
        self.clashes: list[str] = []  # unordered writes of different values to one element
        self.contended = set[str]()  # buffers in which one thread reads what another writes, in no order
        self.distrusted: list[tuple[str, int]] = []  # the first such element of each read
        self._order = {name: Touches(size, self.epochs) for name, size in held.items()}
        self._distrust = distrust

    @property
    def program(self) -> int:
        return self.epochs.program

    def was_written(self, name: str, places: Array) -> Array:
        return np.asarray(self.buffers[name].written_in[places] > 0)

    def races_with(self, earlier: "SequentialMemory", read: Read) -> Array:
        """Marks the lanes of a read that race with a write, as an earlier run of the same programs has seen them."""
        name, lanes, places, is_atomic, follows_unordered_write = read
        if is_atomic:
            return np.zeros(len(places), np.bool_)
        writers = earlier.writers[name]
        if self.epochs.programs_talk and follows_unordered_write is not None:
            return np.asarray(writers.has_changed[places] & follows_unordered_write)
        by_others = (writers.first_program[places] != self.program) | (writers.last_program[places] != self.program)
        is_unordered = earlier.buffers[name].written_in[places] == self.epochs.now
        by_other_lanes = is_unordered & (writers.last_lane[places] != lanes)
        return np.asarray(writers.has_changed[places] & (by_others | by_other_lanes))

    def read(self, pointers: Allowed, mask: Allowed, dtype: DType, ordering: Ordering | None = None) -> Allowed:
        result = unknown(dtype, (pointers.low.size,)).writable()
        is_atomic = self.epochs.programs_talk and ordering is not None and not ordering.is_volatile
        for buffer, lanes, places in self._split(pointers, mask, dtype, "reads"):
            buffer.was_read[places] = True
            races = None if is_atomic else self._order[buffer.name].read(lanes, places)
            if races is not None and races.any():
                self.contended.add(buffer.name)
            found = reinterpreted(_at(buffer.content, places), dtype)
            result.assign(
                lanes, found.judged_only(self._is_trusted(Read(buffer.name, lanes, places, is_atomic, races)))
            )
        return result.rearrange(lambda part: part.reshape(pointers.shape))

    def write(self, pointers: Allowed, mask: Allowed, value: Allowed, *, is_by_threads: bool = False) -> None:
        flat = value.without_terms().judged_only(mask.known).rearrange(np.ravel)
        for buffer, lanes, places in self._split(pointers, mask, value.dtype, "writes"):
            old, new = _at(buffer.content, places), reinterpreted(_at(flat, lanes), buffer.content.dtype)
            touches, changes = self._order[buffer.name], _differ(old, new)
            writers = self.writers[buffer.name]
            overwrites = changes & (touches.others_wrote(lanes, places) | self._is_other(writers.first_program[places]))
            writers.first_storer[places[writers.first_storer[places] == 0]] = self.program
            self._assign(buffer, places, new)
            self._note_clash(buffer, places[overwrites | _differ(_at(buffer.content, places), new)])
            harmless = np.ones(len(places), np.bool_)  # so that only races with reads are left
            if touches.write(lanes, places, harmless).any():
                self.contended.add(buffer.name)
            self._note_writers(buffer, lanes, places, changes)

    def update(self, pointers: Allowed, mask: Allowed, change: Callable[..., Allowed], *operands: Allowed) -> Allowed:
        for buffer, lanes, places in self._split(pointers, mask, operands[0].dtype, "updates"):
            touches = self._order[buffer.name]
            follows_a_store = touches.others_wrote(lanes, places) & ~touches.is_atomic[places]
            follows_a_store |= self._is_other(self.writers[buffer.name].first_storer[places])
            self._note_clash(buffer, places[follows_a_store])
            if touches.write(lanes, places, None).any():
                self.contended.add(buffer.name)
            buffer.was_read[places] = True
            buffer.content.known[places] &= self._is_trusted(Read(buffer.name, lanes, places, is_atomic=True))
            self._note_writers(buffer, lanes, places, np.ones(len(places), np.bool_))
        return super().update(pointers, mask, lambda *values: change(*values).middle(), *operands)

    def _is_other(self, programs: Array) -> Array:
        """Where programs talk, another one's write may well be in order."""
        return np.asarray((programs != 0) & (programs != self.program) & (not self.epochs.programs_talk))

    def _is_trusted(self, read: Read) -> Array:
        if not self._distrust:
            return np.ones(len(read.places), np.bool_)
        is_distrusted = self._distrust(self, read)
        self.distrusted += [(read.buffer, int(place)) for place in read.places[is_distrusted][:1]]
        return ~is_distrusted

    def _note_clash(self, buffer: Buffer, places: Array) -> None:
        self.clashes += [f"element {place} of {buffer.name}" for place in places[:1]]

    def _note_writers(self, buffer: Buffer, lanes: Array, places: Array, changes: Array) -> None:
        writers = self.writers[buffer.name]
        writers.first_program[places[writers.first_program[places] == 0]] = self.program
        writers.last_program[places], writers.last_lane[places] = self.program, lanes
        writers.has_changed[places[changes]] = True
        buffer.written_in[places] = self.epochs.now

    def _split(
        self, pointers: Allowed, mask: Allowed, dtype: DType, verb: str
    ) -> Iterator[tuple[Buffer, Array, Array]]:
        return (each for each in super()._split(pointers, mask, dtype, verb) if each[0].name in self.writers)


def _at(value: Allowed, places: Array) -> Allowed:
    return value.rearrange(lambda part: part[places])
