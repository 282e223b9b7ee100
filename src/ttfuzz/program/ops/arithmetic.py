"""Elementwise ops: one table row each."""

import dataclasses
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from ttfuzz.numerics import casts
from ttfuzz.numerics import elementwise as real
from ttfuzz.numerics.allowed import Allowed, select
from ttfuzz.numerics.dtypes import FLOAT32, DType
from ttfuzz.numerics.elementwise import integer, monotone
from ttfuzz.numerics.functions import FLUSHING, FUNCTIONS
from ttfuzz.numerics.rounding import NEAREST, approximate
from ttfuzz.program.op import Line, Op, Site, Step
from ttfuzz.program.ops.common import (
    Kinds,
    bit_patterns,
    broadcastable_to,
    dtypes_of,
    floats,
    integers,
    movable,
    narrowed,
    native_fp8,
    numbers,
    of_kind,
    wide_floats,
)
from ttfuzz.program.spec import Type

Meaning = Callable[..., Allowed]
_MATH_COSTS = {
    **{"sin": 40, "cos": 40, "exp": 6, "sigmoid": 10, "exp2": 6, "log": 16, "log2": 16},
    **{"rsqrt": 6, "erf": 20, "floor": 2, "ceil": 2},
}
#: The types that Triton's promotion turns into each type.
_PROMOTED = {
    "fp64": ("fp32", "fp16", "i32"),
    "fp32": ("fp16", "bf16", "i32", "i8"),
    "i64": ("i32", "u32", "i8", "i1"),
    "i32": ("i16", "u8", "i1"),
    "u32": ("i32", "u16"),
    "u64": ("i64", "u32"),
    "i16": ("i8",),
}
_MIXED: dict[str, Meaning] = {"+": real.add, "*": real.multiply, "-": real.subtract}
RELATIONS = {
    "<": np.less,
    "<=": np.less_equal,
    ">": np.greater,
    ">=": np.greater_equal,
    "==": np.equal,
    "!=": np.not_equal,
}


def _stretched(step: Step) -> list[Allowed]:
    return [arg.broadcast_to(step.type.shape) for arg in step.args]


def _operands(site: Site, count: int, type: Type, *, spanned: bool = False) -> None:
    """Operands that broadcast to `type`. At least one has its full shape."""
    for remaining in reversed(range(count)):
        spanned |= site.operand(*(broadcastable_to(type) if spanned or remaining else [type])) == type


def _op(
    name: str, weight: int, kinds: Kinds, arity: int, text: str | Callable[[Line], str], meaning: Meaning, cost: int = 1
) -> Op:
    return Op(
        name=name,
        weight=weight,
        yields=of_kind(kinds),
        build=lambda site: _operands(site, arity, site.type),
        text=(lambda line: text.format(*line.args)) if isinstance(text, str) else text,
        meaning=lambda step: meaning(*_stretched(step)),
        cost=cost,
    )


def _extreme(name: str, ignoring_nan: np.ufunc, propagating_nan: np.ufunc) -> Op:
    def build(site: Site) -> None:
        if site.type.element.is_float:
            site.flag("propagate_nan", 25)
        _operands(site, 2, site.type)

    def text(line: Line) -> str:
        option = ", tl.PropagateNan.ALL" if line.attrs.get("propagate_nan") else ""
        call = f"tl.{name}({line.args[0]}, {line.args[1]}{option})"
        return narrowed(call, line.type) if line.type.dtype == "bf16" else call

    def meaning(step: Step) -> Allowed:
        chosen = propagating_nan if step.attrs.get("propagate_nan") else ignoring_nan
        return monotone(chosen, NEAREST, *_stretched(step))

    return Op(name=name, weight=4, yields=of_kind(numbers), build=build, text=text, meaning=meaning)


def _division(name: str, symbol: str, function: Callable[..., Any]) -> Op:
    """Divides by a stand-in in place of 0 and of -1, which overflows the most negative dividend."""

    def build(site: Site) -> None:
        site.drops_guard()
        site.pick("stand_in", (3, 64))  # the second leaves the compiler what it knows of the divisor's factors
        _operands(site, 2, site.type)

    def text(line: Line) -> str:
        dividend, divisor = line.args
        if line.attrs.get("unguarded"):
            return f"{dividend} {symbol} {divisor}"
        is_undefined = f"({divisor} == 0) | ({divisor} == -1)" if line.type.element.is_signed else f"{divisor} == 0"
        return f"{dividend} {symbol} tl.where({is_undefined}, {line.attrs.get('stand_in', 3)}, {divisor})"

    def meaning(step: Step) -> Allowed:
        stand_in = step.attrs.get("stand_in", 3)
        return integer(lambda a, b: function(a, np.where((b == 0) | (b == -1), stand_in, b)), *_stretched(step))

    return Op(name=name, weight=4, yields=of_kind(integers), build=build, text=text, meaning=meaning, cost=4)


def _guarded(op: Op) -> Op:
    return dataclasses.replace(op, build=lambda site: (site.drops_guard(), op.build(site)))


def _shift(name: str, symbol: str, function: np.ufunc) -> Op:
    def text(line: Line) -> str:
        count = line.args[1] if line.attrs.get("unguarded") else f"({line.args[1]} & {line.type.element.bits - 1})"
        return f"{line.args[0]} {symbol} {count}"

    meaning = partial(integer, lambda value, count: function(value, count & (8 * count.itemsize - 1)))
    return _guarded(_op(name, 3, integers, 2, text, meaning))


def _build_mixed(site: Site) -> None:
    site.pick("symbol", list(_MIXED))
    site.operand(
        *(each.with_dtype(name) for name in _PROMOTED[site.type.dtype] for each in broadcastable_to(site.type))
    )
    site.operand(site.type)


def _mixed_meaning(step: Step) -> Allowed:
    narrow, wide = _stretched(step)
    return _MIXED[step.attrs["symbol"]](casts.cast(narrow, wide.dtype), wide)


def _build_clamp(site: Site) -> None:
    site.flag("propagate_nan", 25)
    site.flag("symmetric")
    _operands(site, 2, site.type)


def _clamp_text(line: Line) -> str:
    limit = line.local("limit", f"tl.abs({line.args[1]})")
    option = ", tl.PropagateNan.ALL" * line.attrs["propagate_nan"]
    lower = f"-{limit}" if line.attrs["symmetric"] else f"tl.zeros_like({limit})"
    return narrowed(f"tl.clamp({line.args[0]}, {lower}, {limit}{option})", line.type)


def _clamp_meaning(step: Step) -> Allowed:
    def clamp(value: Any, limit: Any) -> Any:
        return np.clip(value, -limit if step.attrs["symmetric"] else 0, limit)

    value, limit = _stretched(step)
    result = monotone(clamp, NEAREST, value, real.absolute(limit))
    return result.judged_only((limit.low == limit.low) & ((value.low == value.low) | step.attrs["propagate_nan"]))


def _fdiv_meaning(step: Step) -> Allowed:
    dividend, divisor = _stretched(step)
    return real.divide(dividend, divisor, FLUSHING if step.attrs.get("synonym") == "ieee" else approximate(3))


def _is_fp32(dtype: DType) -> bool:
    return dtype == FLOAT32


def _build_compare(site: Site) -> None:
    site.pick("relation", list(RELATIONS))
    dtypes = dtypes_of(site.builder, numbers)
    favoured = ["i32"] * (40 if not site.type.rank else 2)  # scalar conditions should mostly be exact
    left = site.operand(*(site.type.with_dtype(dtype) for dtype in favoured + dtypes))
    _operands(site, 1, left, spanned=True)


def _build_where(site: Site) -> None:
    site.operand(*broadcastable_to(site.type.with_dtype("i1")))
    _operands(site, 2, site.type)


OPS = [
    _op("add", 26, numbers, 2, "{0} + {1}", real.add),
    _op("subtract", 6, numbers, 2, "{0} - {1}", real.subtract),
    _op("multiply", 14, numbers, 2, "{0} * {1}", real.multiply),
    _op("negate", 2, numbers, 1, "-{0}", real.negate),
    _op("abs", 2, numbers, 1, "tl.abs({0})", real.absolute),
    _extreme("maximum", np.fmax, np.maximum),
    _extreme("minimum", np.fmin, np.minimum),
    _division("floordiv", "//", real.truncating_divide),
    _division("mod", "%", np.fmod),
    _op("and", 4, bit_patterns, 2, "{0} & {1}", partial(integer, np.bitwise_and)),
    _op("or", 3, bit_patterns, 2, "{0} | {1}", partial(integer, np.bitwise_or)),
    _op("xor", 3, bit_patterns, 2, "{0} ^ {1}", partial(integer, np.bitwise_xor)),
    _op("not", 2, bit_patterns, 1, "~{0}", partial(integer, np.invert)),
    _shift("shift_left", "<<", np.left_shift),
    _shift("shift_right", ">>", np.right_shift),
    _op(
        "umulhi", 2, lambda t: t.is_int and t.bits >= 32, 2, "tl.umulhi({0}, {1})", partial(integer, real.multiply_high)
    ),
    _op("fmod", 1, wide_floats, 2, "{0} % {1}", real.remainder, cost=6),
    _op("div_rn", 1, _is_fp32, 2, "tl.div_rn({0}, {1})", partial(real.divide, policy=FLUSHING), cost=4),
    _op("sqrt_rn", 1, _is_fp32, 1, "tl.sqrt_rn(tl.abs({0}))", lambda x: FUNCTIONS["sqrt_rn"](real.absolute(x))),
    Op(name="clamp", weight=2, yields=of_kind(floats), build=_build_clamp, text=_clamp_text, meaning=_clamp_meaning),
    Op(
        name="mixed",
        weight=5,
        yields=lambda builder, type: type.dtype in _PROMOTED,
        build=_build_mixed,
        text=lambda line: f"{line.args[0]} {line.attrs['symbol']} {line.args[1]}",
        meaning=_mixed_meaning,
        cost=2,
    ),
    Op(
        name="fp8_arithmetic",
        weight=1,
        yields=of_kind(native_fp8),
        build=lambda site: (site.pick("symbol", list(_MIXED)), site.operand(site.type), site.operand(site.type)),
        text=lambda line: f"{line.args[0]} {line.attrs['symbol']} {line.args[1]}",
        meaning=lambda step: _MIXED[step.attrs["symbol"]](*step.args).without_terms(),
        cost=6,
    ),
    _op("divide", 2, wide_floats, 2, "{0} / {1}", partial(real.divide, policy=approximate(3)), cost=4),
    dataclasses.replace(_op("fdiv", 1, wide_floats, 2, "tl.fdiv({0}, {1})", real.divide, 4), meaning=_fdiv_meaning),
    _op("fma", 2, wide_floats, 3, "tl.fma({0}, {1}, {2})", FUNCTIONS["fma"]),
    _op("sqrt", 1, wide_floats, 1, "tl.sqrt(tl.abs({0}))", lambda x: FUNCTIONS["sqrt"](real.absolute(x))),
    *(_op(name, 1, wide_floats, 1, f"tl.{name}({{0}})", FUNCTIONS[name], cost) for name, cost in _MATH_COSTS.items()),
    Op(
        name="compare",
        weight=60,
        yields=of_kind(lambda dtype: dtype.is_bool),
        build=_build_compare,
        text=lambda line: f"{line.args[0]} {line.attrs['relation']} {line.args[1]}",
        meaning=lambda step: real.compare(RELATIONS[step.attrs["relation"]], *_stretched(step)),
    ),
    Op(
        name="where",
        weight=6,
        yields=of_kind(movable),
        build=_build_where,
        text=lambda line: f"tl.where({', '.join(line.args)})",
        meaning=lambda step: select(*_stretched(step)),
    ),
]
