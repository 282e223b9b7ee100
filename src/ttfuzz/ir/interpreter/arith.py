"""Elementwise ops: `arith`, `math`, and Triton's own."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from ttfuzz.ir.interpreter.core import Handler, Interpreter
from ttfuzz.ir.interpreter.values import Poison, UnjudgedError, decide, kind_of, number, reinterpreted, unknown
from ttfuzz.ir.mlir import Operation
from ttfuzz.numerics import casts, sums
from ttfuzz.numerics import elementwise as real
from ttfuzz.numerics.allowed import Allowed, Array, select
from ttfuzz.numerics.dtypes import BOOL, DTYPES
from ttfuzz.numerics.elementwise import monotone
from ttfuzz.numerics.functions import FLUSHING, FUNCTIONS, clamp
from ttfuzz.numerics.libdevice import meaning_of_symbol
from ttfuzz.numerics.rounding import NEAREST, approximate

Function = Callable[..., Any]
_ORDERS = (np.less, np.less_equal, np.greater, np.greater_equal)
_INTEGER_PREDICATES = (np.equal, np.not_equal, *_ORDERS, *_ORDERS)  # the last four are unsigned
_FLOAT_PREDICATES = (None, np.equal, *_ORDERS[2:], *_ORDERS[:2], np.not_equal)  # ordered; seven on, unordered
_ASSEMBLY = re.compile(r"(?:v_)?(and|or|xor)[._]b32 \$(\d), \$(\d), \$(\d);?")


def signed(value: Allowed) -> Allowed:
    return Allowed.exactly(DTYPES["i8"], -value.low.astype(np.int8), value.known) if value.dtype.is_bool else value


def unsigned(value: Allowed) -> Allowed:
    return reinterpreted(value, DTYPES[f"u{max(value.dtype.bits, 8)}"])


def integer(function: Function, *, view: Function = signed, defined: Function | None = None) -> Callable[..., Allowed]:
    """Where it is not `defined`, the result is poison."""

    def apply(*operands: Allowed) -> Allowed:
        arrays, dtype = [view(each).low for each in operands], operands[0].dtype
        known = operands[0].known & operands[-1].known
        if defined:
            known = known & (is_defined := defined(*arrays))
            arrays[1] = np.where(is_defined, arrays[1], np.ones_like(arrays[1]))
        result = function(*arrays)
        return Allowed.exactly(dtype, result & 1 if dtype.is_bool else result, known)

    return apply


def _absorbing(function: np.ufunc, absorber: int) -> Callable[..., Allowed]:
    """A false mask stays false, whatever it is joined with."""

    def apply(left: Allowed, right: Allowed) -> Allowed:
        decisive = [each.known & (signed(each).low == absorber) for each in (left, right)]
        known = (left.known & right.known) | decisive[0] | decisive[1]
        return Allowed.exactly(left.dtype, function(left.low, right.low), known)

    return apply


def _divides(dividend: Array, divisor: Array) -> Array:
    return np.asarray((divisor != 0) & ((divisor != -1) | (dividend != np.iinfo(dividend.dtype).min)))


def _shifts(value: Array, count: Array) -> Array:
    return np.asarray((count >= 0) & (count < 8 * count.itemsize))


def _compare_integers(m: Interpreter, op: Operation, left: Allowed, right: Allowed) -> Allowed:
    view = unsigned if (predicate := number(op, "predicate")) >= 6 else signed
    holds = _INTEGER_PREDICATES[predicate](view(left).low, view(right).low)
    return Allowed.exactly(BOOL, holds, left.known & right.known)


def _compare_floats(m: Interpreter, op: Operation, left: Allowed, right: Allowed) -> Allowed:
    predicate, has_nan = number(op, "predicate"), np.isnan(left.low) | np.isnan(right.low)
    if predicate in (0, 7, 14, 15):
        truth = {0: has_nan & False, 7: ~has_nan, 14: has_nan, 15: has_nan | True}[predicate]
        return Allowed.exactly(BOOL, truth, left.known & right.known)
    ordered = real.compare(_FLOAT_PREDICATES[predicate % 7] or np.equal, left, right)
    known = np.where(has_nan, left.known & right.known, ordered.known)
    return Allowed.exactly(BOOL, np.where(has_nan, predicate > 7, ordered.low), known)


def _select(m: Interpreter, op: Operation, condition: Allowed, if_true: Any, if_false: Any) -> Any:
    if not condition.shape and (condition.known or not isinstance(if_true, Allowed)):
        return if_true if decide(condition) else if_false
    return select(condition, if_true, if_false)


def _constant(m: Interpreter, op: Operation) -> Allowed:
    if op not in m.constants:
        shape, dtype, _ = kind_of(op.results[0])
        text = (op.properties["value"] or "").partition(" : ")[0].removeprefix("dense<").removesuffix(">")
        if text.startswith('"0x'):
            values = dtype.decode(np.frombuffer(bytes.fromhex(text[3:-1]), dtype.storage))
        else:
            values = np.array([_literal(word, op) for word in re.findall(r"[\w.+-]+", text)])
        full = np.broadcast_to(values[0], shape) if len(values) == 1 else values.reshape(shape)
        m.constants[op] = Allowed.exactly(dtype, full).with_sign()
    return m.constants[op]


def _literal(word: str, op: Operation) -> Array:
    dtype = kind_of(op.results[0]).element
    if not dtype.is_float:
        return np.array(int({"true": "1", "false": "0"}.get(word, word), 0) % 2**64, np.uint64).astype(dtype.storage)
    if word.startswith("0x"):
        return dtype.decode(np.array(int(word, 16), f"u{dtype.storage.itemsize}").view(dtype.storage))
    return dtype.decode(dtype.encode(np.array(float(word))))


def _poison(m: Interpreter, op: Operation) -> Allowed | Poison:
    is_opaque = op.results[0].type.startswith(("!ttg.", "!tt.tensordesc", "!tt.ptr<tensor"))
    return Poison() if is_opaque else unknown(kind_of(op.results[0]).dtype, kind_of(op.results[0]).shape)


def _convert(view: Function, m: Interpreter, op: Operation, value: Allowed) -> Allowed:
    dtype = kind_of(op.results[0]).element
    if dtype.is_bool:
        return Allowed.exactly(BOOL, value.low & 1, value.known)
    toward_zero = number(op, "rounding", 1) == 0 or number(op, "roundingmode") == 3
    return casts.cast(view(value).without_terms(), dtype, toward_zero=toward_zero and dtype.bits < value.dtype.bits)


def _to_unsigned(m: Interpreter, op: Operation, value: Allowed) -> Allowed:
    dtype = kind_of(op.results[0]).element
    return reinterpreted(casts.cast(value, DTYPES[f"u{dtype.bits}"]), dtype)


def _external(m: Interpreter, op: Operation, *operands: Allowed) -> Allowed:
    symbol = (op.properties["symbol"] or "").strip('"')
    if not (
        meaning := meaning_of_symbol(symbol, tuple(each.dtype for each in operands), kind_of(op.results[0]).element)
    ):
        raise UnjudgedError(symbol)
    return meaning(*operands)


def _assembly(m: Interpreter, op: Operation, *operands: Allowed) -> list[Allowed]:
    """Only what does not depend on how elements are packed."""
    code = (op.properties["asm_string"] or "").strip('"')
    if code.startswith("cvt.rna.tf32.f32"):
        return [sums.truncated(operands[0], 11)]
    if "prmt.b32 a0, 0, $2, 0x5746" in code:  # how the front end converts from fp8e4b15, and back
        return [casts.cast(reinterpreted(operands[0], DTYPES["fp8e4b15"]), DTYPES["fp16"])]
    if "max_val_f16x2" in code:
        return [reinterpreted(casts.cast(operands[0], DTYPES["fp8e4b15"]), DTYPES["i8"])]
    lines = [_ASSEMBLY.fullmatch(line) for line in code.split("\\0A")]
    count = len(op.results)
    if len(operands) != 2 or [line and line.groups()[1:] for line in lines] != [
        (str(at), str(count), str(count + 1)) for at in range(count)
    ]:
        raise UnjudgedError("inline assembly")
    return [real.integer(getattr(np, f"bitwise_{line[1]}"), *operands) for line in lines if line]


def _assume(m: Interpreter, op: Operation, condition: Allowed) -> None:
    if (condition.known & ~condition.low).any():
        raise UnjudgedError("an assumption or assertion that is false")
    m.has_doubtful_assumption |= not condition.known.all()


def _approximate_quotient(dividend: Allowed, divisor: Allowed) -> Allowed:
    """`div.approx` gives 0 for a divisor past 2^126."""
    is_in_range = np.maximum(np.abs(divisor.low), np.abs(divisor.high)) <= 2.0**126
    return real.divide(dividend, divisor, policy=approximate(3)).judged_only(is_in_range)


PURE: dict[str, Callable[..., Allowed]] = {
    "arith.addi": integer(np.add),
    "arith.subi": integer(np.subtract),
    "arith.muli": integer(np.multiply),
    "arith.andi": _absorbing(np.bitwise_and, 0),
    "arith.ori": _absorbing(np.bitwise_or, -1),
    "arith.xori": integer(np.bitwise_xor),
    "arith.divsi": integer(real.truncating_divide, defined=_divides),
    "arith.remsi": integer(np.fmod, defined=_divides),
    "arith.floordivsi": integer(np.floor_divide, defined=_divides),
    "arith.ceildivsi": integer(lambda a, b: a // b + (a % b != 0), defined=_divides),
    "arith.divui": integer(np.floor_divide, view=unsigned, defined=lambda a, b: b != 0),
    "arith.remui": integer(np.mod, view=unsigned, defined=lambda a, b: b != 0),
    "arith.shli": integer(np.left_shift, defined=_shifts),
    "arith.shrsi": integer(np.right_shift, defined=_shifts),
    "arith.shrui": integer(np.right_shift, view=unsigned, defined=_shifts),
    "arith.maxsi": integer(np.maximum),
    "arith.minsi": integer(np.minimum),
    "arith.maxui": integer(np.maximum, view=unsigned),
    "arith.minui": integer(np.minimum, view=unsigned),
    "tt.mulhiui": integer(real.multiply_high),
    "math.absi": integer(np.abs),
    "arith.addf": real.add,
    "arith.subf": real.subtract,
    "arith.mulf": real.multiply,
    "arith.divf": partial(real.divide, policy=approximate(3)),
    "tt.approx_divf": _approximate_quotient,
    "tt.precise_divf": partial(real.divide, policy=FLUSHING),
    "arith.remf": real.remainder,
    "arith.negf": real.negate,
    "arith.maxnumf": partial(monotone, np.fmax, NEAREST),
    "arith.minnumf": partial(monotone, np.fmin, NEAREST),
    "arith.maximumf": partial(monotone, np.maximum, NEAREST),
    "arith.minimumf": partial(monotone, np.minimum, NEAREST),
    "math.absf": real.absolute,
    "tt.precise_sqrt": FUNCTIONS["sqrt_rn"],
    **{f"math.{name}": function for name, function in FUNCTIONS.items()},
}


def _pure(function: Callable[..., Allowed], m: Interpreter, op: Operation, *operands: Allowed) -> Allowed:
    return function(*operands)


def _bitcast(m: Interpreter, op: Operation, value: Any) -> Any:
    return reinterpreted(value, kind_of(op.results[0]).dtype) if isinstance(value, Allowed) else value


OPS: dict[str, Handler] = {
    **{name: partial(_pure, function) for name, function in PURE.items()},
    **dict.fromkeys(("arith.extsi", "arith.trunci", "arith.sitofp", "arith.index_cast"), partial(_convert, signed)),
    **dict.fromkeys(("arith.extui", "arith.uitofp"), partial(_convert, unsigned)),
    **dict.fromkeys(("arith.extf", "arith.truncf", "arith.fptosi", "tt.fp_to_fp"), partial(_convert, lambda x: x)),
    **dict.fromkeys(("arith.bitcast", "tt.bitcast", "tt.int_to_ptr", "tt.ptr_to_int"), _bitcast),
    **dict.fromkeys(("llvm.intr.assume", "tt.assert"), _assume),
    "arith.fptoui": _to_unsigned,
    "arith.cmpi": _compare_integers,
    "arith.cmpf": _compare_floats,
    "arith.select": _select,
    "arith.constant": _constant,
    "ub.poison": _poison,
    "tt.clampf": lambda m, op, *operands: clamp(*operands, propagates_nan=number(op, "propagateNan") != 0),
    "tt.extern_elementwise": _external,
    "tt.elementwise_inline_asm": _assembly,
}
