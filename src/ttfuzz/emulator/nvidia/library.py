"""The NVVM intrinsics that only compute, of which libdevice is made."""

import re
from collections.abc import Callable
from typing import Any

import numpy as np

from ttfuzz.emulator import floats
from ttfuzz.emulator.floats import exactly
from ttfuzz.emulator.llvm.intrinsics import zero
from ttfuzz.emulator.machine import Call, Intrinsic, pure
from ttfuzz.emulator.nvidia.arithmetic import APPROXIMATIONS, REAL_FUNCTIONS, high_half, permute_bytes, with_modifiers
from ttfuzz.emulator.values import signed, unsigned
from ttfuzz.numerics.allowed import Array

_FLOAT = r"(?P<ftz>\.ftz)?(?P<sat>\.sat)?(\.[fd]|\.b?f16x2)?"
_DIRECTED = r"\.(?P<round>r[nzmp])"
_INTEGERS = {"i": "i4", "ui": "u4", "ll": "i8", "ull": "u8"}
_FLUSHING_FLAG = "nvvm-reflect-ftz"


def _on_floats(function: Callable[..., Array]) -> Intrinsic:
    return lambda call, *values: with_modifiers(function, [*values], ftz=call.form["ftz"], sat=call.form["sat"])


def _directed(function: Callable[..., Array]) -> Intrinsic:
    return lambda call, *values: _on_floats(lambda *each: function(*each, call.form["round"]))(call, *values)


def _rounded_toward(exact: Array, dtype: np.dtype[Any], direction: str) -> Array:
    """Takes a value of any wider type."""
    nearest = exact.astype(dtype)
    toward = {"rn": 0, "rp": 1, "rm": -1, "rz": -np.sign(nearest)}[direction]
    is_past = (exact > nearest) & (toward > 0) | (exact < nearest) & (toward < 0)
    return np.where(is_past, np.nextafter(nearest, np.copysign(np.inf, toward).astype(dtype)), nearest)


def _directed_once(function: Callable[..., Array]) -> Callable[..., Array]:
    """Computes a quotient or a root with more digits, which show on which side of a float it lies."""

    def compute(*operands: Any) -> Array:
        *values, direction = operands
        exact = function(*(each.astype(np.longdouble) for each in values))
        return _rounded_toward(exact, values[0].dtype, direction)

    return compute


def _extreme(call: Call, left: Array, right: Array) -> Array:
    is_least, takes_magnitudes = call.form["op"] == "min", call.form["magnitudes"]
    pick = (floats.maximum, floats.minimum) if call.form["nan"] else (floats.greatest_number, floats.least_number)
    compared = [abs(left), abs(right)] if takes_magnitudes else [left, right]
    result = with_modifiers(pick[is_least], compared, ftz=call.form["ftz"], sat=False)
    return np.where(np.signbit(left) ^ np.signbit(right), -result, result) if takes_magnitudes else result


def _to_integer(call: Call, value: Array) -> Array:
    whole = floats.DIRECTIONS[call.form["round"]](floats.wide(floats.flushed(value) if call.form["ftz"] else value))
    return unsigned(floats.to_integer(whole, np.dtype(_INTEGERS[call.form["integer"]])))


def _to_float(call: Call, value: Array) -> Array:
    source = value.view(_INTEGERS.get(call.form["source"], value.dtype))
    dtype, direction = call.instruction.type.dtype, call.form["round"]
    if dtype.kind != "f":
        return floats.narrowed(floats.wide(source), dtype, direction)
    result = _rounded_toward(source.astype(np.longdouble), dtype, direction)
    return floats.flushed(result) if ".ftz" in call.form[0] else result


def _distance_plus(left: Array, right: Array, addend: Array) -> Array:
    return unsigned(np.maximum(left, right) - np.minimum(left, right)) + addend


def _reflect(call: Call, address: Array) -> Array:
    """The back end answers these questions of libdevice, so they are still there after the optimiser."""
    device = call.machine.device
    question = device.memory.bytes[int(address[0]) - device.memory.base :][:32].tobytes().partition(b"\0")[0]
    if question == b"__CUDA_ARCH":
        return np.array([10 * int(re.sub(r"\D", "", device.arch))], np.uint32)
    return np.array([question == b"__CUDA_FTZ" and device.module.has_flag(_FLUSHING_FLAG)], np.uint32)


def _failed_assertion(call: Call, *anything: Array) -> None:
    raise call.threads.crash("failed assertion")


_WHOLE = {"floor": np.floor, "ceil": np.ceil, "trunc": np.trunc, "round": np.rint, "fabs": np.abs}
_NVVM: dict[str, Intrinsic] = {
    "add" + _DIRECTED + _FLOAT: _directed(floats.add),
    "mul" + _DIRECTED + _FLOAT: _directed(floats.multiply),
    "fma" + _DIRECTED + _FLOAT: _directed(floats.fma),
    **{rf"{name}\.(approx|full){_FLOAT}": _on_floats(exactly(each)) for name, each in APPROXIMATIONS.items()},
    **{rf"{name}(\.rn)?{_FLOAT}": _on_floats(exactly(each)) for name, each in REAL_FUNCTIONS.items()},
    **{
        rf"{name}{_DIRECTED}{_FLOAT}": _directed(_directed_once(REAL_FUNCTIONS[name]))
        for name in ("div", "rcp", "sqrt")
    },
    **{name + _FLOAT: _on_floats(exactly(function)) for name, function in _WHOLE.items()},
    "saturate" + _FLOAT: _on_floats(exactly(lambda value: np.clip(np.nan_to_num(value), 0, 1))),
    r"f(?P<op>min|max)(?P<ftz>\.ftz)?(?P<nan>\.nan)?(?P<magnitudes>\.xorsign\.abs)?(\.[fd]|\.b?f16x2)?": _extreme,
    rf"[fd]2(?P<integer>u?i|u?ll){_DIRECTED}(?P<ftz>\.ftz)?": _to_integer,
    rf"(?P<source>u?i|u?ll|d)2[fd]{_DIRECTED}(\.ftz)?": _to_float,
    r"sad\.ui": pure(_distance_plus),
    r"sad\.i": pure(lambda left, right, addend: _distance_plus(signed(left), signed(right), addend)),
    r"(?P<source>f)2bf16\.(?P<round>r[nz])": _to_float,
    r"d2i\.lo": pure(lambda value: unsigned(value).astype(np.uint32)),
    r"d2i\.hi": pure(lambda value: (unsigned(value) >> 32).astype(np.uint32)),
    r"lohi\.i2d": pure(lambda low, high: (high.astype(np.uint64) << 32 | low).view(np.float64)),
    r"mulhi\.u(s|i|ll)": pure(high_half),
    r"mulhi\.(s|i|ll)": pure(lambda left, right: unsigned(high_half(signed(left), signed(right)))),
    "prmt": pure(permute_bytes),
    "reflect": _reflect,
}
INTRINSICS: dict[str, Intrinsic] = {
    **{rf"llvm\.nvvm\.{name}": meaning for name, meaning in _NVVM.items()},
    "__nvvm_reflect": _reflect,
    "vprintf": zero,
    "__assertfail": _failed_assertion,
}
