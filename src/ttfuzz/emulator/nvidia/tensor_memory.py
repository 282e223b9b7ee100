"""Blackwell's tensor memory: 128 lanes of 32-bit cells. An address has the lane above the 16 bits of the column."""

from collections.abc import Callable

import numpy as np

from ttfuzz.emulator.clocks import Agent
from ttfuzz.emulator.faults import Defect, DefectError, Site
from ttfuzz.emulator.machine import Call, Intrinsic, Machine, nothing
from ttfuzz.emulator.memory import Space
from ttfuzz.emulator.nvidia.ptx import Meaning, Ptx
from ttfuzz.emulator.races import IN_ORDER_WITH_ALL, MOST_TAGS, Access, TrackedMemory
from ttfuzz.emulator.values import upto
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.numerics.allowed import Array
from ttfuzz.store.records import Verdict

LANES, CELL_BYTES = 128, 4
CTA_GROUP = r"\.cta_group::(?P<group>[12])"
_MOST_COLUMNS = 512
#: By the reduction, and by whether a NaN wins.
_EXTREMES = {("min", False): np.fmin, ("max", False): np.fmax, ("min", True): np.minimum, ("max", True): np.maximum}
#: The lane and the column of a thread's register.
_SHAPES: dict[str, Callable[[Array, Array], tuple[Array, Array]]] = {
    "32x32b": lambda thread, register: (thread, register),
    "16x32bx2": lambda thread, register: (thread % 16, register),
    "16x64b": lambda thread, register: (thread // 4 + thread % 2 * 8, thread // 2 % 2 + 2 * register),
    "16x128b": lambda thread, register: (thread // 4 + register % 2 * 8, thread % 4 + register // 2 * 4),
    "16x256b": lambda thread, register: (
        thread // 4 + register // 2 % 2 * 8,
        thread % 4 * 2 + register % 2 + register // 4 * 8,
    ),
}


class TensorMemory:
    def __init__(self, machine: Machine) -> None:
        self._machine, self._columns = machine, 0
        self._memory: TrackedMemory | None = None
        self._is_held = np.zeros(machine.threads.ctas, bool)
        self._allocation: Site = ()
        self._pipelines: dict[object, int] = {}
        self.tag = IN_ORDER_WITH_ALL  # of the work that is being issued
        machine.exit_checks.append(self._check_exits)

    def _check_exits(self) -> None:
        if self._is_held.any():
            kind, detail = "tensor memory from {} is not freed", "a CTA ends without `tcgen05.dealloc`"
            raise DefectError(Defect(Verdict.RUNTIME_CRASH, kind, (self._allocation,), detail))

    def tag_of(self, pipeline: object) -> int:
        """Of one thread's MMAs, only those with one accumulator and shape keep their order."""
        return self._pipelines.setdefault(pipeline, len(self._pipelines) % MOST_TAGS)

    def free(self) -> None:
        self._is_held[self._machine.threads.cta[self._machine.threads.mask]] = False

    def allocate(self, columns: int) -> None:
        """Triton allocates once, so the address is always 0."""
        if columns > _MOST_COLUMNS or self._columns not in (0, columns):
            raise UnjudgedError("it needs more tensor memory than the GPU has")
        threads = self._machine.threads
        self._columns, self._allocation = columns, threads.site
        self._is_held[threads.cta[threads.mask]] = True
        self._memory = self._memory or self._machine.track("tensor memory", columns * LANES * CELL_BYTES)

    def _access(self, ctas: Array | int, lanes: Array, columns: Array, owners: Array | int, agent: Agent) -> Access:
        if lanes.max() >= LANES or columns.max() >= self._columns:
            detail = f"lane {lanes.max()}, column {columns.max()} of {self._columns}"
            raise self._machine.threads.crash("stray access to tensor memory", detail)
        if not self._is_held[ctas].all():
            raise self._machine.threads.crash("access to tensor memory that is not allocated")
        offsets = ((ctas * self._columns + columns) * LANES + lanes) * CELL_BYTES
        self._machine.threads.spend(offsets.size / self._machine.threads.count)
        tag = self.tag if agent == Agent.MMA else IN_ORDER_WITH_ALL
        return Access(offsets.ravel(), np.broadcast_to(owners, offsets.shape).ravel(), agent, tag=tag)

    def read(self, ctas: Array | int, lanes: Array, columns: Array, owners: Array | int, agent: Agent) -> Array:
        """The arguments are broadcast together, and give the shape of the result."""
        access = self._access(ctas, lanes, columns, owners, agent)
        assert self._memory
        return self._memory.read(access, CELL_BYTES).view(np.uint32).reshape(np.broadcast(ctas, lanes, columns).shape)

    def write(
        self, ctas: Array | int, lanes: Array, columns: Array, owners: Array | int, agent: Agent, cells: Array
    ) -> None:
        access = self._access(ctas, lanes, columns, owners, agent)
        assert self._memory
        self._memory.write(access, np.ascontiguousarray(cells, np.uint32).reshape(-1, 1).view(np.uint8))


def _allocate(ptx: Ptx) -> None:
    ptx.machine.unit(TensorMemory).allocate(ptx.number(1))
    ptx.machine.memory.store(Space.SHARED, ptx.get(0), np.zeros((1, CELL_BYTES), np.uint8), CELL_BYTES)


def _places(ptx: Ptx, address: int, registers: int) -> tuple[Array, Array, Array, Array]:
    """Returns CTAs, lanes, columns and threads. Two 16-bit halves of a register may have a cell each."""
    threads, halves = ptx.threads, 2 if ptx.form.groupdict().get("packs") else 1
    threads.whole_warps()
    owners = threads.active()[:, None, None]
    start, lane = threads.spread(ptx.get(address)).astype(int)[owners], threads.lane[owners]
    lanes, columns = _SHAPES[ptx.form["shape"]](lane, upto(registers)[:, None])
    second_half = lane // 16 * ptx.number(address + 1) if ptx.form["shape"] == "16x32bx2" else 0
    lanes, columns = (start >> 16) + lanes, (start & 0xFFFF) + columns * halves + upto(halves) + second_half
    if (lanes // 32 != threads.in_cta[owners] // 32 % 4).any():
        raise threads.crash("access to another warp's lanes of tensor memory")
    return threads.cta[owners], lanes, columns, owners


def _load(ptx: Ptx) -> None:
    cells = ptx.machine.unit(TensorMemory).read(*_places(ptx, 1, len(ptx.operands[0])), Agent.TENSOR_LOAD)
    cells = cells.astype(np.uint16) if ptx.form["packs"] else cells
    ptx.put_rows(ptx.threads.scattered(cells.reshape(len(cells), -1), ptx.threads.active()))


def _load_and_reduce(ptx: Ptx) -> None:
    """Each thread also gets the least or the greatest of the numbers that it has loaded."""
    cells = ptx.machine.unit(TensorMemory).read(*_places(ptx, 2, len(ptx.operands[0])), Agent.TENSOR_LOAD)
    ptx.put_rows(rows := ptx.threads.scattered(cells.reshape(len(cells), -1), ptx.threads.active()))
    values = np.abs(rows.view(np.float32)) if ptx.form["abs"] else rows.view(np.float32)
    ptx.set(ptx.operands[1][0], _EXTREMES[ptx.form["op"], bool(ptx.form["nan"])].reduce(values, 1))


def _store(ptx: Ptx) -> None:
    cells = ptx.rows(len(ptx.operands) - 1, CELL_BYTES)[ptx.threads.mask].view(
        np.uint16 if ptx.form["packs"] else np.uint32
    )
    ptx.machine.unit(TensorMemory).write(*_places(ptx, 0, len(ptx.operands[-1])), Agent.TENSOR_STORE, cells)


def _wait(call: Call) -> None:
    agent = Agent.TENSOR_LOAD if call.form["what"] == "ld" else Agent.TENSOR_STORE
    call.machine.clocks.complete(agent, call.threads.whole_warps())


_SHAPE = rf"\.sync\.aligned\.(?P<shape>{'|'.join(_SHAPES)})\.x\d+"
_TRANSFER = _SHAPE + r"(?P<packs>\.(un)?pack::16b)?\.b32"
PTX: dict[str, Meaning] = {
    rf"tcgen05\.alloc{CTA_GROUP}\.sync\.aligned\.shared::cta\.b32": _allocate,
    rf"tcgen05\.dealloc{CTA_GROUP}\.sync\.aligned\.b32": lambda ptx: ptx.machine.unit(TensorMemory).free(),
    rf"tcgen05\.relinquish_alloc_permit{CTA_GROUP}\.sync\.aligned": nothing,
    r"tcgen05\.fence::(before|after)_thread_sync": nothing,
    r"tcgen05\.ld" + _TRANSFER: _load,
    rf"tcgen05\.ld\.red{_SHAPE}\.(?P<op>min|max)(?P<abs>\.abs)?(?P<nan>\.NaN)?\.f32": _load_and_reduce,
    r"tcgen05\.st" + _TRANSFER: _store,
}
INTRINSICS: dict[str, Intrinsic] = {
    r"llvm\.nvvm\.tcgen05\.wait\.(?P<what>ld|st)": _wait,
    r"llvm\.nvvm\.tcgen05\.fence\.(before|after)\.thread\.sync": nothing,
}
