"""The barriers in shared memory, which count arrivals and bytes."""

from dataclasses import dataclass

import numpy as np

from ttfuzz.emulator.clocks import MOST_MBARRIERS, Agent
from ttfuzz.emulator.machine import Call, Intrinsic, Machine
from ttfuzz.emulator.nvidia.access import HINTS, SHARED
from ttfuzz.emulator.nvidia.ptx import Meaning, Ptx
from ttfuzz.emulator.races import Access
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.numerics.allowed import Array

_BYTES = 8
_MODIFIERS = rf"(\.({HINTS}|{SHARED}))*\.b64"


@dataclass
class Mbarrier:
    number: int  # in its cluster
    expected: int
    pending: int
    arrived: Array  # what the arrivals so far knew
    released: Array  # what they knew when the last phase ended
    pending_bytes: int = 0
    parity: int = 0


class Mbarriers:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._valid: dict[int, Mbarrier] = {}  # by offset
        self._numbers: dict[int, dict[int, int]] = {}  # by cluster and offset

    def locate(self, addresses: Array, owners: Array, *, is_by_thread: bool = True) -> Array:
        memory, addresses = self._machine.memory, self._machine.threads.spread(addresses)[owners]
        memory.check_alignment(addresses, _BYTES)
        return memory.shared_offsets(addresses, _BYTES, owners, is_by_thread=is_by_thread)

    def _overwrite(self, offsets: Array, owners: Array) -> None:
        """Its bytes change each time, so that no race with this hides behind an equal value."""
        content = np.full((len(offsets), 1), self._machine.clocks.now, np.uint64)
        self._machine.memory.shared.write(Access(offsets, owners), content.view(np.uint8))

    def initialise(self, addresses: Array, count: int) -> None:
        machine, owners = self._machine, self._machine.threads.active()
        self._overwrite(offsets := self.locate(addresses, owners), owners)
        for offset, cluster in zip(offsets.tolist(), machine.threads.cluster[owners].tolist(), strict=True):
            numbers, nothing_known = self._numbers.setdefault(cluster, {}), np.zeros_like(machine.clocks.known[0])
            if (number := numbers.setdefault(offset, len(numbers))) >= MOST_MBARRIERS:
                raise UnjudgedError("too many mbarriers")
            self._valid[offset] = Mbarrier(number, count, count, nothing_known, nothing_known)

    def invalidate(self, addresses: Array) -> None:
        owners = self._machine.threads.active()
        self._overwrite(offsets := self.locate(addresses, owners), owners)
        for offset in offsets.tolist():
            self._valid.pop(offset, None)

    def at(self, offset: int) -> Mbarrier:
        if offset not in self._valid:
            raise self._machine.threads.crash("use of an mbarrier that is not initialised")
        return self._valid[offset]

    def note_use(self, offsets: Array, owners: Array) -> None:
        """A use counts as a read, so it must follow the initialisation, and come before the memory's next use."""
        self._machine.memory.shared.read(Access(offsets, owners, by_whole_warp=True), _BYTES)

    def use(self, address: int, thread: int) -> Mbarrier:
        """Returns the one that this thread has a bulk load signal. Whoever waits for it knows that use to be over."""
        owner, memory = np.array([thread]), self._machine.memory
        offsets = memory.shared_offsets(np.array([address]), _BYTES, owner, is_by_thread=False)
        memory.shared.check_read(Access(offsets, owner, by_whole_warp=True), _BYTES)
        barrier = self.at(int(offsets[0]))
        memory.shared.read(Access(offsets, owner, Agent.BULK_LOAD, tag=barrier.number), _BYTES)
        return barrier

    def update(self, barrier: Mbarrier, clock: Array | None = None, arrivals: int = 0, more_bytes: int = 0) -> None:
        barrier.arrived = barrier.arrived if clock is None else np.maximum(barrier.arrived, clock)
        barrier.pending, barrier.pending_bytes = barrier.pending - arrivals, barrier.pending_bytes + more_bytes
        if barrier.pending < 0:
            raise self._machine.threads.crash("too many arrivals at an mbarrier")
        if not barrier.pending and not barrier.pending_bytes:
            clocks, barrier.released = self._machine.clocks, barrier.arrived.copy()
            barrier.released[Agent.BULK_LOAD * clocks.width + barrier.number] = clocks.now
            barrier.pending, barrier.parity = barrier.expected, 1 - barrier.parity

    def arrive(
        self,
        addresses: Array,
        arrivals: int,
        more_bytes: int = 0,
        after: Agent | None = None,
        *,
        is_relaxed: bool = False,
    ) -> None:
        """With `after`, the arrival comes once the thread's work through that agent is complete."""
        threads, clocks, owners = self._machine.threads, self._machine.clocks, self._machine.threads.active()
        offsets = self.locate(addresses, owners, is_by_thread=not is_relaxed)
        if is_relaxed:  # a wait that has seen it still comes after it
            self._machine.memory.shared.check_read(Access(offsets, owners, by_whole_warp=True), _BYTES)
        else:
            self.note_use(offsets, owners)
        for (offset, warp), count in zip(*_counted(offsets, threads.warp[owners]), strict=True):
            clock = clocks.release(np.array([warp]), is_relaxed=is_relaxed)
            if after:
                clock[after * clocks.width + clocks.place[warp]] = clocks.now
            for _ in range(count):
                self.update(self.at(offset), clock, arrivals, more_bytes)

    def try_wait(self, addresses: Array, parities: Array) -> Array:
        """Tells each thread whether the phase of its parity is over."""
        threads, clocks = self._machine.threads, self._machine.clocks
        owners = threads.active(threads.lane == threads.first_active_lane())  # one speaks for its warp
        offsets, parities = self.locate(addresses, owners), threads.spread(parities)[owners] & 1
        is_over = np.array([self.at(each).parity for each in offsets.tolist()]) != parities
        for offset in set(offsets[is_over].tolist()):
            clocks.acquire(threads.warp[owners[is_over & (offsets == offset)]], self.at(offset).released)
        if is_over.any():
            self.note_use(offsets[is_over], owners[is_over])
        return np.isin(threads.warp, threads.warp[owners[is_over]])


def _counted(offsets: Array, warps: Array) -> tuple[list[list[int]], list[int]]:
    pairs, counts = np.unique(np.stack([offsets, warps], 1), axis=0, return_counts=True)
    return pairs.tolist(), counts.tolist()


def _uniform(ptx: Ptx, operand: int, default: int) -> int:
    if operand < len(ptx.operands):
        values = set(ptx.threads.spread(ptx.get(operand))[ptx.threads.mask].tolist())
    else:
        values = {default}
    if len(values) > 1:
        raise UnjudgedError("an mbarrier with counts that differ between threads")
    return values.pop()


def _arrive(ptx: Ptx) -> None:
    amount = _uniform(ptx, 2, 1)
    arrivals, more_bytes = (1, amount) if ptx.form["bytes"] else (amount, 0)
    ptx.machine.unit(Mbarriers).arrive(ptx.get(1), arrivals, more_bytes, is_relaxed=".relaxed" in ptx.form[0])


def _arrive_after_copies(call: Call, address: Array) -> None:
    call.machine.unit(Mbarriers).arrive(address, 1 if call.form["counts"] else 0, after=Agent.COPY)


PTX: dict[str, Meaning] = {
    r"mbarrier\.init" + _MODIFIERS: lambda ptx: ptx.machine.unit(Mbarriers).initialise(ptx.get(0), _uniform(ptx, 1, 1)),
    r"mbarrier\.inval" + _MODIFIERS: lambda ptx: ptx.machine.unit(Mbarriers).invalidate(ptx.get(0)),
    r"mbarrier\.arrive(?P<bytes>\.expect_tx)?" + _MODIFIERS: _arrive,
    r"mbarrier\.expect_tx" + _MODIFIERS: lambda ptx: ptx.machine.unit(Mbarriers).arrive(
        ptx.get(0), 0, _uniform(ptx, 1, 0)
    ),
    r"mbarrier\.(try|test)_wait\.parity" + _MODIFIERS: lambda ptx: ptx.put(
        ptx.machine.unit(Mbarriers).try_wait(ptx.get(1), ptx.get(2))
    ),
}
INTRINSICS: dict[str, Intrinsic] = {
    r"llvm\.nvvm\.cp\.async\.mbarrier\.arrive(?P<counts>\.noinc)?(\.shared)?": _arrive_after_copies
}
