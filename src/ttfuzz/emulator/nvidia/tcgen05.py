"""Blackwell's MMA and copy into tensor memory, which one thread issues for a CTA or for a pair of them."""

from typing import NamedTuple

import numpy as np

from ttfuzz.emulator.clocks import Agent
from ttfuzz.emulator.floats import FORMATS, numbers
from ttfuzz.emulator.memory import OFFSET_MASK, RANK_SHIFT
from ttfuzz.emulator.nvidia.mbarrier import Mbarriers
from ttfuzz.emulator.nvidia.mma import accumulated
from ttfuzz.emulator.nvidia.ptx import Meaning, Ptx
from ttfuzz.emulator.nvidia.tensor_memory import CELL_BYTES, CTA_GROUP, LANES, TensorMemory
from ttfuzz.emulator.nvidia.tiles import CHUNK, K_BYTES, Tile, read_tile
from ttfuzz.emulator.races import IN_ORDER_WITH_ALL
from ttfuzz.emulator.values import unsigned, upto
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.numerics.allowed import Array

#: The operand formats of each kind, by their numbers in the instruction descriptor.
_FORMATS = {
    "f16": {0: "f16", 1: "bf16"},
    "tf32": {2: "tf32"},
    "i8": {0: "u8", 1: "s8"},
    **{kind: {0: "e4m3", 1: "e5m2", 5: "e2m1"} for kind in ("f8f6f4", "mxf8f6f4")},
    **{kind: {1: "e2m1"} for kind in ("mxf4", "mxf4nvf4")},
}
_ACCUMULATORS = {0: "f16", 1: "f32", 2: "s32"}
#: By kind: the bit of the instruction descriptor that doubles K, and those whose meaning is not known here.
_K_AND_UNKNOWN_BITS = {
    **dict.fromkeys(("f16", "tf32", "i8"), (0, 1 << 6 | 1 << 23 | 7 << 29)),
    "f8f6f4": (1 << 29, 1 << 6 | 1 << 23 | 3 << 30),
    "mxf8f6f4": (1 << 31, 1 << 3 | 1 << 6 | 7 << 24),
    **dict.fromkeys(("mxf4", "mxf4nvf4"), (1 << 3, 1 << 6 | 1 << 12 | 7 << 24 | 1 << 31)),
}
_QUARTER = 32  # of the lanes, which belongs to one warp


class _Issue(NamedTuple):
    """One thread's instruction. Its arrays go by CTA first."""

    ptx: Ptx
    thread: int

    @property
    def ranks(self) -> Array:
        own = self.ptx.threads.rank[self.thread]
        return (own & ~1) + upto(2) if self.ptx.form["group"] == "2" else np.array([own])

    def place(self, operand: int, lanes: Array, columns: Array) -> tuple[Array, Array, Array, int, Agent]:
        threads, address = self.ptx.threads, self.ptx.at(operand, self.thread)
        ctas = threads.cta[self.thread] - threads.rank[self.thread] + self.ranks
        return ctas[:, None, None], (address >> 16) + lanes, (address & 0xFFFF) + columns, self.thread, Agent.MMA

    def cells(self, operand: int, lanes: Array, columns: Array) -> Array:
        return self.ptx.machine.unit(TensorMemory).read(*self.place(operand, lanes, columns))

    def tile(
        self, operand: int, rows: int, size: int = 1, is_transposed: bool = False, row_bytes: int = K_BYTES
    ) -> Array:
        descriptors = np.full(len(ranks := self.ranks), self.ptx.at(operand, self.thread), np.uint64)
        readers = np.full(len(ranks), self.thread)
        return read_tile(self.ptx.machine, Tile(descriptors, readers, rows, size, is_transposed, 0, row_bytes, ranks))

    def field(self, start: int, width: int = 1) -> int:
        return self.ptx.at(3, self.thread) >> start & (1 << width) - 1

    @property
    def k_bytes(self) -> int:
        return K_BYTES * (2 if self.field(0, 32) & _K_AND_UNKNOWN_BITS[self.ptx.form["kind"]][0] else 1)


def _operand(issue: _Issue, operand: int, rows: int, lanes: Array) -> Array:
    kind, is_right = issue.ptx.form["kind"], operand == 2
    if not (format := _FORMATS[kind].get(issue.field(10 if is_right else 7, 3))):
        raise UnjudgedError(f"an operand format of tcgen05.mma.kind::{kind}")
    is_padded, is_transposed = format == "e2m1" and "f8f6f4" in kind, bool(issue.field(15 + is_right))
    if is_transposed and format in ("e2m1", "tf32"):
        raise UnjudgedError(f"a transposed {format} operand of tcgen05.mma")
    if operand in issue.ptx.statement.addresses:
        data = issue.cells(operand, lanes, upto(issue.k_bytes // CELL_BYTES)).view(np.uint8)
        values = numbers(data >> 2 & 15, format)[..., ::2] if is_padded else numbers(data, format)
    else:
        data = issue.tile(operand, rows, FORMATS[format].itemsize, is_transposed, issue.k_bytes)
        # 16 padded elements take up the first half of a chunk.
        values = numbers(data[..., upto(issue.k_bytes) % CHUNK < CHUNK // 2] if is_padded else data, format)
    return -values if issue.field(13 + is_right) else values


def _scales(issue: _Issue, operand: int, rows: Array, quarters: Array, k: int) -> Array:
    """Each quarter of the lanes has a copy. 32 rows share a column, and a cell has a row's scales along K."""
    form, first = issue.ptx.form, issue.field(29 if operand == 4 else 4, 2)
    count = int(form["scales"] or k // int(form["block"] or 32))
    if first + count > CELL_BYTES or (form["scales"] and issue.k_bytes > K_BYTES):
        raise UnjudgedError("a tcgen05.mma whose scales take more than one cell")
    cells = issue.cells(
        operand,
        (quarters * _QUARTER + rows % _QUARTER).reshape(-1, 1),
        (rows // _QUARTER + 0 * quarters).reshape(-1, 1),
    )
    return np.repeat(
        numbers(cells.view(np.uint8)[..., first : first + count], "ue8m0" if issue.field(23) else "ue4m3"),
        k // count,
        -1,
    )


def _check_lanes(issue: _Issue, rows: int) -> None:
    """With 64 rows an MMA takes either half of each quarter of the lanes, and A and D must take the same."""
    places = sorted(issue.ptx.statement.addresses & {0, 1})
    lanes = {issue.ptx.at(each, issue.thread) >> 16 for each in places}
    is_inside = max(lanes) < LANES  # or else it is a stray access
    if is_inside and (len(lanes) > 1 or lanes - {0, _QUARTER // 2 if rows == 64 else 0}):
        raise issue.ptx.threads.crash(
            "misaligned access", f"its matrices start at lanes {sorted(lanes)} of tensor memory"
        )


def _multiply_once(issue: _Issue) -> None:
    ptx, ctas, is_scaled = issue.ptx, len(issue.ranks), bool(issue.ptx.form["scaled"])
    m, n = issue.field(24, 5) * 16 // ctas, issue.field(17, 6) * 8
    is_unknown = issue.field(2) or issue.field(0, 32) & _K_AND_UNKNOWN_BITS[ptx.form["kind"]][1]
    if is_unknown or m not in (64, LANES) or (is_scaled and m < LANES) or len(ptx.operands) != 5 + 2 * is_scaled:
        raise UnjudgedError("a sparse or unusual tcgen05.mma")
    _check_lanes(issue, m * ctas)
    memory = ptx.machine.unit(TensorMemory)
    memory.tag = memory.tag_of((ptx.at(0, issue.thread), m, n))
    row, columns = upto(m)[:, None], upto(n)
    # With 64 rows, a single CTA uses half of each quarter of the lanes. One of a pair has half of N in each half.
    row_lanes = row // 16 * _QUARTER + row % 16 if m * ctas == 64 else row
    lanes, columns = (
        (row + columns // (n // 2) * m, columns % (n // 2)) if (m, ctas) == (64, 2) else (row_lanes, columns)
    )
    left, right = _operand(issue, 1, m, row_lanes), _operand(issue, 2, n // ctas, row_lanes).reshape(n, -1)
    if is_scaled:
        k, quarters = left.shape[-1], upto(LANES // _QUARTER)[:, None]
        left = (left * _scales(issue, 4, row, row // _QUARTER, k)).reshape(ctas, -1, _QUARTER, k)
        right = right * _scales(issue, 5, upto(n), quarters, k).reshape(ctas, -1, n, k)
    sums = (left @ right.swapaxes(-1, -2)).reshape(ctas, m, n)
    format = "f32" if is_scaled else _ACCUMULATORS[issue.field(4, 2)]
    if ptx.at(len(ptx.operands) - 1, issue.thread):
        sums = sums + numbers(issue.cells(0, lanes, columns).astype(f"u{FORMATS[format].itemsize}"), format)
    results = unsigned(accumulated(sums, format, saturates=bool(issue.field(3))))
    memory.write(*issue.place(0, lanes, columns), results)


def _copy_once(issue: _Issue) -> None:
    rows, row_bytes = int(issue.ptx.form["rows"]), int(issue.ptx.form["bits"]) // 8
    cells = np.ascontiguousarray(issue.tile(1, rows, row_bytes=row_bytes)).view(np.uint32)
    place = issue.place(0, upto(LANES)[:, None], upto(row_bytes // CELL_BYTES))
    memory = issue.ptx.machine.unit(TensorMemory)
    memory.tag = IN_ORDER_WITH_ALL
    memory.write(*place, np.tile(cells, (1, LANES // rows, 1)))


def _multiply(ptx: Ptx) -> None:
    for thread in ptx.threads.active().tolist():
        _multiply_once(_Issue(ptx, thread))


def _copy(ptx: Ptx) -> None:
    for thread in ptx.threads.active().tolist():
        _copy_once(_Issue(ptx, thread))


def _commit(ptx: Ptx) -> None:
    """It covers all of the thread's earlier MMAs, and not only those since its last commit."""
    addresses, barriers = ptx.get(0).astype(np.uint32), ptx.machine.unit(Mbarriers)
    if not ptx.form["multicast"]:
        return barriers.arrive(addresses, 1, after=Agent.MMA)
    issuers = ptx.threads.mask
    for rank in range(ptx.threads.shape.cluster_size):
        ptx.threads.mask = issuers & (ptx.get(1) >> rank & 1 == 1)
        barriers.arrive(addresses & OFFSET_MASK | rank << RANK_SHIFT, 1, after=Agent.MMA)
    return None


PTX: dict[str, Meaning] = {
    rf"tcgen05\.mma{CTA_GROUP}\.kind::(?P<kind>{'|'.join(_FORMATS)})"
    r"(?P<scaled>\.block_scale(\.scale_vec::(?P<scales>[124])X|\.block(?P<block>16|32))?)?": _multiply,
    rf"tcgen05\.cp{CTA_GROUP}\.(?P<rows>128)x(?P<bits>128|256)b": _copy,
    rf"tcgen05\.cp{CTA_GROUP}(\.warpx4)?\.(?P<rows>32)x(?P<bits>128)b(\.warpx4)?": _copy,
    rf"tcgen05\.commit{CTA_GROUP}\.mbarrier::arrive::one(\.shared::cluster)?"
    r"(?P<multicast>\.multicast::cluster)?\.b64": _commit,
}
