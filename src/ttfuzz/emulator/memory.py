"""The address spaces, and the checks of each access against their bounds and its alignment."""

from collections.abc import Callable
from enum import IntEnum

import numpy as np

from ttfuzz.emulator.clocks import Agent, Clocks
from ttfuzz.emulator.faults import Defect, DefectError
from ttfuzz.emulator.global_memory import GlobalMemory, gather, scatter
from ttfuzz.emulator.races import Access, TrackedMemory, Use
from ttfuzz.emulator.talk import Talker
from ttfuzz.emulator.threads import Threads
from ttfuzz.emulator.values import raw, upto
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.ir.interpreter.memory.order import Ordering
from ttfuzz.ir.llvm.types import aligned
from ttfuzz.numerics.allowed import Array
from ttfuzz.store.records import Verdict


class Space(IntEnum):
    """Both vendors number them alike."""

    GENERIC = 0
    GLOBAL = 1
    SHARED = 3
    CONSTANT = 4
    LOCAL = 5
    CLUSTER = 7


#: Where the other spaces lie among generic addresses.
WINDOWS = {Space.SHARED: 1 << 48, Space.CLUSTER: 1 << 48, Space.LOCAL: 2 << 48}
#: Above its offset, an address of shared memory has the rank of the CTA in its cluster.
RANK_SHIFT = 24
OFFSET_MASK = (1 << RANK_SHIFT) - 1
_STEPS_OF_A_ROUND = 12
_WIDEST_SHARED_ACCESS = 16  # both back ends split a wider one, so it needs no more alignment
_MOST_LOCAL_BYTES = 2**14


class Memory:
    """All that one group of threads can address."""

    def __init__(
        self,
        threads: Threads,
        clocks: Clocks,
        outer: GlobalMemory,
        shared: TrackedMemory,
        shared_base: int,
        shared_bytes: int,
        talker: Talker | None,
    ) -> None:
        self.talker = talker
        self._threads, self._clocks, self.outer, self.shared = threads, clocks, outer, shared
        self.shared_base, self._shared_bytes = shared_base, shared_bytes
        self._local = np.zeros((threads.count, 0), np.uint8)
        self._local_places: dict[object, int] = {}
        self._remote_accesses = np.zeros((threads.ctas, clocks.width), np.int32)  # the latest times, by owner and warp

    def allocate_local(self, key: object, size: int) -> int:
        """Each key has its place for good, which serves because no function of a kernel calls itself."""
        if key not in self._local_places:
            if (start := self._local.shape[1]) + size > _MOST_LOCAL_BYTES:
                raise UnjudgedError("it needs too much memory")
            self._local, self._local_places[key] = np.pad(self._local, ((0, 0), (0, aligned(size, 16)))), start
        return self._local_places[key]

    def check_alignment(self, addresses: Array, alignment: int) -> None:
        if int(np.bitwise_or.reduce(addresses)) & alignment - 1:
            excess = int((addresses % alignment).max())
            raise self._threads.crash("misaligned access", f"an address is {excess} past a multiple of {alignment}")

    def shared_offsets(self, addresses: Array, width: int, owners: Array, *, is_by_thread: bool = True) -> Array:
        threads, addresses = self._threads, addresses.astype(np.uint32).astype(np.int64)
        ranks, offsets = addresses >> RANK_SHIFT, (addresses & OFFSET_MASK) - self.shared_base
        is_stray = (offsets < 0) | (offsets + width > self._shared_bytes) | (ranks >= threads.shape.cluster_size)
        if is_stray.any():
            at = int(addresses[is_stray.argmax()]) - self.shared_base
            raise threads.crash("stray access to shared memory", f"byte {at} of {self._shared_bytes}")
        ctas = threads.cta[owners]
        if threads.shape.cluster_size > 1:
            is_remote, ctas = ranks != threads.rank[owners], ctas - threads.rank[owners] + ranks
            if is_by_thread and is_remote.any():
                places = self._clocks.place[threads.warp[owners[is_remote]]]
                self._remote_accesses[ctas[is_remote], places] = self._clocks.tick()
        return ctas * self.shared.bytes_per_cta + offsets

    def check_exits(self) -> None:
        """A CTA's shared memory goes with it, so it must know that its peers are done with that."""
        self.shared.check_exits()
        known = self._clocks.of(Agent.THREAD).reshape(self._threads.ctas, -1, self._clocks.width).max(1)
        if time := int(np.where(self._remote_accesses > known, self._remote_accesses, 0).max()):
            kind, detail = "race between {} and another CTA's exit", "no cluster barrier follows the access"
            raise DefectError(Defect(Verdict.SANITIZER_FAILURE, kind, (self._clocks.sites[time],), detail))

    def _locate(self, space: int, addresses: Array, owners: Array, width: int, alignment: int) -> tuple[Space, Array]:
        if space == Space.GENERIC and len(owners):
            windows = addresses >> 48 << 48
            space = next((each for each, start in WINDOWS.items() if (windows == start).all()), Space.GLOBAL)
        if space in (Space.SHARED, Space.CLUSTER):
            self.check_alignment(addresses, min(alignment, _WIDEST_SHARED_ACCESS))
            return Space.SHARED, self.shared_offsets(addresses, width, owners)
        self.check_alignment(addresses, alignment)
        if space == Space.LOCAL:
            offsets, size = addresses.astype(np.uint32).astype(np.int64), self._local.shape[1]
            if (offsets + width > size).any():
                raise self._threads.crash("stray access to local memory")
            return Space.LOCAL, owners * size + offsets
        if space not in (Space.GENERIC, Space.GLOBAL, Space.CONSTANT) or addresses.itemsize < 8:
            raise UnjudgedError(f"address space {space}")
        return Space.GLOBAL, self.outer.offsets(addresses, width, self._threads)

    def read_global(self, offsets: Array, owners: Array, width: int, ordering: Ordering | None = None) -> Array:
        rows = self.outer.read(offsets, width, owners)
        if self.talker:
            self.talker.access(offsets, width, owners, Use.READ, is_atomic=bool(ordering and not ordering.is_volatile))
        if self.talker and ordering:
            self.talker.synchronise(offsets, owners, ordering, reads=True, writes=False)
            self.talker.poll(offsets, rows)
        return rows

    def write_global(
        self, offsets: Array, owners: Array, rows: Array, ordering: Ordering | None = None, agent: Agent = Agent.THREAD
    ) -> None:
        if self.talker:
            is_new = (gather(self.outer.bytes, offsets, width := rows.shape[1]) != rows).any(1)
            self.talker.access(offsets[is_new], width, owners[is_new], Use.WRITE, is_atomic=bool(ordering), agent=agent)
            self.talker.note_changes(is_new)
        if self.talker and ordering:
            self.talker.synchronise(offsets, owners, ordering, reads=False, writes=True)
        if ordering and not ordering.is_volatile:
            self.outer.prepare_update(offsets, rows.shape[1], self._threads)
            scatter(self.outer.bytes, offsets, rows)
        else:
            self.outer.write(offsets, rows, owners, self._threads)

    def read(
        self,
        space: int,
        addresses: Array,
        owners: Array,
        width: int,
        alignment: int = 1,
        ordering: Ordering | None = None,
    ) -> Array:
        """Takes an address for each of these threads, and returns a row of bytes for each."""
        space, offsets = self._locate(space, addresses, owners, width, alignment)
        if space == Space.SHARED:
            return self.shared.read(Access(offsets, owners), width)
        if space == Space.GLOBAL:
            return self.read_global(offsets, owners, width, ordering)
        return gather(self._local.reshape(-1), offsets, width)

    def load(
        self,
        space: int,
        addresses: Array,
        width: int,
        alignment: int = 1,
        condition: Array | None = None,
        ordering: Ordering | None = None,
    ) -> Array:
        """Returns a row for each thread, with zeros in those that do not load."""
        threads, owners = self._threads, self._threads.active(condition)
        rows = self.read(space, threads.spread(addresses)[owners], owners, width, alignment, ordering)
        return threads.scattered(rows, owners)

    def load_lds(self, addresses: Array, width: int) -> Array:
        """On AMD a load from outside a program's LDS is no fault, so it counts as one of unwritten memory."""
        offsets = self._threads.spread(addresses).astype(np.uint32).astype(np.int64) - self.shared_base
        is_inside = (offsets >= 0) & (offsets + width <= self._shared_bytes)
        rows = self.load(Space.SHARED, addresses, width, condition=is_inside)
        if len(strays := self._threads.active(~is_inside)):
            rows[strays] = self.shared.read_outside()
        return rows

    def store(
        self,
        space: int,
        addresses: Array,
        rows: Array,
        alignment: int = 1,
        condition: Array | None = None,
        ordering: Ordering | None = None,
    ) -> None:
        threads, owners = self._threads, self._threads.active(condition)
        space, offsets = self._locate(space, threads.spread(addresses)[owners], owners, rows.shape[1], alignment)
        rows = rows[owners] if len(rows) > 1 else np.repeat(rows, len(owners), 0)
        if space == Space.SHARED:
            self.shared.write(Access(offsets, owners), rows)
        elif space == Space.GLOBAL:
            self.write_global(offsets, owners, rows, ordering)
        else:
            scatter(self._local.reshape(-1), offsets, rows)

    def _tell_of_update(self, offsets: Array, owners: Array, old: Array, ordering: Ordering) -> None:
        if talker := self.talker:
            talker.access(offsets, width := old.shape[1], owners, Use.WRITE, is_atomic=True)
            talker.note_changes(gather(self.outer.bytes, offsets, width) != old)
            talker.synchronise(offsets, owners, ordering, reads=True, writes=True)
            if len(offsets) == 1:
                talker.poll(offsets, old)

    def atomic(
        self,
        space: int,
        addresses: Array,
        combine: Callable[..., Array],
        *operands: Array,
        condition: Array | None = None,
        ordering: Ordering | None = None,
    ) -> Array:
        """`combine` gets the old values and the operands. Returns the old values, in the first operand's form."""
        threads, owners, dtype = self._threads, self._threads.active(condition), operands[0].dtype
        given = [raw(threads.spread(each))[owners].view(dtype) for each in operands]
        width = given[0].shape[1] * dtype.itemsize
        space, offsets = self._locate(space, threads.spread(addresses)[owners], owners, width, width)

        def change(data: Array, offsets: Array) -> Array:
            old, left = np.empty_like(given[0]), upto(len(offsets))
            while len(left):  # each round serves the first thread at each place
                threads.spend(_STEPS_OF_A_ROUND)
                now = left[firsts := np.unique(offsets[left], return_index=True)[1]]
                old[now] = gather(data, offsets[now], width).view(dtype)
                new = combine(old[now], *(each[now] for each in given))
                scatter(data, offsets[now], np.ascontiguousarray(new).view(np.uint8))
                left = np.delete(left, firsts)
            return old

        if space == Space.SHARED:
            old = self.shared.update(Access(offsets, owners), width, change)
        elif space == Space.GLOBAL:
            self.outer.prepare_update(offsets, width, threads)
            old = change(self.outer.bytes, offsets)
            self._tell_of_update(offsets, owners, old.view(np.uint8), ordering or Ordering())
        else:
            old = change(self._local.reshape(-1), offsets)
        old = threads.scattered(old, owners)
        return old.T if operands[0].ndim == 2 else old[:, 0]
