"""A warp's own matrix instructions: ldmatrix, stmatrix and mma.sync.

In all their fragments a lane belongs to the row `lane // 4`, and holds the `lane % 4`th part of it.
"""

import numpy as np

from ttfuzz.emulator import floats
from ttfuzz.emulator.floats import FORMATS, numbers
from ttfuzz.emulator.machine import Call, Intrinsic
from ttfuzz.emulator.nvidia.ptx import Meaning, Ptx
from ttfuzz.emulator.races import Access
from ttfuzz.emulator.values import Value, upto
from ttfuzz.numerics.allowed import Array

_ROW_BYTES = 16
INPUT = "b?f16|tf32|f64|e4m3|e5m2|e2m1|[su]8"


def _row_access(call: Call, addresses: Array, rows: int) -> tuple[Array, Access]:
    """The first lanes each name one row."""
    threads, memory, warps = call.threads, call.machine.memory, call.threads.whole_warps()
    owners = (warps[:, None] * threads.warp_size + upto(rows)).ravel()
    memory.check_alignment(addresses := threads.spread(addresses)[owners], _ROW_BYTES)
    return warps, Access(memory.shared_offsets(addresses, _ROW_BYTES, owners), owners, by_whole_warp=True)


def _load_matrices(call: Call, addresses: Array) -> Value:
    """A matrix is square: 8 rows of 16-bit elements, or 16 rows of bytes."""
    side, threads = int(call.form["side"]), call.threads
    warps, access = _row_access(call, addresses, side * int(call.form["count"]))
    # LLVM deletes any other dead load, and a race on one can change nothing.
    if not call.function.is_used(call.instruction.name):
        return addresses
    data = call.machine.memory.shared.read(access, _ROW_BYTES).reshape(len(warps), -1, side, side, _ROW_BYTES // side)
    data = np.ascontiguousarray(data.swapaxes(2, 3) if call.form["trans"] else data)
    by_lane = data.reshape(len(warps), -1, 32, 4).view(np.uint32)[..., 0].swapaxes(1, 2)
    registers = threads.scattered(by_lane.reshape(32 * len(warps), -1), threads.active()).T
    return tuple(registers) if len(registers) > 1 else registers[0]


def _store_matrices(call: Call, addresses: Array, *registers: Array) -> None:
    warps, access = _row_access(call, addresses, 8 * len(registers))
    data = np.stack([call.threads.by_warp(each)[warps] for each in registers], 1)
    if call.form["side"] == "16":  # a lane has two bytes of its row, and two of the row 8 further down
        data = data.view(np.uint8).reshape(len(warps), -1, 8, 4, 2, 2).transpose(0, 1, 3, 5, 4, 2)
    elif call.form["trans"]:
        data = data.view(np.uint16).reshape(len(warps), -1, 8, 8).swapaxes(2, 3)
    call.machine.memory.shared.write(access, np.ascontiguousarray(data).view(np.uint8).reshape(-1, _ROW_BYTES))


def input_fragment(ptx: Ptx, operand: int, format: str, row_groups: int, *, is_padded: bool = False) -> Array:
    """Returns numbers by warp, row and K. Registers go down the groups of 8 rows first, and then along K."""
    rows = ptx.rows(operand, 8 if format == "f64" else 4)
    values = numbers(rows >> 2 & 15, format)[:, ::2] if is_padded else numbers(rows, format)
    per_register = values.shape[1] // len(ptx.operands[operand])
    values = values.reshape(-1, 8, 4, len(ptx.operands[operand]) // row_groups, row_groups, per_register)
    return values.transpose(0, 4, 1, 3, 2, 5).reshape(len(values), 8 * row_groups, -1)


def accumulator_fragments(products: Array) -> Array:
    """Takes numbers by warp, row and column, and returns a row for each thread."""
    warps, rows, columns = products.shape
    return products.reshape(warps, rows // 8, 8, columns // 8, 4, 2).transpose(0, 2, 4, 3, 1, 5).reshape(32 * warps, -1)


def accumulated(sums: Array, format: str, *, saturates: bool = False) -> Array:
    if floats.is_float(dtype := FORMATS[format]):
        return floats.narrowed(sums, dtype)
    return floats.to_integer(sums, dtype) if saturates else np.nan_to_num(sums).astype(np.int64).astype(dtype)


def _scales(ptx: Ptx, operand: int, k: int, *, is_left: bool) -> Array:
    """Each row's come from one lane of its quad. Those of the left operand's lower 8 rows come from the next lane."""
    byte, lane = ptx.at(operand + 1, 0), ptx.at(operand + 1, 0, 1)
    count = int(ptx.form["scales"] or (2 if ptx.form["kind"] == "mxf4" else 1))
    quads = numbers(ptx.rows(operand, 4), ptx.form["scale"]).reshape(-1, 8, 4, 4)[..., byte : byte + count]
    by_row = np.concatenate([quads[:, :, 2 * lane], quads[:, :, 2 * lane + 1]], 1) if is_left else quads[:, :, lane]
    return np.repeat(by_row, k // count, 2)


def _multiply(ptx: Ptx) -> None:
    form, row_groups = ptx.form, int(ptx.form["m"]) // 8
    ptx.threads.whole_warps()
    pads = "f8f6f4" in (form["kind"] or "")  # then an fp4 element is in the middle of a byte of its own
    left = input_fragment(ptx, 1, form["a"], row_groups, is_padded=pads and form["a"] == "e2m1")
    right = input_fragment(ptx, 2, form["b"], 1, is_padded=pads and form["b"] == "e2m1")
    if form["scale"]:
        left, right = (
            left * _scales(ptx, 4, left.shape[2], is_left=True),
            right * _scales(ptx, 6, left.shape[2], is_left=False),
        )
    addends = numbers(ptx.rows(3, 8 if form["c"] == "f64" else 4), form["c"])
    sums = accumulator_fragments(left @ right.swapaxes(1, 2)) + addends
    ptx.put_rows(accumulated(sums, form["d"], saturates=bool(form["saturates"])))


PTX: dict[str, Meaning] = {
    r"mma\.sync\.aligned\.m(?P<m>8|16)n8k\d+\.row\.col(?<!m8n8k4\.row\.col(?=\.f(16|32)))"
    r"(\.kind::(?P<kind>\w+)|\.block_scale|\.scale_vec::(?P<scales>[124])X|(?P<saturates>\.satfinite))*"
    rf"\.(?P<d>f16|f32|f64|s32)\.(?P<a>{INPUT})\.(?P<b>{INPUT})\.(?P<c>f16|f32|f64|s32)"
    r"(\.(?P<scale>ue8m0|ue4m3))?": _multiply
}
_COUNT = r"\.x(?P<count>[124])"
INTRINSICS: dict[str, Intrinsic] = {
    rf"llvm\.nvvm\.ldmatrix\.sync\.aligned\.m(?P<side>8)n8{_COUNT}(?P<trans>\.trans)?\.b16": _load_matrices,
    rf"llvm\.nvvm\.ldmatrix\.sync\.aligned\.m(?P<side>16)n16{_COUNT}(?P<trans>\.trans)\.b8": _load_matrices,
    rf"llvm\.nvvm\.stmatrix\.sync\.aligned\.m(?P<side>8)n8{_COUNT}(?P<trans>\.trans)?\.b16": _store_matrices,
    rf"llvm\.nvvm\.stmatrix\.sync\.aligned\.m(?P<side>16)n8{_COUNT}(?P<trans>\.trans)\.b8": _store_matrices,
}
