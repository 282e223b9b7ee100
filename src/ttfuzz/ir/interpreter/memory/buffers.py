"""Global memory. It notes what is read and written, and never fails: a stray access is recorded."""

from collections.abc import Callable, Hashable, Iterator

import numpy as np

from ttfuzz.ir.interpreter.memory.order import Epochs, Ordering
from ttfuzz.ir.interpreter.memory.races import Touches
from ttfuzz.ir.interpreter.values import UnjudgedError, reinterpreted, unknown
from ttfuzz.launch.arguments import Memory
from ttfuzz.numerics.allowed import Allowed, Array
from ttfuzz.numerics.dtypes import DTYPES, DType

_BUFFER_BITS = 40  # an address is a buffer's number, and below it a byte's with the buffer in the middle
_MIDDLE = 1 << _BUFFER_BITS - 1
_SCRATCH = 1 << 60
_LEAST_SPREAD = 128  # elements; several threads hold each element of a smaller tensor, and only one stores it


class Buffer:
    def __init__(self, name: str, memory: Memory, number: int) -> None:
        self.name, dtype = name, DTYPES[memory.dtype]
        self.address = (number << _BUFFER_BITS) + _MIDDLE
        self.width = dtype.storage.itemsize
        self.size = memory.array.size
        self.content = Allowed.exactly(dtype, dtype.decode(memory.array)).with_sign().writable()
        self.was_read = np.zeros(self.content.shape, np.bool_)
        self.written_in = np.zeros(self.content.shape, np.int32)  # the epoch, or 0
        self.written_by = np.zeros(self.content.shape, np.int32)  # the holder, or 0


def _holders(pointers: Allowed, lanes: Array) -> Array:
    """Numbers the threads of an access. Tensors of one size have each lane in the same thread."""
    return lanes + pointers.low.size if pointers.low.size >= _LEAST_SPREAD else np.zeros_like(lanes)


class GlobalMemory:
    is_sequential = False  # whether the order in which atomics are interpreted counts as theirs

    def __init__(self, memories: dict[str, Memory], *, finds_races: bool = False, talkers: int = 0) -> None:
        """With `talkers`, so many programs take turns, and that order counts as the one of their atomics."""
        self.buffers = {name: Buffer(name, each, number) for number, (name, each) in enumerate(memories.items())}
        self.epochs = Epochs(talkers)
        self.strays: list[str] = []
        self.may_stray = False  # at an address or under a mask that is not exact, or in a gather
        self.races: list[str] = []
        self.has_unsettled_read = False
        self.changes = 0  # of any element, counted only if programs talk
        self._touches = {name: Touches(each.size, self.epochs) for name, each in self.buffers.items() if finds_races}
        self._by_number = list(self.buffers.values())
        self._scratch: dict[Hashable, int] = {}  # the addresses
        self._scratch_end = _SCRATCH

    def barrier(self) -> None:
        self.epochs.barrier()

    def synchronise(self, pointers: Allowed, mask: Allowed, ordering: Ordering) -> None:
        if self.epochs.programs_talk:
            self.epochs.synchronise(pointers.low[np.broadcast_to(mask.low, pointers.shape)], ordering)

    def _assign(self, buffer: Buffer, places: Array, new: Allowed) -> None:
        if self.epochs.programs_talk:
            self.changes += not (
                new.exact & buffer.content.exact[places] & (new.low == buffer.content.low[places])
            ).all()
        buffer.content.assign(places, new)

    def scratch_of(self, owner: Hashable, size: int) -> int:
        """Each run of an op gets the same bytes. Only descriptors live there, and they are kept by their address."""
        if owner not in self._scratch:
            self._scratch[owner] = self._scratch_end
            self._scratch_end += size
        return self._scratch[owner]

    def read(self, pointers: Allowed, mask: Allowed, dtype: DType, ordering: Ordering | None = None) -> Allowed:
        """Inactive lanes, and those that race with a write, come back unjudged. A poll sees the last write."""
        result, epochs = unknown(dtype, (pointers.low.size,)).writable(), self.epochs
        ordering = ordering if epochs.programs_talk else None
        for buffer, lanes, places in self._split(pointers, mask, dtype, "reads"):
            buffer.was_read[places] = True
            if (touches := self._touches.get(buffer.name)) and (not ordering or ordering.is_volatile):
                self._note_race(buffer, places[touches.read(lanes, places)])
            found = buffer.content.rearrange(lambda part, places=places: part[places])  # type: ignore[misc]
            if (written := buffer.written_in[places]).any():
                holders = _holders(pointers, lanes)
                is_settled = (written != epochs.now) | ((holders > 0) & (buffer.written_by[places] == holders))
                is_settled &= bool(ordering) | ~epochs.are_foreign(written)
                found = found.judged_only(is_settled)
                self.has_unsettled_read |= not is_settled.all()
            result.assign(lanes, reinterpreted(found, dtype))
        return result.rearrange(lambda part: part.reshape(pointers.shape))

    def write(self, pointers: Allowed, mask: Allowed, value: Allowed, *, is_by_threads: bool = False) -> None:
        """What threads store, and no asynchronous unit, each of them can load again at once."""
        flat = value.without_terms().judged_only(mask.known).rearrange(np.ravel)
        for buffer, lanes, places in self._split(pointers, mask, value.dtype, "writes"):
            content, epochs = buffer.content, buffer.written_in[places]
            new = reinterpreted(flat.rearrange(lambda part, lanes=lanes: part[lanes]), content.dtype)  # type: ignore[misc]
            is_same = content.known[places] & (content.low[places] == new.low)
            self._assign(buffer, places, new)
            lost = (content.low[places] < new.low) | (content.low[places] > new.low) | ~new.known
            raced = self.epochs.are_foreign(epochs) & ~is_same
            if touches := self._touches.get(buffer.name):
                self._note_race(buffer, places[touches.write(lanes, places, is_same) | (lost & new.known)])
            content.known[places[lost | raced]] = False
            if content.has_sign is not None:  # zeros of two signs count as the same value
                is_unlike = (np.signbit(content.low[places]) != np.signbit(new.low)) | ~new.has_fixed_bits
                content.has_sign[places[is_unlike | self.epochs.are_foreign(epochs)]] = False
            buffer.written_in[places] = self.epochs.now
            buffer.written_by[places] = _holders(pointers, lanes) if is_by_threads else 0

    def update(self, pointers: Allowed, mask: Allowed, change: Callable[..., Allowed], *operands: Allowed) -> Allowed:
        """An atomic operation. Returns the old values, which are unjudged where it is contended."""
        dtype, certain = operands[0].dtype, np.broadcast_to(mask.known, pointers.shape).ravel()
        result = unknown(dtype, (pointers.low.size,)).writable()
        for buffer, lanes, places in self._split(pointers, mask, dtype, "updates"):
            if touches := self._touches.get(buffer.name):
                self._note_race(buffer, places[touches.write(lanes, places, None)])
            is_first_round = True
            while len(places):
                _, first, counts = np.unique(places, return_index=True, return_counts=True)
                now, at = lanes[first], places[first]
                old = reinterpreted(buffer.content.rearrange(lambda part, at=at: part[at]), dtype)  # type: ignore[misc]
                values = (each.without_terms().rearrange(lambda part, now=now: part.ravel()[now]) for each in operands)  # type: ignore[misc]
                new = change(old, *values).judged_only(certain[now])
                self._assign(buffer, at, reinterpreted(new, buffer.content.dtype).with_sign(False))
                is_alone = (counts == 1) & is_first_round & (self.epochs.programs_talk | (buffer.written_in[at] == 0))
                result.assign(now, old.judged_only((self.is_sequential | is_alone) & certain[now]))
                buffer.written_in[at], buffer.written_by[at], is_first_round = self.epochs.now, 0, False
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
        if (may_be_active & ~is_known).any():
            if verb != "reads":
                raise UnjudgedError("a write to an address that is not exact")
            self.may_stray = True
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
