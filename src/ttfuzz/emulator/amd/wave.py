"""What threads know of their place, what the lanes of a wave exchange, and the barrier."""

import struct

import numpy as np

from ttfuzz.emulator.machine import Call, Intrinsic, Machine, nothing
from ttfuzz.emulator.values import Value, immediate, wrapped
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.numerics.allowed import Array

_IMPLICIT_BYTES = 256


def _implicit_arguments(machine: Machine) -> Array:
    """They start with the number of workgroups and their size. All else is zero, the buffer for printing too."""
    threads, machine.memory.outer.has_null_pointer = machine.threads, "sendmsg" in machine.device.module.text
    content = struct.pack("3I3H", *threads.shape.grid, threads.per_cta, 1, 1).ljust(_IMPLICIT_BYTES, b"\0")
    return np.array([machine.memory.outer.allocate(content)], np.uint64)


def _from_active(call: Call, value: Array, lanes: Array) -> Array:
    """A lane that is not active gives zero."""
    return call.threads.from_lane(np.where(call.threads.mask, value, np.zeros_like(value)), lanes)


def _push(call: Call, addresses: Array, value: Array) -> Array:
    threads = call.threads
    result, targets = np.zeros(threads.count, value.dtype), threads.warp_start + (addresses >> 2) % threads.warp_size
    result[targets[threads.mask]] = threads.spread(value)[threads.mask]
    return result


def _swizzle(call: Call, value: Array, pattern: Array) -> Array:
    bits, lane = immediate(pattern), call.threads.lane
    if bits >> 14 == 3:
        raise UnjudgedError("ds.swizzle that rotates")
    if bits >> 15:
        return _from_active(call, value, lane & ~3 | bits >> 2 * (lane & 3) & 3)
    return _from_active(call, value, lane & ~31 | (lane & bits & 31 | bits >> 5 & 31) ^ bits >> 10 & 31)


def _dpp_sources(control: int, lane: Array, size: int) -> Array:
    """Returns the lane from which each takes its value, or -1 where that is out of range."""
    row, amount, group = lane & ~15, control & 15, control >> 4
    if control < 0x100:
        return lane & ~3 | control >> 2 * (lane & 3) & 3
    if group in (0x10, 0x11):
        source = lane + amount if group == 0x10 else lane - amount
        return np.where(source & ~15 == row, source, -1)
    by_group = {0x12: row | lane - amount & 15, 0x15: row | amount, 0x16: lane ^ amount}
    by_control = {
        0x130: np.where(lane + 1 < size, lane + 1, -1),
        0x134: (lane + 1) % size,
        0x138: lane - 1,
        0x13C: (lane - 1) % size,
        0x140: lane ^ 15,
        0x141: lane ^ 7,
        0x142: row - 1,
        0x143: np.where(lane > 31, 31, -1),
    }
    if (sources := by_group.get(group, by_control.get(control))) is None:
        raise UnjudgedError(f"the DPP control {control:#x}")
    return sources


def _dpp(call: Call, old: Array, value: Array, control: Array, rows: Array, banks: Array, zeroes: Array) -> Array:
    threads, lane = call.threads, call.threads.lane
    sources = _dpp_sources(immediate(control), lane, threads.warp_size)
    is_there = (sources >= 0) & threads.from_lane(threads.mask, sources % threads.warp_size)
    fetched = threads.from_lane(value, sources % threads.warp_size)
    moved = np.where(is_there, fetched, np.zeros_like(old) if zeroes[0] else old)
    return np.where(immediate(rows) >> lane // 16 & immediate(banks) >> lane // 4 % 4 & 1, moved, old)


def _permute_in_rows(
    call: Call, old: Array, value: Array, low: Array, high: Array, fetches_inactive: Array, zeroes: Array
) -> Array:
    threads, lane = call.threads, call.threads.lane
    selectors = (high.astype(np.uint64) << 32 | low) >> (4 * (lane & 15)).astype(np.uint64) & 15
    sources = (lane & ~15) ^ (16 if call.form["across"] else 0) | selectors.astype(int)
    is_there = threads.from_lane(threads.mask, sources) | fetches_inactive
    return np.where(is_there, threads.from_lane(value, sources), np.zeros_like(old) if zeroes[0] else old)


def _swap(call: Call, first: Array, second: Array, *flags: Array) -> Value:
    """The odd rows or the upper half of the first change places with the even rows or the lower half of the second."""
    threads, distance = call.threads, int(call.form["distance"])
    threads.whole_warps()
    is_upper, partner = threads.lane & distance != 0, threads.lane ^ distance
    return np.where(is_upper, threads.from_lane(second, partner), first), np.where(
        is_upper, second, threads.from_lane(first, partner)
    )


def _count_below(call: Call, bits: Array, addend: Array) -> Array:
    below = (np.uint64(1) << call.threads.lane.astype(np.uint64)) - 1 >> (32 if call.form["half"] == "hi" else 0)
    return addend + np.bitwise_count(bits & below.astype(np.uint32))


AMDGCN: dict[str, Intrinsic] = {
    r"workitem\.id\.x": lambda call: call.threads.in_cta.astype(np.uint32),
    r"workitem\.id\.[yz]": lambda call: np.zeros(1, np.uint32),
    r"workgroup\.id\.(?P<axis>[xyz])": lambda call: call.threads.program_ids["xyz".index(call.form["axis"])],
    r"wave\.id": lambda call: (call.threads.in_cta // call.threads.warp_size).astype(np.uint32),
    "wavefrontsize": lambda call: np.array([call.threads.warp_size], np.uint32),
    r"implicitarg\.ptr": lambda call: call.machine.unit(_implicit_arguments),
    "readfirstlane": lambda call, value: call.threads.from_lane(value, call.threads.first_active_lane()),
    "readlane": lambda call, value, lane: call.threads.from_lane(value, lane.astype(int) % call.threads.warp_size),
    "ballot": lambda call, condition: wrapped(call.threads.ballot(condition), call.instruction.type),
    r"mbcnt\.(?P<half>lo|hi)": _count_below,
    r"ds\.bpermute": lambda call, addresses, value: _from_active(
        call, value, (addresses >> 2) % call.threads.warp_size
    ),
    r"ds\.permute": _push,
    r"ds\.swizzle": _swizzle,
    r"update\.dpp": _dpp,
    r"permlane(?P<across>x)?16": _permute_in_rows,
    r"permlane(?P<distance>16|32)\.swap": _swap,
    "permlane64": lambda call, value: call.threads.from_lane(value, (call.threads.lane ^ 32) % call.threads.warp_size),
    r"s\.barrier(\.wait)?": lambda call, *name: call.machine.barriers.synchronise(),
    r"s\.barrier\.signal": nothing,  # Triton waits right after it
    r"wave\.barrier|sched\.(group\.)?barrier|iglp\.opt|s\.setprio|s\.sleep|s\.wait\.(load|store)cnt": nothing,
}
