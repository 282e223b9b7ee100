"""Buffer operations, loads straight into LDS, and LDS loads that transpose."""

import numpy as np

from ttfuzz.emulator.clocks import Agent
from ttfuzz.emulator.llvm.instructions import ATOMICS
from ttfuzz.emulator.machine import Call, Intrinsic
from ttfuzz.emulator.memory import Space
from ttfuzz.emulator.races import Access
from ttfuzz.emulator.values import from_bytes, immediate, to_bytes, upto
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.numerics.allowed import Array

_ATOMIC_NAMES = {"swap": "xchg", "smin": "min", "smax": "max"}
_ADDRESS_MASK = 2**48 - 1
_LDS_BYTES_A_LANE = {1: 4, 2: 4, 4: 4, 12: 16, 16: 16}
_MOST_LDS_BYTES = 2**19
_MOST_VMCNT, _MOST_LGKMCNT = 63, 15


def _make_resource(call: Call, base: Array, stride: Array, size: Array, flags: Array) -> Array:
    """The stride of a raw buffer only steers the cache."""
    return np.stack(np.broadcast_arrays(base & _ADDRESS_MASK, size.astype(np.uint32).astype(np.uint64)))


def _addressed(resource: Array, offset: Array, scalar_offset: Array) -> tuple[Array, Array]:
    """Returns the addresses, and whether each is in range. Out of it, a load gives zero and a store does nothing."""
    return resource[0] + offset + scalar_offset, offset < resource[1]


def _load(call: Call, resource: Array, offset: Array, scalar_offset: Array, policy: Array) -> Array:
    (addresses, is_in_range), type = _addressed(resource, offset, scalar_offset), call.instruction.type
    return from_bytes(call.machine.memory.load(Space.GLOBAL, addresses, type.size, condition=is_in_range), type)


def _store(call: Call, value: Array, resource: Array, offset: Array, scalar_offset: Array, policy: Array) -> None:
    (addresses, is_in_range), type = _addressed(resource, offset, scalar_offset), call.instruction.operands[0].type
    call.machine.memory.store(Space.GLOBAL, addresses, to_bytes(value, type), condition=is_in_range)


def _atomic(call: Call, *operands: Array) -> Array:
    *values, resource, offset, scalar_offset, _ = operands
    (addresses, is_in_range), name = _addressed(resource, offset, scalar_offset), call.form["op"]
    combine = ATOMICS["cmpxchg" if name == "cmpswap" else _ATOMIC_NAMES.get(name, name)]
    return call.machine.memory.atomic(Space.GLOBAL, addresses, combine, *values[::-1], condition=is_in_range)


def _copy_to_lds(
    call: Call, sources: Array, is_in_range: Array | None, base: Array, size: Array, offset: Array
) -> None:
    """The lanes' data lies side by side, after the one address that the wave has. Past the end of LDS it is dropped."""
    memory, threads, width = call.machine.memory, call.threads, immediate(size)
    if width < 4:
        raise UnjudgedError("a load into LDS of less than a word")
    rows = memory.load(Space.GLOBAL, sources + offset, width, condition=is_in_range)
    targets = threads.from_lane(base + offset, threads.first_active_lane()) + threads.lane * _LDS_BYTES_A_LANE[width]
    owners = threads.active(targets < 2**18)
    memory.shared.write(Access(memory.shared_offsets(targets[owners], width, owners), owners, Agent.COPY), rows[owners])
    if not call.form["marked"]:  # `s_waitcnt` counts instructions, so each is a group
        call.machine.clocks.commit(Agent.COPY)


def _buffer_to_lds(
    call: Call,
    resource: Array,
    base: Array,
    size: Array,
    offset: Array,
    scalar_offset: Array,
    fixed_offset: Array,
    policy: Array,
) -> None:
    _copy_to_lds(call, *_addressed(resource, offset, scalar_offset), base, size, fixed_offset)


def _copy_by_lanes(call: Call, sources: Array, targets: Array, offset: Array, policy: Array) -> None:
    """On gfx1250 each lane has its own address in LDS. A wait counts instructions."""
    memory, threads, width = call.machine.memory, call.threads, int(call.form["bits"]) // 8
    targets = threads.spread(targets + offset)
    owners = threads.active(targets < _MOST_LDS_BYTES)
    rows = memory.read(Space.GLOBAL, threads.spread(sources + offset)[owners], owners, width)
    memory.shared.write(Access(memory.shared_offsets(targets[owners], width, owners), owners, Agent.COPY), rows)
    call.machine.clocks.commit(Agent.COPY)


def _wait_for_counts(call: Call, counts: Array) -> None:
    bits, arch = immediate(counts), call.machine.device.arch
    if arch.startswith("gfx9") and (loads := bits & 15 | (bits >> 14 & 3) << 4) < _MOST_VMCNT:
        call.machine.clocks.await_groups(Agent.COPY, loads)
    _wait_for_lds(call, bits >> 4 & 63 if arch.startswith("gfx11") else bits >> 8 & 15)


def _wait_for_lds(call: Call, most_pending: int) -> None:
    """A wait that leaves some accesses pending is taken to cover the writes, since the back end may reorder those."""
    if most_pending < _MOST_LGKMCNT:
        call.machine.clocks.complete(Agent.SELF_FENCED, call.threads.active_warps())


def _load_transposed(call: Call, addresses: Array) -> Array:
    """Each 16 lanes load rows of 16 elements, 8 bytes a lane, and each lane gets one column."""
    threads, bits = call.threads, int(call.form["bits"])
    threads.whole_warps()
    rows, count = call.machine.memory.load(Space.SHARED, addresses, 8, 8), 64 // bits
    elements = np.stack([rows & 15, rows >> 4], -1).reshape(-1, count) if bits == 4 else rows.view(f"u{bits // 8}")
    column = threads.lane[:, None] % 16
    elements = elements[(threads.all[:, None] & ~15) + upto(count) * (16 // count) + column // count, column % count]
    packed = elements[:, ::2] | elements[:, 1::2] << 4 if bits == 4 else elements.view(np.uint8)
    return from_bytes(packed, call.instruction.type)


def _load_squares(call: Call, addresses: Array) -> Array:
    """On gfx1250 each 8 lanes load a square of elements, a row a lane, and each lane gets one column."""
    threads, size = call.threads, int(call.form["bits"]) // 8
    threads.whole_warps()
    elements = call.machine.memory.load(Space.SHARED, addresses, 8 * size, 8).view(f"u{size}")
    if size == 1:  # the rows of one square come from four lanes, and from the four that are eight further on
        elements = elements.reshape(-1, 2, 2, 4, 8).swapaxes(1, 2)
    columns = np.ascontiguousarray(elements.reshape(-1, 8, 8).swapaxes(1, 2)).reshape(-1, 8)
    return from_bytes(columns.view(np.uint8), call.instruction.type)


_BUFFER = r"raw\.ptr\.buffer\."
AMDGCN: dict[str, Intrinsic] = {
    r"make\.buffer\.rsrc": _make_resource,
    _BUFFER + "load": _load,
    _BUFFER + "store": _store,
    _BUFFER + r"atomic\.(?P<op>f?add|sub|and|or|xor|swap|cmpswap|[suf]min|[suf]max)": _atomic,
    _BUFFER + r"load(?P<marked>\.async)?\.lds": _buffer_to_lds,
    r"global\.load(?P<marked>\.async)?\.lds": lambda call, source, base, size, offset, policy: _copy_to_lds(
        call, source, None, base, size, offset
    ),
    r"global\.load\.async\.to\.lds\.b(?P<bits>8|32|64|128)": _copy_by_lanes,
    r"s\.wait\.asynccnt": lambda call, most: call.machine.clocks.await_groups(Agent.COPY, immediate(most)),
    "asyncmark": lambda call: call.machine.clocks.commit(Agent.COPY),
    r"wait\.asyncmark": lambda call, most: call.machine.clocks.await_groups(Agent.COPY, immediate(most)),
    r"s\.waitcnt": _wait_for_counts,
    r"s\.wait\.dscnt": lambda call, most: _wait_for_lds(call, immediate(most)),
    r"ds\.read\.tr(?P<bits>4|8|16)\.b64": _load_transposed,
    r"ds\.load\.tr(?P<bits>8|16)\.b(64|128)": _load_squares,
}
