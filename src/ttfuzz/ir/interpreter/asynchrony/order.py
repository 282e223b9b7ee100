"""Which accesses to memory on the chip are known to be over, and to whom."""

from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

import numpy as np

from ttfuzz.ir.interpreter.values import Shared, UnjudgedError
from ttfuzz.ir.mlir import Operation
from ttfuzz.numerics.allowed import Array

#: A set of accesses, with one bit for each.
Accesses = int
OPERAND, ACCUMULATOR, TILE = "operand", "accumulator", "tile"  # what a buffer is to the op that uses it


class Access(NamedTuple):
    bit: Accesses
    op: Operation
    role: str
    is_write: bool


class RaceError(UnjudgedError):
    """No value can be trusted after it. Whether it is a fault is the emulator's to say."""

    def __init__(self, earlier: Access, later: Operation, is_write: bool) -> None:
        super().__init__("it may race on the chip")
        self.earlier, self.later, self.is_write = earlier, later, is_write


@dataclass
class Queue:
    """Asynchronous work that ends in order, and that a wait names by how much of it may go on."""

    groups: list[Accesses] = field(default_factory=list)
    uncommitted: Accesses = 0

    def commit(self) -> None:
        self.groups.append(self.uncommitted)
        self.uncommitted = 0

    def wait(self, pending: int) -> Accesses:
        over = 0
        while len(self.groups) > pending:
            over |= self.groups.pop(0)
        return over


@dataclass
class Partition:
    """The warps that run one region of a `warp_specialize`, or all of a program's."""

    known: Accesses = 0  # to be over
    products: Accesses = 0  # that it has issued to tensor memory
    warp_group_dots: Queue = field(default_factory=Queue)
    copies: Queue = field(default_factory=Queue)
    stores: Queue = field(default_factory=Queue)


@dataclass
class Mbarrier:
    count: int
    arrivals: int = 0
    bytes_due: int = 0
    parity: int = 0  # of the phase that is not complete
    gathered: Accesses = 0
    released: Accesses = 0  # by the phases that are complete

    def arrive(self, over: Accesses, arrivals: int = 1, bytes_due: int = 0) -> None:
        self.gathered |= over
        self.arrivals += arrivals
        self.bytes_due += bytes_due
        if self.arrivals > self.count:
            raise UnjudgedError("an mbarrier with too many arrivals")
        if self.arrivals == self.count and not self.bytes_due:
            self.arrivals, self.parity, self.released = 0, 1 - self.parity, self.gathered


class Order:
    """One program's accesses. An allocation is named by its op, since each run of that op gets the same bytes."""

    def __init__(self) -> None:
        self._numbers = count()
        self._latest: dict[Operation, dict[tuple[object, ...], tuple[Access, Array]]] = {}  # with a mask of its places
        self._contents: dict[tuple[Operation, int], bytes] = {}
        self._mbarriers: dict[tuple[Operation, int], Mbarrier] = {}
        #: By the `id` of a result that is not there yet. The value is held, so that its `id` stays its own.
        self.in_registers: dict[int, tuple[object, Access]] = {}

    def next_bit(self) -> Accesses:
        return 1 << next(self._numbers)

    def access(self, op: Operation, shared: Shared, known: Accesses, role: str, *, is_write: bool) -> Accesses:
        """Raises RaceError unless each earlier access that conflicts with it is known to be over."""
        places = np.zeros(shared.content.low.size, np.bool_)
        places[shared.places] = True
        latest = self._latest.setdefault(shared.allocation, {})
        changes = is_write and self._note_content(shared)
        for earlier, its_places in latest.values():
            if (
                (changes or (earlier.is_write and not is_write))
                and not earlier.bit & known
                and (its_places & places).any()
            ):
                raise RaceError(earlier, op, is_write)
        access = Access(self.next_bit(), op, role, is_write)
        latest[op, role, int(shared.places.flat[0])] = access, places
        return access.bit

    def _note_content(self, shared: Shared) -> bool:
        """Tells whether a write has changed it. One that has not does no harm, as on the emulator."""
        content, key = shared.load(), (shared.allocation, int(shared.places.flat[0]))
        before, self._contents[key] = self._contents.get(key), content.low.tobytes()
        return before != self._contents[key] or not content.exact.all()

    def initialise(self, shared: Shared, count: int) -> None:
        self._mbarriers[shared.allocation, int(shared.places.flat[0])] = Mbarrier(count)

    def mbarrier(self, shared: Shared) -> Mbarrier:
        if found := self._mbarriers.get((shared.allocation, int(shared.places.flat[0]))):
            return found
        raise UnjudgedError("an mbarrier that is not initialised")
