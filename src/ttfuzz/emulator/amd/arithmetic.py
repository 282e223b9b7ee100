"""The AMDGCN intrinsics that only compute, and the conversions to and from the small floats."""

import re
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ttfuzz.emulator import floats
from ttfuzz.emulator.floats import FORMATS, exactly, numbers, wide
from ttfuzz.emulator.llvm.intrinsics import is_in_class, scale
from ttfuzz.emulator.machine import Call, Intrinsic, Machine, pure
from ttfuzz.emulator.values import from_bytes, immediate, raw, signed, to_bytes, wrapped
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.ir.llvm.syntax import Instruction
from ttfuzz.numerics.allowed import Array

_OVERFLOW_BIT = 1 | 23 << 6  # how `s_setreg` names the bit of the MODE register that makes fp8 and fp16 saturate
_MAY_OVERFLOW = re.compile(r"f(add|sub|mul|div|ptrunc)|[su]itofp|@llvm\.(fma|fmuladd|exp2?|ldexp)\..*")
_SMALL = r"(?P<small>fp8|bf8|fp4)"


@dataclass
class _Mode:
    machine: Machine
    saturates: bool = False


def small_format(call: Call, name: str) -> str:
    format = {"fp8": "e4m3", "bf8": "e5m2", "fp4": "e2m1"}[name]
    if not (arch := call.machine.device.arch).startswith(("gfx94", "gfx95", "gfx12")):
        raise UnjudgedError(f"an instruction on small floats, which {arch} lacks")
    return f"{format}fnuz" if arch == "gfx942" else format


def _set_register(call: Call, name: Array, value: Array) -> None:
    if immediate(name) != _OVERFLOW_BIT:
        raise UnjudgedError("s_setreg of an unknown mode")
    call.machine.unit(_Mode).saturates = bool(immediate(value))


def may_overflow_fp16(instruction: Instruction) -> bool:
    name = instruction.callee if instruction.opcode == "call" else instruction.opcode
    return instruction.type.dtype == np.float16 and bool(_MAY_OVERFLOW.fullmatch(name))


def under_the_mode(
    instruction: Instruction, compute: Callable[..., Array], machine: Machine, *operands: Array
) -> Array:
    """The bit that makes fp8 saturate also clamps an fp16 result that overflows. A true infinity stays."""
    result = compute(machine, *operands)
    if not machine.unit(_Mode).saturates:
        return result
    overflows = np.isinf(result) & (operands[1] != 0 if instruction.opcode == "fdiv" else True)
    for each in operands:
        overflows = overflows & np.isfinite(wide(each))
    return np.where(overflows, floats.saturated(result, result.dtype), result).astype(result.dtype)


def _power_of_two(factor: Array) -> Array:
    """Only the exponent of a scale counts."""
    return numbers((factor.view(np.uint32) >> 23).astype(np.uint8), "ue8m0")


def _unpack(call: Call, source: Array, *rest: Array) -> Array:
    *factor, selector = rest
    type, values = call.instruction.type, numbers(raw(source), small_format(call, call.form["small"])).T
    first = immediate(selector) * (type.length or 1)
    values = values[first : first + type.length] if type.length else values[first]
    return floats.narrowed(values * _power_of_two(factor[0]) if factor else values, type.dtype)


def _to_small(call: Call, values: Array) -> Array:
    """Returns bytes by thread. Saturation leaves an infinity as it would be without."""
    dtype = FORMATS[small_format(call, call.form["small"])]
    if call.machine.unit(_Mode).saturates:
        values = np.where(np.isfinite(values), floats.saturated(values, dtype), values)
    return raw(floats.narrowed(values, dtype))


def _packed(call: Call, old: Array, values: Array, selector: Array) -> Array:
    """Puts a pair into one half of the old word."""
    type = call.instruction.type
    rows, first = to_bytes(call.threads.spread(old), type).copy(), 2 * immediate(selector)
    rows[:, first : first + 2] = _to_small(call, values)
    return from_bytes(rows, type)


def _pack_eight(call: Call, values: Array, factor: Array) -> Array:
    return from_bytes(_to_small(call, wide(values) / _power_of_two(factor)), call.instruction.type)


def _unpack_eight(call: Call, source: Array, scales: Array, selector: Array) -> Array:
    """With the first selector, a constant's lowest byte is the scale of all lanes."""
    if len(scales) > 1 or immediate(selector):
        raise UnjudgedError("a conversion with scales from other lanes")
    values = numbers(raw(source), small_format(call, call.form["small"])).T
    return floats.narrowed(values * numbers(scales.astype(np.uint8), "ue8m0"), call.instruction.type.dtype)


def _pack(call: Call, low: Array, high: Array, old: Array, selector: Array) -> Array:
    return _packed(call, old, wide(np.stack(np.broadcast_arrays(low, high))), selector)


def _pack_scaled(call: Call, old: Array, *rest: Array) -> Array:
    *sources, factor, selector = rest
    values = np.stack(np.broadcast_arrays(*sources)) if len(sources) > 1 else sources[0]
    return _packed(call, old, wide(values) / _power_of_two(factor), selector)


def _permute_bytes(high: Array, low: Array, selectors: Array) -> Array:
    both, result = low.astype(np.uint64) | high.astype(np.uint64) << 32, []
    for at in range(4):
        selector = (selectors >> 8 * at & 255).astype(np.uint64)
        sign = both >> 16 * (selector & 3) + 15 & 1
        filled = np.where(selector < 12, sign, selector > 12) * 255
        byte = np.where(selector < 8, both >> 8 * (selector & 7) & 255, filled)
        result.append(byte.astype(np.uint32) << 8 * at)
    return np.bitwise_or.reduce(result)


def _median(a: Array, b: Array, c: Array) -> Array:
    """With a NaN among them, it gives the least of the others."""
    middle = np.maximum(np.minimum(a, b), np.minimum(np.maximum(a, b), c))
    return np.where(middle == middle, middle, np.fmin(np.fmin(a, b), c))


def _dot_of_floats(call: Call, left: Array, right: Array, addend: Array, *clamps: Array) -> Array:
    return floats.narrowed((wide(left) * wide(right)).sum(0) + wide(addend), addend.dtype)


def _dot_of_bytes(call: Call, left: Array, right: Array, addend: Array, clamps: Array) -> Array:
    total = (numbers(raw(left), "s8") * numbers(raw(right), "s8")).sum(1) + signed(addend)
    return wrapped(floats.to_integer(total, np.dtype("i4" if clamps[0] else "i8")), call.instruction.type)


def _without_subnormals(function: np.ufunc) -> Intrinsic:
    """These instructions flush them in float32, whatever the mode."""
    exact = exactly(function)
    return pure(lambda value: floats.flushed(exact(floats.flushed(value))) if value.itemsize == 4 else exact(value))


AMDGCN: dict[str, Intrinsic] = {
    r"s\.setreg": _set_register,
    rf"cvt(\.scalef32)?(\.pk)?\.(f32|b?f16)\.{_SMALL}": _unpack,
    r"cvt\.pk\.(?P<small>fp8|bf8)\.f32": _pack,
    r"cvt\.scalef32\.pk\.(?P<small>fp8|bf8)\.(f32|b?f16)": _pack_scaled,
    r"cvt\.scalef32\.pk8\.(?P<small>fp8|bf8)\.(f32|b?f16)": _pack_eight,
    rf"cvt\.scale\.pk8\.(f32|b?f16)\.{_SMALL}": _unpack_eight,
    r"cvt\.pkrtz": pure(lambda *pair: floats.narrowed(np.stack(np.broadcast_arrays(*pair)), FORMATS["f16"], "rz")),
    "perm": pure(_permute_bytes),
    "fmed3": pure(exactly(_median)),
    r"fdot2(\.(f32|b?f16)\.b?f16)?": _dot_of_floats,
    "sdot4": _dot_of_bytes,
    "exp2": _without_subnormals(np.exp2),
    "log": _without_subnormals(np.log2),
    "sqrt": _without_subnormals(np.sqrt),
    "rcp": _without_subnormals(np.reciprocal),
    "rsq": pure(exactly(lambda value: 1 / np.sqrt(value))),
    "sin": pure(exactly(lambda turns: np.sin(2 * np.pi * turns))),
    "cos": pure(exactly(lambda turns: np.cos(2 * np.pi * turns))),
    "fract": pure(lambda value: np.minimum(value - np.floor(value), np.nextafter(value.dtype.type(1), 0))),
    r"frexp\.mant": pure(exactly(lambda value: np.frexp(value)[0])),
    r"frexp\.exp": lambda call, value: wrapped(np.frexp(wide(value))[1], call.instruction.type),
    "ldexp": pure(scale),
    "class": pure(is_in_class),
}
