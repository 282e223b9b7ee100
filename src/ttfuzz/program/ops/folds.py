"""Reductions and scans. One row of `_COMBINERS` gives both."""

import re
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ttfuzz.numerics import folds
from ttfuzz.numerics.allowed import Allowed, assemble
from ttfuzz.numerics.sums import Fold
from ttfuzz.program.op import Line, Op, Step
from ttfuzz.program.ops.common import Kinds, bit_patterns, dtypes_of, integers, keywords, narrowed, numbers, of_kind
from ttfuzz.program.site import EXTENTS, MOST_RANK, Site
from ttfuzz.program.spec import Shape, Type


@dataclass(frozen=True)
class _Combiner:
    name: str
    weight: int
    kinds: Kinds
    ufunc: np.ufunc
    expression: str  # of `a` and `b`
    reduce_function: str | None = None  # in `tl`, if it has one
    scan_function: str | None = None

    def define(self, line: Line) -> str:
        return line.helper(f"combine_{self.name}", "a, b", f"return {self.expression}")


_COMBINERS = (
    _Combiner("sum", 16, numbers, np.add, "a + b", "sum", "cumsum"),
    _Combiner("max", 6, numbers, np.maximum, "tl.maximum(a, b).to(a.dtype)", "max"),
    _Combiner("min", 3, numbers, np.minimum, "tl.minimum(a, b).to(a.dtype)", "min"),
    _Combiner("product", 2, integers, np.multiply, "a * b", None, "cumprod"),
    _Combiner("xor", 2, bit_patterns, np.bitwise_xor, "a ^ b"),
    _Combiner("or", 1, bit_patterns, np.bitwise_or, "a | b"),
    _Combiner("and", 1, bit_patterns, np.bitwise_and, "a & b"),
)


def _can_be_reduced_to(type: Type) -> bool:
    return type.rank < MOST_RANK or 1 in type.shape


def _reduced_shapes(site: Site) -> list[Shape]:
    """Chooses `axis` and `keep_dims`, and returns the shapes that then reduce to the site's."""
    shape = site.type.shape
    unit_axes = [axis for axis, extent in enumerate(shape) if extent == 1]
    keep_dims = site.pick("keep_dims", ([False] if len(shape) < MOST_RANK else []) + ([True] if unit_axes else []))
    axis = site.pick("axis", unit_axes if keep_dims else [len(shape), *range(len(shape) + 1)])
    return [(*shape[:axis], extent, *shape[axis + keep_dims :]) for extent in EXTENTS]


def _reduction(combiner: _Combiner) -> Op:
    def build(site: Site) -> None:
        if not site.type.rank and site.flag("all_axes", 25):
            site.attrs.update(axis=None, keep_dims=False)
            shapes: list[Shape] = [(rows, columns) for rows in EXTENTS for columns in EXTENTS]
        else:
            shapes = _reduced_shapes(site)
        site.flag("custom", 20)
        site.operand(*map(site.type.with_shape, shapes))

    def text(line: Line) -> str:
        start, options = f"{line.args[0]}, {line.attrs['axis']}", keywords(keep_dims=line.attrs["keep_dims"])
        if combiner.reduce_function and not line.attrs["custom"]:
            return narrowed(f"tl.{combiner.reduce_function}({start}{options})", line.type)
        return f"tl.reduce({start}, {combiner.define(line)}{options})"

    def meaning(step: Step) -> Allowed:
        return folds.combine(step.args[0], combiner.ufunc, folds.reduction(step.attrs["axis"], step.attrs["keep_dims"]))

    return Op(
        name=f"reduce_{combiner.name}",
        weight=combiner.weight,
        yields=lambda builder, type: combiner.kinds(type.element) and _can_be_reduced_to(type),
        build=build,
        text=text,
        meaning=meaning,
        cost=6,
    )


def _scan(combiner: _Combiner) -> Op:
    def build(site: Site) -> None:
        site.pick("axis", range(site.type.rank))
        site.flag("reverse", 25)
        site.flag("custom", 20)
        site.operand(site.type)

    def text(line: Line) -> str:
        start, options = f"{line.args[0]}, {line.attrs['axis']}", keywords(reverse=line.attrs["reverse"])
        if combiner.scan_function and not line.attrs["custom"]:
            return narrowed(f"tl.{combiner.scan_function}({start}{options})", line.type)
        return f"tl.associative_scan({start}, {combiner.define(line)}{options})"

    def meaning(step: Step) -> Allowed:
        return folds.combine(step.args[0], combiner.ufunc, folds.scan(step.attrs["axis"], step.attrs["reverse"]))

    return Op(
        name=f"scan_{combiner.name}",
        weight=1 + combiner.weight // 5,
        yields=of_kind(combiner.kinds, least_rank=1),
        build=build,
        text=text,
        meaning=meaning,
        cost=20,
    )


def _index_of_extreme(name: str, find: Callable[[Allowed, int, bool, bool], Allowed]) -> Op:
    def build(site: Site) -> None:
        shapes = _reduced_shapes(site)
        site.flag("any_tie", 15)
        dtypes = dtypes_of(site.builder, numbers)
        site.operand(*(Type(dtype, shape) for dtype in dtypes for shape in shapes))

    def text(line: Line) -> str:
        options = ", tie_break_left=False" * line.attrs["any_tie"] + keywords(keep_dims=line.attrs["keep_dims"])
        return f"tl.{name}({line.args[0]}, {line.attrs['axis']}{options})"

    return Op(
        name=name,
        weight=5,
        yields=lambda builder, type: type.dtype == "i32" and _can_be_reduced_to(type),
        build=build,
        text=text,
        meaning=lambda step: find(step.args[0], step.attrs["axis"], step.attrs["keep_dims"], not step.attrs["any_tie"]),
        cost=16,
    )


_BY_NAME = {combiner.name: combiner for combiner in _COMBINERS}
_KEEP = "keep"  # a combiner that returns its second operand


def _build_second(site: Site, shape: Shape) -> None:
    """The combiners of a fold over two tensors, and the second of them."""
    site.pick("first", [each.name for each in _COMBINERS for _ in range(each.weight) if each.kinds(site.type.element)])
    second = site.operand(*(Type(dtype, shape) for dtype in dtypes_of(site.builder, numbers)))
    site.pick("second", [_KEEP, *(each.name for each in _COMBINERS if each.kinds(second.element))])
    site.result_types.append(site.type.with_dtype(second.dtype))


def _pair_text(function: str, line: Line, options: str) -> str:
    first, second = line.attrs["first"], line.attrs["second"]
    other = "b" if second == _KEEP else _BY_NAME[second].expression
    other = re.sub(r"\b[ab]\b", lambda name: f"{name[0]}2", other)
    combiner = line.helper(f"combine_{first}_{second}", "a, a2, b, b2", f"return {_BY_NAME[first].expression}, {other}")
    return f"tl.{function}(({', '.join(line.args)}), {line.attrs['axis']}, {combiner}{options})"


def _pair_meaning(step: Step, fold: Fold, kept: Callable[[Allowed], Allowed]) -> tuple[Allowed, ...]:
    return tuple(
        kept(value) if name == _KEEP else folds.combine(value, _BY_NAME[name].ufunc, fold)
        for value, name in zip(step.args, (step.attrs["first"], step.attrs["second"]), strict=True)
    )


def _reduce_pair_meaning(step: Step) -> tuple[Allowed, ...]:
    fold = folds.reduction(step.attrs["axis"], step.attrs["keep_dims"])
    return _pair_meaning(step, fold, lambda value: folds.either(value, fold))


def _build_scan_of_two(site: Site) -> Type:
    site.pick("axis", range(site.type.rank))
    site.flag("reverse", 25)
    return site.operand(site.type)


def _recurrence_text(line: Line) -> str:
    combiner = line.helper("combine_steps", "a, a2, b, b2", "return a * b, a2 * b + b2")
    options = keywords(reverse=line.attrs["reverse"])
    return f"tl.associative_scan(({', '.join(line.args)}), {line.attrs['axis']}, {combiner}{options})[1]"


def _build_reordered(site: Site) -> None:
    """`cat` and `reshape` may move elements anywhere if told so, and only a fold over all of them cannot tell."""
    site.pick("combiner", [each.name for each in _COMBINERS if each.kinds(site.type.element)])
    if site.flag("concatenates"):
        site.operand(site.operand(*(site.type.with_shape((extent,)) for extent in EXTENTS)))
    else:
        site.operand(*(site.type.with_shape((rows, columns)) for rows in EXTENTS for columns in EXTENTS))


def _reordered_text(line: Line) -> str:
    if line.attrs["concatenates"]:
        moved = f"tl.cat({', '.join(line.args)}, can_reorder=True)"
    else:
        moved = f"tl.reshape({line.args[0]}, {list(line.arg_types[0].shape[::-1])}, can_reorder=True)"
    return f"tl.reduce({moved}, None, {_BY_NAME[line.attrs['combiner']].define(line)})"


def _reordered_meaning(step: Step) -> Allowed:
    together = assemble(np.stack, *step.args)
    return folds.combine(together, _BY_NAME[step.attrs["combiner"]].ufunc, folds.reduction(None, keep_dims=False))


OPS = [
    Op(
        name="reduce_pair",
        weight=5,
        yields=lambda builder, type: numbers(type.element) and _can_be_reduced_to(type),
        build=lambda site: _build_second(site, site.operand(*map(site.type.with_shape, _reduced_shapes(site))).shape),
        text=lambda line: _pair_text("reduce", line, keywords(keep_dims=line.attrs["keep_dims"])),
        meaning=_reduce_pair_meaning,
        cost=12,
    ),
    Op(
        name="scan_pair",
        weight=1,
        yields=of_kind(numbers, least_rank=1),
        build=lambda site: _build_second(site, _build_scan_of_two(site).shape),
        text=lambda line: _pair_text("associative_scan", line, keywords(reverse=line.attrs["reverse"])),
        meaning=lambda step: _pair_meaning(step, folds.scan(step.attrs["axis"], step.attrs["reverse"]), lambda x: x),
        cost=36,
    ),
    Op(
        name="scan_recurrence",
        weight=1,
        yields=of_kind(integers, least_rank=1),
        build=lambda site: site.operand(_build_scan_of_two(site)),
        text=_recurrence_text,
        meaning=lambda step: folds.recurrence(step.args[0], step.args[1], step.attrs["axis"], step.attrs["reverse"]),
        cost=36,
    ),
    Op(
        name="reduce_reordered",
        weight=8,
        yields=lambda builder, type: numbers(type.element) and not type.rank,
        build=_build_reordered,
        text=_reordered_text,
        meaning=_reordered_meaning,
        cost=8,
    ),
    *map(_reduction, _COMBINERS),
    *map(_scan, _COMBINERS),
    _index_of_extreme("argmax", folds.argmax),
    _index_of_extreme("argmin", folds.argmin),
]
