"""Global memory. It notes what is read and written, and never fails: a stray access is recorded."""

from collections.abc import Callable, Hashable, Iterator

import numpy as np

from ttfuzz.ir.interpreter.races import Touches
from ttfuzz.ir.interpreter.values import UnjudgedError, assign, reinterpreted, unknown
from ttfuzz.launch.arguments import Memory
from ttfuzz.numerics.allowed import Allowed, Array
from ttfuzz.numerics.dtypes import DTYPES, DType

_BUFFER_BITS = 40  # an address is a buffer's number, and below it a byte's with the buffer in the middle
_MIDDLE = 1 << _BUFFER_BITS - 1
_SCRATCH = 1 << 60


class Buffer:
    def __init__(self, name: str, memory: Memory, number: int) -> None:
        self.name, dtype = name, DTYPES[memory.dtype]
        self.address = (number << _BUFFER_BITS) + _MIDDLE
        self.width = dtype.storage.itemsize
        self.size = memory.array.size
        self.content = Allowed.exactly(dtype, dtype.decode(memory.array)).writable()
        self.was_read = np.zeros(self.content.shape, np.bool_)
        self.written_in = np.zeros(self.content.shape, np.int32)  # the epoch, or 0


class GlobalMemory:
    """Time passes in epochs, which barriers and the ends of programs divide. Within one, threads are in no order."""

    is_sequential = False  # whether the order in which atomics are interpreted counts as theirs

    def __init__(self, memories: dict[str, Memory], *, finds_races: bool = False) -> None:
        self.buffers = {name: Buffer(name, each, number) for number, (name, each) in enumerate(memories.items())}
        self.strays: list[str] = []
        self.may_stray = False  # under a mask that is not exact, or in a gather
        self.races: list[str] = []
        self._touches = {name: Touches(len(each.was_read)) for name, each in self.buffers.items() if finds_races}
        self._by_number = list(self.buffers.values())
        self._epoch = self._first_epoch_of_program = 0
        self._scratch: dict[Hashable, int] = {}  # the addresses
        self._scratch_end = _SCRATCH

    def start_program(self) -> None:
        self._epoch = self._first_epoch_of_program = self._epoch + 1

    def barrier(self) -> None:
        self._epoch += 1

    def scratch_of(self, owner: Hashable, size: int) -> int:
        """Each run of an op gets the same bytes. Only descriptors live there, and they are kept by their address."""
        if owner not in self._scratch:
            self._scratch[owner] = self._scratch_end
            self._scratch_end += size
        return self._scratch[owner]

    def read(self, pointers: Allowed, mask: Allowed, dtype: DType) -> Allowed:
        """Inactive lanes, and those that race with a write, come back unjudged."""
        result = unknown(dtype, (pointers.low.size,)).writable()
        for buffer, lanes, places in self._split(pointers, mask, dtype, "reads"):
            buffer.was_read[places] = True
            if touches := self._touches.get(buffer.name):
                self._note_race(buffer, touches.read(lanes, places, self._epoch, self._first_epoch_of_program))
            found = buffer.content.rearrange(lambda part, places=places: part[places])  # type: ignore[misc]
            epochs = buffer.written_in[places]
            is_settled = (epochs == 0) | ((self._first_epoch_of_program <= epochs) & (epochs < self._epoch))
            assign(result, lanes, reinterpreted(found, dtype).judged_only(is_settled))
        return result.rearrange(lambda part: part.reshape(pointers.shape))

    def write(self, pointers: Allowed, mask: Allowed, value: Allowed) -> None:
        flat = value.without_terms().judged_only(mask.known).rearrange(np.ravel)
        for buffer, lanes, places in self._split(pointers, mask, value.dtype, "writes"):
            content, epochs = buffer.content, buffer.written_in[places]
            new = reinterpreted(flat.rearrange(lambda part, lanes=lanes: part[lanes]), content.dtype)  # type: ignore[misc]
            is_same = content.known[places] & (content.low[places] == new.low)
            assign(content, places, new)
            lost = (content.low[places] < new.low) | (content.low[places] > new.low) | ~new.known
            raced = (epochs > 0) & (epochs < self._first_epoch_of_program) & ~is_same
            if touches := self._touches.get(buffer.name):
                race = touches.write(lanes, places, self._epoch, self._first_epoch_of_program, is_same)
                self._note_race(buffer, race)
                self._note_race(buffer, places[lost & new.known])
            content.known[places[lost | raced]] = False
            buffer.written_in[places] = self._epoch

    def update(self, pointers: Allowed, mask: Allowed, change: Callable[..., Allowed], *operands: Allowed) -> Allowed:
        """An atomic operation. Returns the old values, which are unjudged where it is contended."""
        dtype, certain = operands[0].dtype, np.broadcast_to(mask.known, pointers.shape).ravel()
        result = unknown(dtype, (pointers.low.size,)).writable()
        for buffer, lanes, places in self._split(pointers, mask, dtype, "updates"):
            if touches := self._touches.get(buffer.name):
                self._note_race(buffer, touches.write(lanes, places, self._epoch, self._first_epoch_of_program, None))
            while len(places):
                _, first, counts = np.unique(places, return_index=True, return_counts=True)
                now, at = lanes[first], places[first]
                old = reinterpreted(buffer.content.rearrange(lambda part, at=at: part[at]), dtype)  # type: ignore[misc]
                values = (each.without_terms().rearrange(lambda part, now=now: part.ravel()[now]) for each in operands)  # type: ignore[misc]
                new = change(old, *values).judged_only(certain[now])
                assign(buffer.content, at, reinterpreted(new, buffer.content.dtype))
                is_settled = self.is_sequential | ((buffer.written_in[at] == 0) & (counts == 1))
                assign(result, now, old.judged_only(is_settled & certain[now]))
                buffer.written_in[at] = self._epoch
                lanes, places = np.delete(lanes, first), np.delete(places, first)
        return result.rearrange(lambda part: part.reshape(pointers.shape))

    def _note_race(self, buffer: Buffer, places: Array) -> None:
        self.races += [f"races on element {place} of {buffer.name}" for place in places[:1]]

    def _split(
        self, pointers: Allowed, mask: Allowed, dtype: DType, verb: str
    ) -> Iterator[tuple[Buffer, Array, Array]]:
        """The lanes that may be active and lie in each buffer, and their elements."""
        mask = mask.broadcast_to(pointers.shape)
        may_be_active, is_known = (mask.low | ~mask.known).ravel(), pointers.known.ravel()
        if verb != "reads" and (may_be_active & ~is_known).any():
            raise UnjudgedError("a write to an address that is not exact")
        lanes = np.flatnonzero(may_be_active & is_known)
        addresses, is_certain = pointers.low.ravel()[lanes], mask.known.ravel()[lanes]
        numbers = addresses >> _BUFFER_BITS
        for number in np.unique(numbers) if (numbers != numbers[:1]).any() else numbers[:1]:
            here = numbers == number
            if not 0 <= number < len(self._by_number):
                self.strays += [f"{verb} outside all buffers"] if is_certain[here].any() else []
                self.may_stray = True
                continue
            buffer = self._by_number[number]
            if buffer.width != dtype.storage.itemsize:
                raise UnjudgedError("memory that is accessed in two widths")
            places, misalignment = np.divmod(addresses - buffer.address, buffer.width)
            inside = here & (places >= 0) & (places < buffer.size) & (misalignment == 0)
            self.may_stray |= bool((here & ~inside).any())
            if (stray := here & ~inside & is_certain).any():
                self.strays.append(f"{verb} element {places[stray][0]} of the {buffer.size} in {buffer.name}")
            yield buffer, lanes[inside], places[inside]
