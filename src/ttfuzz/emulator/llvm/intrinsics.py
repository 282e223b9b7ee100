"""The intrinsics that all of LLVM's targets have."""

from collections.abc import Callable
from functools import reduce

import ml_dtypes
import numpy as np

from ttfuzz.emulator import floats
from ttfuzz.emulator.floats import exactly
from ttfuzz.emulator.llvm.instructions import on_signed, quotient, remainder
from ttfuzz.emulator.machine import Call, Intrinsic, nothing, pure
from ttfuzz.emulator.values import Value, from_bytes, immediate, signed, unsigned, wrapped
from ttfuzz.numerics.allowed import Array

#: The types that follow the name of an overloaded intrinsic.
TYPE_SUFFIXES = r"(?:\.(?:v\d+)?(?:i\d+|b?f16|f32|f64|p\d+))*"


def _on_integers(function: Callable[..., Array]) -> Intrinsic:
    """The function gets the width and then the operands, as Python's integers if they need all of 64 bits."""

    def meaning(call: Call, *values: Array) -> Array:
        type = call.instruction.operands[0].type
        wide = (each.astype(object if type.bits > 32 else np.int64) for each in values)
        return wrapped(function(type.bits, *wide), call.instruction.type)

    return meaning


def _as_signed(value: Array, bits: int) -> Array:
    return value - (value >> bits - 1 << bits)


def _signed(function: Callable[..., Array], operands: int = 2) -> Intrinsic:
    return lambda call, *values: on_signed(function, call.instruction.type)(*values[:operands])


def _bit_length(value: Array) -> Array:
    value = value.astype(np.uint64)
    for shift in (1, 2, 4, 8, 16, 32):
        value = value | value >> shift
    return np.bitwise_count(value)


def _leading_zeros(call: Call, value: Array, *is_zero_poison: Array) -> Array:
    return wrapped(call.instruction.operands[0].type.bits - _bit_length(value), call.instruction.type)


def _trailing_zeros(call: Call, value: Array, is_zero_poison: Array) -> Array:
    count = np.bitwise_count(~value & value - 1)
    return wrapped(np.minimum(count, call.instruction.type.bits), call.instruction.type)


def _reversed_in_units(unit: int) -> Intrinsic:
    def meaning(call: Call, value: Array) -> Array:
        bits, ones = call.instruction.type.bits, (1 << unit) - 1
        return reduce(np.bitwise_or, ((value >> at & ones) << bits - unit - at for at in range(0, bits, unit)))

    return meaning


def _funnel_shift(call: Call, high: Array, low: Array, amount: Array) -> Array:
    bits = call.instruction.type.bits
    left = amount % bits if call.form["way"] == "l" else bits - amount % bits
    return wrapped(high << left | low >> bits - left, call.instruction.type)


def _exact_and_limits(form: str, bits: int, left: Array, right: Array) -> tuple[Array, int, int]:
    function = {"add": np.add, "sub": np.subtract, "mul": np.multiply}[form[1:]]
    if form[0] == "u":
        return function(left, right), 0, 2**bits - 1
    return function(_as_signed(left, bits), _as_signed(right, bits)), -(2 ** (bits - 1)), 2 ** (bits - 1) - 1


def _saturating(call: Call, left: Array, right: Array) -> Array:
    return _on_integers(lambda *values: np.clip(*_exact_and_limits(call.form["op"], *values)))(call, left, right)


def _with_overflow(call: Call, left: Array, right: Array) -> Value:
    type = call.instruction.operands[0].type
    exact, least, most = _exact_and_limits(call.form["op"], type.bits, left.astype(object), right.astype(object))
    return wrapped(exact, type), (exact < least) | (exact > most)


def _three_way(call: Call, left: Array, right: Array) -> Array:
    if call.form["sign"] == "s":
        left, right = (signed(each, call.instruction.operands[0].type.bits) for each in (left, right))
    return wrapped((left > right).astype(np.int8) - (left < right), call.instruction.type)


def _fraction_and_exponent(call: Call, value: Array) -> Value:
    fraction, exponent = np.frexp(floats.wide(value))
    return fraction.astype(value.dtype), wrapped(exponent, call.instruction.type.members[1])


def scale(value: Array, exponent: Array) -> Array:
    return floats.narrowed(np.ldexp(floats.wide(value), signed(exponent).astype(np.int32)), value.dtype)


def is_in_class(value: Array, classes: Array) -> Array:
    """The bits are: signalling and quiet NaN, and then the eight classes from minus to plus infinity."""
    info, exact = ml_dtypes.finfo(value.dtype), floats.wide(value)
    size = (exact != 0).astype(int) + (np.abs(exact) >= float(info.smallest_normal)) + np.isinf(exact)
    quiet_bit = (unsigned(value) >> info.nmant - 1 & 1).astype(int)
    return (
        classes.astype(int) >> np.where(np.isnan(exact), quiet_bit, np.where(np.signbit(exact), 5 - size, 6 + size)) & 1
        == 1
    )


def _with_sign(value: Array, sign_from: Array | None = None) -> Array:
    sign = 1 << 8 * value.itemsize - 1
    return (unsigned(value) & sign - 1 | (0 if sign_from is None else unsigned(sign_from) & sign)).view(value.dtype)


def _to_integer_saturating(call: Call, value: Array) -> Array:
    type, is_signed = call.instruction.type, call.form["sign"] == "s"
    least = -(2 ** (type.bits - 1)) if is_signed else 0
    whole = floats.to_integer(value, np.dtype("i8" if is_signed else "u8"))
    return wrapped(np.clip(whole, least, least + 2**type.bits - 1), type)


def _reduce_vector(call: Call, *operands: Array) -> Array:
    *start, vector = operands
    if call.form["op"] in ("smin", "smax"):
        return on_signed(lambda each: _REDUCERS[call.form["op"]].reduce(each), call.instruction.type)(vector)
    if vector.dtype.kind == "b" and call.form["op"] == "add":
        return np.bitwise_xor.reduce(vector)
    result = reduce(_REDUCERS[call.form["op"]], [*start, *vector])
    return result if call.instruction.type.is_float else wrapped(result, call.instruction.type)


def _masked_division(call: Call, left: Array, right: Array, mask: Array) -> Array:
    function = quotient if call.form["op"] == "div" else remainder
    return (on_signed(function, call.instruction.type) if call.form["sign"] == "s" else function)(left, right)


def _copy(call: Call, target: Array, source: Array, length: Array, is_volatile: Array) -> None:
    memory, (target_operand, source_operand, *_) = call.machine.memory, call.instruction.operands
    if size := immediate(length):
        is_fill = call.form["op"] == "set"
        rows = np.repeat(source[:, None], size, 1) if is_fill else memory.load(source_operand.type.space, source, size)
        memory.store(target_operand.type.space, target, rows)


def trap(call: Call, *anything: Array) -> None:
    raise call.threads.crash("trap")


def _assume(call: Call, condition: Array) -> None:
    """It counts as poison, which the kernel's own undefined values excuse."""
    if (call.threads.mask & ~condition).any() and call.machine.device.suspicions.poisons(call.threads.site):
        raise call.threads.crash("false assumption", "an `assume` does not hold")


def zero(call: Call, *anything: Array) -> Array:
    return from_bytes(np.zeros((1, call.instruction.type.size), np.uint8), call.instruction.type)


_REDUCERS: dict[str, np.ufunc] = {
    **dict.fromkeys(("add", "fadd"), np.add),
    **dict.fromkeys(("mul", "fmul"), np.multiply),
    **{"and": np.bitwise_and, "or": np.bitwise_or, "xor": np.bitwise_xor, "fmin": np.fmin, "fmax": np.fmax},
    **dict.fromkeys(("smin", "umin", "fminimum"), np.minimum),
    **dict.fromkeys(("smax", "umax", "fmaximum"), np.maximum),
}
_REAL_FUNCTIONS: dict[str, Callable[..., Array]] = {
    **{name: getattr(np, name) for name in ("sqrt", "exp", "exp2", "log", "log2", "log10", "sin", "cos")},
    **{"floor": np.floor, "ceil": np.ceil, "trunc": np.trunc, "round": floats.round_half_away, "pow": np.power},
    "(rint|nearbyint|roundeven)": np.rint,
}

INTRINSICS: dict[str, Intrinsic] = {
    r"llvm\.assume": _assume,
    r"llvm\.(lifetime\.(start|end)|experimental\.noalias\.scope\.decl|donothing|sideeffect)": nothing,
    r"llvm\.(debug)?trap": trap,
    r"llvm\.(expect|canonicalize)": lambda call, value, *hint: value,
    r"llvm\.is\.constant": zero,
    r"llvm\.mem(?P<op>cpy|move|set)": _copy,
    r"llvm\.ptrmask": pure(np.bitwise_and),
    r"llvm\.smin": _signed(np.minimum),
    r"llvm\.smax": _signed(np.maximum),
    r"llvm\.umin": pure(np.minimum),
    r"llvm\.umax": pure(np.maximum),
    r"llvm\.abs": _signed(np.abs, operands=1),
    r"llvm\.ctpop": lambda call, value: wrapped(np.bitwise_count(value), call.instruction.type),
    r"llvm\.ctlz": _leading_zeros,
    r"llvm\.cttz": _trailing_zeros,
    r"llvm\.bitreverse": _reversed_in_units(1),
    r"llvm\.bswap": _reversed_in_units(8),
    r"llvm\.fsh(?P<way>[lr])": _funnel_shift,
    r"llvm\.(?P<op>[us](add|sub))\.sat": _saturating,
    r"llvm\.(?P<op>[us](add|sub|mul))\.with\.overflow": _with_overflow,
    r"llvm\.(?P<sign>[us])cmp": _three_way,
    r"llvm\.masked\.(?P<sign>[us])(?P<op>div|rem)": _masked_division,
    rf"llvm\.vector\.reduce\.(?P<op>{'|'.join(_REDUCERS)})": _reduce_vector,
    r"llvm\.(fabs|copysign)": pure(_with_sign),
    r"llvm\.(fma|fmuladd)": pure(floats.fma),
    r"llvm\.min(imum)?num": pure(floats.least_number),
    r"llvm\.max(imum)?num": pure(floats.greatest_number),
    r"llvm\.minimum": pure(floats.minimum),
    r"llvm\.maximum": pure(floats.maximum),
    r"llvm\.ldexp": pure(scale),
    r"llvm\.frexp": _fraction_and_exponent,
    r"llvm\.is\.fpclass": pure(is_in_class),
    r"llvm\.fpto(?P<sign>[us])i\.sat": _to_integer_saturating,
    **{rf"llvm\.{name}": pure(exactly(function)) for name, function in _REAL_FUNCTIONS.items()},
}
