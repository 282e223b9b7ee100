"""Which accesses to global memory are certain to come before a program's next one."""

from array import array
from functools import reduce
from typing import NamedTuple

import numpy as np

from ttfuzz.numerics.allowed import Array


class Ordering(NamedTuple):
    """Of an atomic or volatile access, or of a fence. One whose scope is a single program does neither."""

    acquires: bool = False
    releases: bool = False
    is_volatile: bool = False  # and so not atomic


class Flags:
    """The vector clocks that releases have left at each address. A relaxed update leaves them in place."""

    def __init__(self) -> None:
        self._clocks: dict[int, Array] = {}

    def at(self, addresses: Array) -> Array | None:
        found = {id(each): each for each in map(self._clocks.get, addresses.tolist()) if each is not None}
        return reduce(np.maximum, found.values()) if found else None

    def release(self, addresses: Array, clock: Array) -> None:
        earlier = self.at(addresses)
        self._clocks |= dict.fromkeys(addresses.tolist(), clock if earlier is None else np.maximum(earlier, clock))


class Epochs:
    """Time passes in epochs, which barriers and the ends of programs divide. Within one, threads are in no order.

    A release covers all that its program has done, and an acquire all that its program will do, as Triton promises.
    """

    def __init__(self, talkers: int = 0) -> None:
        """`talkers` is the number of programs if they talk to each other, and otherwise 0."""
        self.now = self.program = 0  # both count from 1
        self._talkers, self._started, self._first_of_program = talkers, 0, 0
        self._owners = array("i", [0])  # of each epoch
        self._known: dict[int, Array] = {}  # by program: up to which epoch it has acquired each other program
        self._flags = Flags()

    @property
    def programs_talk(self) -> bool:
        return bool(self._talkers)

    def start_program(self) -> None:
        self._started += 1
        self.resume(self._started)
        self._first_of_program = self.now

    def resume(self, program: int) -> None:
        self.program = program
        self.barrier()

    def barrier(self) -> None:
        self.now += 1
        if self._talkers:
            self._owners.append(self.program)

    def _clock(self) -> Array:
        return self._known.get(self.program, np.zeros(self._talkers + 1, np.int32))

    def are_foreign(self, epochs: Array) -> Array:
        """Marks those of other programs that this one has not acquired."""
        if not self._talkers:
            return np.asarray((epochs > 0) & (epochs < self._first_of_program))
        owners = np.frombuffer(self._owners, np.int32)[epochs]
        return np.asarray((owners != self.program) & (epochs > self._clock()[owners]))

    def synchronise(self, addresses: Array, ordering: Ordering) -> None:
        if not self._talkers or not (ordering.acquires or ordering.releases):
            return
        if ordering.acquires and (clock := self._flags.at(addresses)) is not None:
            self._known[self.program] = np.maximum(self._clock(), clock)
        if ordering.releases:
            (own := self._clock().copy())[self.program] = self.now
            self._flags.release(addresses, own)
        self.barrier()
