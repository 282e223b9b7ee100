"""Index arithmetic: ranges, operations with literals, and the true hints that the compiler's analyses build on."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ttfuzz.numerics import elementwise
from ttfuzz.numerics.allowed import Allowed
from ttfuzz.program.op import Line, Op, Site, Step
from ttfuzz.program.ops.arithmetic import RELATIONS
from ttfuzz.program.ops.common import INDEX, RANGE, along, broadcast, integers, of_kind, tl_dtype

_POWERS = (2, 4, 8, 16, 32, 64)
_FACTORS = (*_POWERS, *_POWERS, 1, 3, 6, 7, 48, -1, -2, -16)
_OFFSETS = (1, 3, 8, 16, 31, 64, 100, -1, -5, -16, -64, -128)


def _build_index(site: Site) -> None:
    size = site.type.shape[site.pick("axis", range(site.type.rank))]
    site.pick("offset", (0, 0, 0, 1, 16, size, -1, -size // 2, -size, -64))
    site.flag("by_program", 35)
    site.pick("repeats", (1, 1, 1, 1, 1, *(each for each in _POWERS if each <= size)))
    site.flag("hinted", 25)


def _index_text(line: Line) -> str:
    attrs, type = line.attrs, line.type
    size, repeats = type.shape[attrs["axis"]], attrs["repeats"]
    index = f"tl.program_id(0) * {size} + " * attrs["by_program"] + line.arange(size, attrs["axis"], type.rank)
    if attrs["hinted"] and repeats == 1:
        index = f"tl.max_contiguous(tl.multiple_of({index}, {size}), {size})"
    elif repeats > 1:
        index = f"({index}) // {repeats}"
        index = f"tl.max_constancy({index}, {repeats})" if attrs["hinted"] else index
    index = line.local("index", index + (f" + {attrs['offset']}" if attrs["offset"] else ""))
    index = along(index, attrs["axis"], type.rank) + (f".to({tl_dtype(type)})" if type.dtype != INDEX.dtype else "")
    return index if type.size == size else broadcast(line, index)


def _index_meaning(step: Step) -> Allowed:
    attrs, shape = step.attrs, step.type.shape
    size, repeats = shape[attrs["axis"]], attrs["repeats"]
    index = (step.drivers[0] * size * attrs["by_program"] + np.indices(shape, sparse=True)[attrs["axis"]]) // repeats
    groups = index.reshape(-1, repeats)
    step.require(groups == groups[:, :1], "the hint on constancy is false")
    return Allowed.exactly(step.type.element, np.broadcast_to(index + attrs["offset"], shape))


def _with_literal(name: str, weight: int, text: str, literals: tuple[int, ...], function: Callable[..., Any]) -> Op:
    def build(site: Site) -> None:
        dtype = site.type.element
        site.pick("literal", [each for each in literals if dtype.min <= each <= dtype.max])
        site.operand(site.type, suggested=RANGE if site.flag("of_range") else None)

    def meaning(step: Step) -> Allowed:
        return elementwise.integer(function, step.args[0], Allowed.exactly(step.type.element, step.attrs["literal"]))

    return Op(
        name=name,
        weight=weight,
        yields=of_kind(integers),
        build=build,
        text=lambda line: text.format(line.args[0], line.attrs["literal"]),
        meaning=meaning,
    )


def _build_compare(site: Site) -> None:
    site.pick("relation", list(RELATIONS))
    site.pick("literal", (0, 0, 1, 2, 2, 3, 4, 8, 16, 17, 32, -1, -8))
    site.operand(
        site.type.with_dtype("i32"), site.type.with_dtype("i64"), suggested=RANGE if site.flag("of_range") else None
    )


def _compare_meaning(step: Step) -> Allowed:
    literal = Allowed.exactly(step.args[0].dtype, step.attrs["literal"])
    return elementwise.compare(RELATIONS[step.attrs["relation"]], step.args[0], literal)


def _build_multiple(site: Site) -> None:
    site.pick("factor", _POWERS)
    site.operand(site.type)


def _multiple_text(line: Line) -> str:
    factor = line.attrs["factor"]
    return f"tl.multiple_of({line.args[0]} * {factor}, {[factor] * max(line.type.rank, 1)})"


def _multiple_meaning(step: Step) -> Allowed:
    product = elementwise.integer(np.multiply, step.args[0], Allowed.exactly(step.type.element, step.attrs["factor"]))
    step.require(product.low % step.attrs["factor"] == 0, "the hint on divisibility is false")
    return product


def _build_assume(site: Site) -> None:
    site.pick("bound", (*_POWERS, 128))
    site.operand(INDEX)


def _assume_text(line: Line) -> None:
    line.write(f"{line.results[0]} = {line.args[0]} & {line.attrs['bound'] - 1}")
    line.write(f"tl.assume({line.results[0]} >= 0)")
    line.write(f"tl.assume({line.results[0]} < {line.attrs['bound']})")


def _assume_meaning(step: Step) -> Allowed:
    bounded = Allowed.exactly(INDEX.element, step.args[0].low & (step.attrs["bound"] - 1), step.args[0].known)
    step.require(0 <= bounded.low < step.attrs["bound"], "the assumption is false")
    return bounded


_DIVISORS = tuple(each for each in _FACTORS if each != -1)  # which overflows the most negative dividend
_SHIFTS = (1, 2, 3, 4, 5, 7)

OPS = [
    Op(
        name="index",
        weight=10,
        yields=of_kind(integers, least_rank=1),
        build=_build_index,
        text=_index_text,
        meaning=_index_meaning,
        is_leaf=True,
    ),
    _with_literal("floordiv_by", 8, "{} // {}", _DIVISORS, elementwise.truncating_divide),
    _with_literal("mod_by", 8, "{} % {}", _DIVISORS, np.fmod),
    _with_literal("cdiv_by", 1, "tl.cdiv({}, {})", _POWERS, lambda a, b: elementwise.truncating_divide(a + (b - 1), b)),
    _with_literal("multiply_by", 6, "{} * {}", _FACTORS, np.multiply),
    _with_literal("add_literal", 6, "{} + {}", _OFFSETS, np.add),
    _with_literal("subtract_from", 2, "{1} - {0}", _OFFSETS, lambda value, literal: literal - value),
    _with_literal("and_literal", 3, "{} & {}", (1, 3, 7, 12, 31, -2, -16), np.bitwise_and),
    _with_literal("xor_literal", 2, "{} ^ {}", (1, 3, 8, 31, -1), np.bitwise_xor),
    _with_literal("shift_left_by", 3, "{} << {}", _SHIFTS, np.left_shift),
    _with_literal("shift_right_by", 4, "{} >> {}", _SHIFTS, np.right_shift),
    Op(
        name="compare_with",
        weight=50,
        yields=of_kind(lambda dtype: dtype.is_bool),
        build=_build_compare,
        text=lambda line: f"{line.args[0]} {line.attrs['relation']} {line.attrs['literal']}",
        meaning=_compare_meaning,
    ),
    Op(
        name="multiple_of",
        weight=3,
        yields=of_kind(integers),
        build=_build_multiple,
        text=_multiple_text,
        meaning=_multiple_meaning,
    ),
    Op(
        name="assume",
        weight=8,
        yields=lambda builder, type: type == INDEX,
        build=_build_assume,
        text=_assume_text,
        meaning=_assume_meaning,
    ),
]
