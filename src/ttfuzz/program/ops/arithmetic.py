"""Elementwise ops: one table row each."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from ttfuzz.numerics import elementwise as real
from ttfuzz.numerics.allowed import Allowed, select
from ttfuzz.numerics.elementwise import integer, monotone
from ttfuzz.numerics.rounding import NEAREST, Policy, approximate
from ttfuzz.program.op import Op
from ttfuzz.program.ops.common import (
    Kinds,
    anything,
    bit_patterns,
    broadcastable_to,
    integers,
    narrowed,
    numbers,
    of_kind,
    wide_floats,
)
from ttfuzz.program.spec import Type

if TYPE_CHECKING:
    from ttfuzz.program.emitter import Line
    from ttfuzz.program.reference import Step
    from ttfuzz.program.site import Site

Meaning = Callable[..., Allowed]
_FLUSHING = Policy(flushes=True)
_RELATIONS = {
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
        text=(lambda line: text.format(*line.args, last_bit=line.type.element.bits - 1))
        if isinstance(text, str)
        else text,
        meaning=lambda step: meaning(*_stretched(step)),
        cost=cost,
    )


def _math(name: str, function: Callable[..., Any], policy: Policy, cost: int = 6) -> Op:
    return _op(name, 1, wide_floats, 1, f"tl.{name}({{0}})", partial(monotone, function, policy), cost)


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
        return monotone(
            propagating_nan if step.attrs.get("propagate_nan") else ignoring_nan, NEAREST, *_stretched(step)
        )

    return Op(name=name, weight=4, yields=of_kind(numbers), build=build, text=text, meaning=meaning)


def _division(name: str, symbol: str, function: Callable[..., Any]) -> Op:
    """Divides by 3 in place of 0 and of -1, which overflows the most negative dividend."""

    def text(line: Line) -> str:
        dividend, divisor = line.args
        is_undefined = f"({divisor} == 0) | ({divisor} == -1)" if line.type.element.is_signed else f"{divisor} == 0"
        return f"{dividend} {symbol} tl.where({is_undefined}, 3, {divisor})"

    def meaning(dividend: Any, divisor: Any) -> Any:
        return function(dividend, np.where((divisor == 0) | (divisor == -1), 3, divisor))

    return _op(name, 4, integers, 2, text, partial(integer, meaning), cost=4)


def _shift(function: np.ufunc) -> Meaning:
    return partial(integer, lambda value, count: function(value, count & (8 * count.itemsize - 1)))


def _fused(left: Allowed, right: Allowed, addend: Allowed) -> Allowed:
    return monotone(np.add, NEAREST, real.multiply(left, right), addend)


def _build_compare(site: Site) -> None:
    site.pick("relation", list(_RELATIONS))
    dtypes = [dtype for dtype in site.capabilities.dtypes if numbers(Type(dtype).element)]
    favoured = ["i32"] * (40 if not site.type.rank else 2)  # scalar conditions should mostly be exact
    left = site.operand(*(site.type.with_dtype(dtype) for dtype in favoured + dtypes))
    _operands(site, 1, left, spanned=True)


def _build_where(site: Site) -> None:
    site.operand(*broadcastable_to(site.type.with_dtype("i1")))
    _operands(site, 2, site.type)


OPS = [
    _op("add", 26, numbers, 2, "{0} + {1}", real.add),
    _op("subtract", 6, numbers, 2, "{0} - {1}", partial(monotone, np.subtract, NEAREST)),
    _op("multiply", 14, numbers, 2, "{0} * {1}", real.multiply),
    _op("negate", 2, numbers, 1, "-{0}", partial(monotone, np.negative, NEAREST)),
    _op("abs", 2, numbers, 1, "tl.abs({0})", real.absolute),
    _extreme("maximum", np.fmax, np.maximum),
    _extreme("minimum", np.fmin, np.minimum),
    _division("floordiv", "//", real.truncating_divide),
    _division("mod", "%", np.fmod),
    _op("and", 4, bit_patterns, 2, "{0} & {1}", partial(integer, np.bitwise_and)),
    _op("or", 3, bit_patterns, 2, "{0} | {1}", partial(integer, np.bitwise_or)),
    _op("xor", 3, bit_patterns, 2, "{0} ^ {1}", partial(integer, np.bitwise_xor)),
    _op("not", 2, bit_patterns, 1, "~{0}", partial(integer, np.invert)),
    _op("shift_left", 3, integers, 2, "{0} << ({1} & {last_bit})", _shift(np.left_shift)),
    _op("shift_right", 3, integers, 2, "{0} >> ({1} & {last_bit})", _shift(np.right_shift)),
    _op("divide", 2, wide_floats, 2, "{0} / {1}", partial(real.divide, policy=approximate(3)), cost=4),
    _op("fma", 2, wide_floats, 3, "tl.fma({0}, {1}, {2})", _fused),
    _op("sin", 1, wide_floats, 1, "tl.sin({0})", partial(real.periodic, np.sin), cost=40),
    _op("cos", 1, wide_floats, 1, "tl.cos({0})", partial(real.periodic, np.cos), cost=40),
    _op(
        "sqrt", 1, wide_floats, 1, "tl.sqrt(tl.abs({0}))", lambda x: monotone(np.sqrt, approximate(3), real.absolute(x))
    ),
    _math("exp", np.exp, approximate(4, rtol=2**-16)),  # `exp2(x * log2(e))` scales the product's error by x
    _math("exp2", np.exp2, approximate(4)),
    _math("log", np.log, approximate(4, atol=2**-20), cost=16),
    _math("log2", np.log2, approximate(4, atol=2**-20), cost=16),
    _math("rsqrt", lambda x: 1 / np.sqrt(x), approximate(4)),
    _math("erf", np.vectorize(math.erf, otypes=[np.float64]), approximate(16), cost=20),
    _math("floor", np.floor, _FLUSHING, cost=2),
    _math("ceil", np.ceil, _FLUSHING, cost=2),
    Op(
        name="compare",
        weight=60,
        yields=of_kind(lambda dtype: dtype.is_bool),
        build=_build_compare,
        text=lambda line: f"{line.args[0]} {line.attrs['relation']} {line.args[1]}",
        meaning=lambda step: real.compare(_RELATIONS[step.attrs["relation"]], *_stretched(step)),
    ),
    Op(
        name="where",
        weight=6,
        yields=of_kind(anything),
        build=_build_where,
        text=lambda line: f"tl.where({', '.join(line.args)})",
        meaning=lambda step: select(*_stretched(step)),
    ),
]
