"""MFMA and WMMA. In an input, lane `l` holds a part of row or column `l % side`; in a result, of that column."""

import numpy as np

from ttfuzz.emulator import floats
from ttfuzz.emulator.amd.arithmetic import small_format
from ttfuzz.emulator.floats import numbers
from ttfuzz.emulator.machine import Call, Intrinsic
from ttfuzz.emulator.values import immediate, raw, signed, upto, wrapped
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.numerics.allowed import Array

_FORMATS = {"xf32": "tf32", "i8": "s8"}
_SCALED_FORMATS = {0: "e4m3", 1: "e5m2", 4: "e2m1"}
_SCALED_ELEMENTS = 32  # in a lane, and under one scale


def _numbers(call: Call, value: Array, name: str) -> Array:
    format = small_format(call, name) if name in ("fp8", "bf8") else _FORMATS.get(name, name)
    return numbers(raw(call.threads.spread(value)), format)


def _by_row(call: Call, values: Array, side: int) -> Array:
    """Returns numbers by wave, row and K, from those of each thread."""
    call.threads.whole_warps()
    by_group = values.reshape(-1, call.threads.warp_size // side, side, values.shape[1])
    return by_group.swapaxes(1, 2).reshape(len(by_group), side, -1)


def _added(call: Call, products: Array, addend: Array, *, saturates: bool = False) -> Array:
    if floats.is_float(addend.dtype):
        return floats.narrowed(products + floats.wide(addend), addend.dtype)
    sums = floats.to_integer(products + signed(addend), np.dtype("i4" if saturates else "i8"))
    return wrapped(sums, call.instruction.type)


def _mfma_result(call: Call, left: Array, right: Array, addend: Array) -> Array:
    threads, side, register = call.threads, left.shape[1], upto(len(addend))[:, None]
    group = threads.lane // side
    rows = group + 4 * register if addend.itemsize == 8 else register // 4 * 8 + group * 4 + register % 4
    return _added(call, (left @ right.swapaxes(1, 2))[threads.warp, rows, threads.lane % side], addend)


def _mfma(call: Call, left: Array, right: Array, addend: Array, *broadcasts: Array) -> Array:
    form, threads, side = call.form, call.threads, int(call.form["side"])
    a, b = _numbers(call, left, form["a"]), _numbers(call, right, form["b"] or form["a"])
    block_bits, block, lane_pattern = map(immediate, broadcasts)
    if side == 4 and not lane_pattern and addend.itemsize == 4:
        # It multiplies 16 small blocks, and groups of them may share the left operand of one.
        sources = threads.all // 4 >> block_bits << block_bits | block
        return _added(call, (a[4 * sources + upto(4)[:, None]] * b).sum(2), addend)
    if block_bits or lane_pattern or len(addend) * threads.warp_size != side * side:
        raise UnjudgedError("an MFMA of several blocks")
    return _mfma_result(call, _by_row(call, a, side), _by_row(call, b, side), addend)


def _scaled_operand(call: Call, value: Array, code: Array, scales: Array | None, byte: Array) -> Array:
    if not (format := _SCALED_FORMATS.get(immediate(code))):
        raise UnjudgedError("an MFMA of six-bit floats")
    side = int(call.form["side"])
    rows = _by_row(call, _numbers(call, value, format)[:, :_SCALED_ELEMENTS], side)
    if format != "e2m1":  # a lane has 16 elements in each half of K
        rows = rows.reshape(*rows.shape[:2], -1, 2, _SCALED_ELEMENTS // 2).swapaxes(2, 3).reshape(rows.shape)
    if scales is None:
        return rows
    factors = numbers(raw(call.threads.spread(scales))[:, immediate(byte), None], "ue8m0")
    return rows * np.repeat(_by_row(call, factors, side), _SCALED_ELEMENTS, 2)


def _scaled_mfma(call: Call, left: Array, right: Array, addend: Array, *options: Array) -> Array:
    """LLVM takes two scales that are the constant 0 to mean the instruction without scales."""
    left_code, right_code, left_byte, left_scales, right_byte, right_scales = options
    has_variable_scale = any(call.instruction.operands[at].key[0] == "%" for at in (6, 8))
    is_scaled = has_variable_scale or left_scales.any() or right_scales.any()
    a = _scaled_operand(call, left, left_code, left_scales if is_scaled else None, left_byte)
    b = _scaled_operand(call, right, right_code, right_scales if is_scaled else None, right_byte)
    return _mfma_result(call, a, b, addend)


def _wmma_products(call: Call, a: Array, b: Array) -> Array:
    """RDNA 3 has all of both inputs in each half of a wave, and RDNA 4 splits K between the halves."""
    threads, register = call.threads, upto(8)[:, None]
    half, column = np.divmod(threads.lane, 16)
    if call.machine.device.arch.startswith("gfx11"):
        threads.whole_warps()
        return (a.reshape(-1, 16, 16) @ b.reshape(-1, 16, 16).swapaxes(1, 2))[
            threads.all // 16, 2 * register + half, column
        ]
    return (_by_row(call, a, 16) @ _by_row(call, b, 16).swapaxes(1, 2))[threads.warp, register + 8 * half, column]


def _wmma(call: Call, left: Array, right: Array, addend: Array, takes_upper: Array | None = None) -> Array:
    form = call.form
    products = _wmma_products(call, _numbers(call, left, form["a"]), _numbers(call, right, form["b"] or form["a"]))
    # A result of 16 bits may take one half of each register.
    result = call.threads.spread(addend).copy()
    used = slice(takes_upper is not None and immediate(takes_upper), None, len(addend) // 8)
    floating = result.view(floats.FORMATS[form["d"]])
    floating[used] = _added(call, products, floating[used])
    return result


def _wmma_of_bytes(
    call: Call, is_left_signed: Array, left: Array, is_right_signed: Array, right: Array, addend: Array, clamps: Array
) -> Array:
    a, b = (
        _numbers(call, each, "s8" if sign[0] else "u8")
        for each, sign in ((left, is_left_signed), (right, is_right_signed))
    )
    return _added(call, _wmma_products(call, a, b), addend, saturates=bool(clamps[0]))


def _wide_wmma(call: Call, *operands: Array) -> Array:
    """gfx1250 has flags around the operands, which differ between releases. Those of floats negate."""
    left, right, addend = (each for each in operands if each.ndim == 2)
    flags = [each for each in operands if each.ndim == 1]
    if call.form["a"] == "iu8":
        return _wmma_of_bytes(
            call, flags[0], left, flags[1], right, addend, flags[4] if flags[4:] else flags[0] & False
        )
    if any(each.any() for each in flags[:-2]):
        raise UnjudgedError("a WMMA that negates")
    return _wmma(call, left, right, addend)


_INPUTS = r"\.?(?P<a>b?f16|x?f32|f64|iu?8|fp8|bf8)(\.(?P<b>fp8|bf8))?"
AMDGCN: dict[str, Intrinsic] = {
    rf"mfma\.[fi](32|64)\.(?P<side>4|16|32)x(?P=side)x\d+{_INPUTS}(\.1k)?": _mfma,
    r"mfma\.scale\.f32\.(?P<side>16|32)x(?P=side)x\d+\.f8f6f4": _scaled_mfma,
    rf"wmma\.(?P<d>f32|b?f16)\.16x16x16{_INPUTS}(\.tied)?": _wmma,
    r"wmma\.i32\.16x16x16\.iu8": _wmma_of_bytes,
    rf"wmma\.(?P<d>[fi]32|b?f16)\.16x16x(4|32|64|128){_INPUTS}": _wide_wmma,
}
