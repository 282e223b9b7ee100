"""Reductions and scans. One row of `_COMBINERS` gives both."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from ttfuzz.numerics import folds
from ttfuzz.numerics.allowed import Allowed
from ttfuzz.program.op import Op
from ttfuzz.program.ops.common import Kinds, bit_patterns, integers, keywords, narrowed, numbers, of_kind
from ttfuzz.program.site import EXTENTS, MOST_RANK
from ttfuzz.program.spec import Shape, Type

if TYPE_CHECKING:
    from ttfuzz.program.emitter import Line
    from ttfuzz.program.reference import Step
    from ttfuzz.program.site import Site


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
    keep_dims = site.pick("keep_dims", [False] * (len(shape) < MOST_RANK) + [True] * bool(unit_axes))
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
        dtypes = [dtype for dtype in site.capabilities.dtypes if numbers(Type(dtype).element)]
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


OPS = [
    *map(_reduction, _COMBINERS),
    *map(_scan, _COMBINERS),
    _index_of_extreme("argmax", folds.argmax),
    _index_of_extreme("argmin", folds.argmin),
]
