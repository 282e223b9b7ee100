"""Tensor maps, and the bulk copies between global and shared memory that they describe."""

import math
from typing import NamedTuple

import numpy as np

from ttfuzz.device.parameters import TF32
from ttfuzz.device.trial import TensorMap
from ttfuzz.emulator.clocks import Agent
from ttfuzz.emulator.floats import FORMATS, is_float
from ttfuzz.emulator.global_memory import gather
from ttfuzz.emulator.llvm.instructions import ATOMICS
from ttfuzz.emulator.machine import Intrinsic, Machine
from ttfuzz.emulator.memory import OFFSET_MASK, RANK_SHIFT, Space
from ttfuzz.emulator.nvidia.access import SHARED, atomic_name, space_of
from ttfuzz.emulator.nvidia.mbarrier import Mbarriers
from ttfuzz.emulator.nvidia.ptx import Meaning, Ptx
from ttfuzz.emulator.nvidia.tiles import CHUNK, swizzled
from ttfuzz.emulator.races import Access
from ttfuzz.emulator.values import immediate, unsigned, upto
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.ir.interpreter.memory.order import Ordering
from ttfuzz.launch.arguments import View
from ttfuzz.numerics.allowed import Array
from ttfuzz.numerics.rounding import nearest_tf32

_BYTES = 128
#: A tensor map is opaque, so this layout is our own. The fields are named as `tensormap.replace` has them.
_MAP = np.dtype(
    [
        ("global_address", "u8"),
        ("global_stride", "u8", 4),
        *((name, "u4", 5) for name in ("global_dim", "box_dim", "element_stride")),
        *((name, "u4") for name in ("rank", "elemtype", "interleave_layout", "swizzle_mode", "fill_mode")),
        ("swizzle_atomicity", "u4", 2),
    ]
)
_ELEMENTS = dict(enumerate(("u8", "u16", "u32", "s32", "u64", "s64", "f16", "f32", "f32", "f64", "bf16", "f32")))
#: Of this type, sizes count four-bit elements, and each 8 bytes of them take up a whole chunk of shared memory.
_PADDED_FP4 = 14
_ELEMENTS[_PADDED_FP4] = "u8"
_REDUCIBLE = {
    "add": ("u32", "s32", "u64", "f16", "f32", "f64", "bf16"),
    **dict.fromkeys(("min", "max"), ("u32", "s32", "u64", "s64", "f16", "bf16")),
    **dict.fromkeys(("and", "or", "xor"), ("u32", "s32", "u64")),
}
_MOST_BOX_SIDE = 256


def encode_map(encoding: TensorMap, view: View, address: int) -> bytes:
    """Does what the driver does for a descriptor that the host makes."""
    record, rank = np.zeros((), _MAP), len(view.shape)
    record["global_address"], record["rank"], record["element_stride"] = address, rank - 1, 1
    record["elemtype"], record["swizzle_mode"] = encoding.element_type, encoding.swizzle
    record["fill_mode"] = encoding.pads_with_nan
    record["global_dim"][:rank], record["box_dim"][:rank] = view.shape[::-1], encoding.block[::-1]
    record["global_dim"][0] *= 2 if encoding.element_type == _PADDED_FP4 else 1
    record["global_stride"][: rank - 1] = [each * encoding.element_bytes for each in view.strides[-2::-1]]
    return record.tobytes()


def _replace(ptx: Ptx) -> None:
    dtype, offset = _MAP.fields[ptx.form["field"]][:2]  # type: ignore[index]
    offset += dtype.base.itemsize * ptx.number(1) if len(ptx.operands) > 2 else 0
    stored_rows = ptx.rows(len(ptx.operands) - 1, dtype.base.itemsize)
    ptx.machine.memory.store(space_of(ptx.form["space"]), ptx.get(0) + offset, stored_rows)


def _publish(ptx: Ptx) -> None:
    memory, threads = ptx.machine.memory, ptx.threads
    owners = threads.whole_warps() * threads.warp_size
    target, source = (threads.spread(ptx.get(at))[owners] for at in (0, 1))
    memory.check_alignment(np.concatenate([target, source]), _BYTES)
    rows = memory.shared.read(Access(memory.shared_offsets(source, _BYTES, owners), owners, by_whole_warp=True), _BYTES)
    memory.outer.write(memory.outer.offsets(target, _BYTES, threads), rows, owners, threads)


class _Box(NamedTuple):
    format: str
    offsets: Array  # in global memory, of the elements that are inside the tensor
    is_inside: Array  # for each element, in the order of shared memory
    span: int  # of the swizzle
    fill: float
    rounds_to_tf32: bool
    chunk_bytes: int  # of data in each chunk


def _check_map(ptx: Ptx, record: np.void, sides: list[int], size: int) -> None:
    rank, row_bytes = len(sides), sides[0] * size
    if record["rank"] != rank - 1 or max(sides) > _MOST_BOX_SIDE or min(sides) < 1:
        raise ptx.threads.crash("illegal tensor map", f"it has rank {record['rank'] + 1}, for a box of {sides}")
    if row_bytes % CHUNK or (record["swizzle_mode"] and row_bytes > CHUNK << record["swizzle_mode"]):
        raise ptx.threads.crash("illegal tensor map", f"its box has rows of {row_bytes} bytes")
    is_usual = not record["interleave_layout"] and (record["element_stride"][:rank] == 1).all()
    if not is_usual or (
        record["swizzle_mode"] and row_bytes < CHUNK << record["swizzle_mode"] and math.prod(sides[1:]) > 1
    ):
        raise UnjudgedError("an unusual tensor map")
    ptx.machine.memory.check_alignment(np.append(record["global_stride"][: rank - 1], record["global_address"]), CHUNK)


def _box(ptx: Ptx, operand: int, thread: int, *, is_store: bool) -> _Box:
    memory, owner = ptx.machine.memory, np.array([thread])
    record = memory.read(Space.GENERIC, np.array([ptx.at(operand, thread)], np.uint64), owner, _BYTES, 64).view(_MAP)[
        0, 0
    ]
    if not (format := _ELEMENTS.get(int(record["elemtype"]))):
        raise UnjudgedError("a tensor map of a rounded or packed type")
    size, sides = FORMATS[format].itemsize, record["box_dim"][: int(ptx.form["rank"])].tolist()
    _check_map(ptx, record, sides, size)
    starts = [(ptx.at(operand, thread, at) + 2**31) % 2**32 - 2**31 for at in range(1, len(ptx.operands[operand]))]
    extents, packing = record["global_dim"].tolist(), 2 if record["elemtype"] == _PADDED_FP4 else 1
    if packing > 1 and is_store:
        raise UnjudgedError("a bulk store of padded fp4")
    for along_the_rows in (starts, sides, extents):
        along_the_rows[0] //= packing
    if starts[0] * size % CHUNK or (is_store and min(starts) < 0):
        raise ptx.threads.crash("illegal coordinates of a bulk copy", f"they are {starts}")
    axes = [start + upto(side) for start, side in zip(starts, sides, strict=False)]
    axes = [axes[0], np.array(starts[1:])] if ptx.form["four_rows"] else axes
    addresses, is_inside = np.array(int(record["global_address"])), np.array(True)
    for axis, (along, stride) in enumerate(zip(axes, [size, *record["global_stride"].tolist()], strict=False)):
        along = along.reshape(-1, *[1] * axis)
        addresses = addresses + along * stride
        is_inside = is_inside & (along >= 0) & (along < extents[axis])
    ptx.threads.spend(20 + addresses.size / ptx.threads.count)
    offsets = memory.outer.offsets(addresses[is_inside], size, ptx.threads)
    span, fill = CHUNK << int(record["swizzle_mode"]), np.nan if record["fill_mode"] else 0
    return _Box(format, offsets, is_inside.ravel(), span, fill, record["elemtype"] == TF32, CHUNK // packing)


def _chunks(ptx: Ptx, address: int, box: _Box, thread: int) -> tuple[Array, Array]:
    """Returns their offsets in shared memory, and the thread for each."""
    memory, count = ptx.machine.memory, len(box.is_inside) * FORMATS[box.format].itemsize // box.chunk_bytes
    memory.check_alignment(np.array([address]), _BYTES)
    owners = np.full(count, thread)
    return memory.shared_offsets(
        swizzled(address + upto(count) * CHUNK, box.span), CHUNK, owners, is_by_thread=False
    ), owners


def _load(ptx: Ptx) -> None:
    memory, barriers = ptx.machine.memory, ptx.machine.unit(Mbarriers)
    for thread in ptx.threads.active().tolist():
        box, target, barrier_address = _box(ptx, 1, thread, is_store=False), ptx.at(0, thread), ptx.at(2, thread)
        dtype = FORMATS[box.format]
        values = np.full(len(box.is_inside), box.fill if is_float(dtype) else 0, dtype)
        owners = np.full(len(box.offsets), thread)
        values[box.is_inside] = memory.read_global(box.offsets, owners, dtype.itemsize).view(dtype)[:, 0]
        values = nearest_tf32(values) if box.rounds_to_tf32 else values
        ranks = [rank for rank in range(16) if ptx.at(3, thread) >> rank & 1] if ptx.form["multicast"] else []
        everywhere = [[each & OFFSET_MASK | rank << RANK_SHIFT for each in (target, barrier_address)] for rank in ranks]
        for address, signalled in everywhere or [[target, barrier_address]]:
            if ptx.form["pair"]:
                # It goes to that one of the destination's pair which is odd or even as the barrier's CTA is.
                signalled = signalled & ~(1 << RANK_SHIFT) | barrier_address & 1 << RANK_SHIFT
            barrier = barriers.use(signalled, thread)
            access = Access(*_chunks(ptx, address, box, thread), Agent.BULK_LOAD, tag=barrier.number)
            rows = values.view(np.uint8).reshape(-1, box.chunk_bytes)
            memory.shared.write(access, np.tile(rows, CHUNK // box.chunk_bytes))  # the padding is undefined
            barriers.update(barrier, more_bytes=-values.nbytes)


def _store(ptx: Ptx) -> None:
    memory, operation = ptx.machine.memory, ptx.form.groupdict().get("op")
    for thread in ptx.threads.active().tolist():
        box = _box(ptx, 0, thread, is_store=True)
        dtype, access = FORMATS[box.format], Access(*_chunks(ptx, ptx.at(1, thread), box, thread), Agent.BULK_STORE)
        rows = memory.shared.read(access, CHUNK).reshape(-1, dtype.itemsize)[box.is_inside]
        if operation:
            if box.format not in _REDUCIBLE[operation]:
                raise ptx.threads.crash("illegal type of a bulk reduction", f"`{operation}` does not take {box.format}")
            old, new = (each.view(dtype) for each in (gather(memory.outer.bytes, box.offsets, dtype.itemsize), rows))
            operands = (old, new) if is_float(dtype) else (unsigned(old), unsigned(new))
            rows = ATOMICS[atomic_name(operation, dtype)](*operands).view(np.uint8)
        owners, ordering = np.full(len(box.offsets), thread), Ordering() if operation else None
        memory.write_global(box.offsets, owners, rows, ordering, Agent.BULK_WRITE)


def _commit(machine: Machine) -> None:
    for agent in (Agent.BULK_STORE, Agent.BULK_WRITE):
        machine.clocks.commit(agent)


def _wait(machine: Machine, most_pending: int, *, is_for_reads: bool) -> None:
    for agent in (Agent.BULK_STORE,) if is_for_reads else (Agent.BULK_STORE, Agent.BULK_WRITE):
        machine.clocks.await_groups(agent, most_pending)


_TENSOR = r"async\.bulk\.tensor\.(?P<rank>[1-5])d(\.tile|(?P<four_rows>\.tile::(gather|scatter)4))?"
_TO_GLOBAL = r"\.global\.shared::cta"
_HINT = r"(\.L2::cache_hint)?"
PTX: dict[str, Meaning] = {
    rf"tensormap\.replace\.tile\.(?P<field>{'|'.join(_MAP.names or ())})"
    rf"(\.(?P<space>global|{SHARED}))?\.b1024\.b(32|64)": _replace,
    r"tensormap\.cp_fenceproxy\.global\.shared::cta\.tensormap::generic\.release\.\w+\.sync\.aligned": _publish,
    rf"cp\.{_TENSOR}(\.cta_group::(1|(?P<pair>2)))?\.{SHARED}\.global"
    rf"\.mbarrier::complete_tx::bytes(?P<multicast>\.multicast::cluster)?{_HINT}": _load,
    rf"cp\.{_TENSOR}{_TO_GLOBAL}\.bulk_group{_HINT}": _store,
    rf"cp\.reduce\.{_TENSOR}{_TO_GLOBAL}\.(?P<op>{'|'.join(_REDUCIBLE)})\.bulk_group{_HINT}": _store,
    r"cp\.async\.bulk\.commit_group": lambda ptx: _commit(ptx.machine),
    r"cp\.async\.bulk\.wait_group(?P<read>\.read)?": lambda ptx: _wait(
        ptx.machine, ptx.number(0), is_for_reads=bool(ptx.form["read"])
    ),
}
INTRINSICS: dict[str, Intrinsic] = {
    r"llvm\.nvvm\.cp\.async\.bulk\.commit\.group": lambda call: _commit(call.machine),
    r"llvm\.nvvm\.cp\.async\.bulk\.wait\.group(?P<read>\.read)?": lambda call, most: _wait(
        call.machine, immediate(most), is_for_reads=bool(call.form["read"])
    ),
}
