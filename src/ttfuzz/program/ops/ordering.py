"""Ops that order, reverse or count the elements along an axis."""

import numpy as np

from ttfuzz.numerics import folds
from ttfuzz.numerics.allowed import Allowed
from ttfuzz.numerics.dtypes import INT32
from ttfuzz.program.op import Context, FeatureTest, Line, Op, Step
from ttfuzz.program.ops.common import INDICES, anything, keywords, numbers
from ttfuzz.program.site import EXTENTS, Site
from ttfuzz.program.spec import Type

_MOST_SORTED = 16  # the front end unrolls a sorting network, which takes it long


def _is_sortable(builder: Context, type: Type) -> bool:
    return numbers(type.element) and type.rank > 0 and 2 <= type.shape[-1] <= _MOST_SORTED


def _flippable_axes(type: Type) -> list[int]:
    has_bits = anything(type.element) and not type.element.is_bool
    return [axis for axis, extent in enumerate(type.shape) if has_bits and 2 <= extent <= 64]


def _build_top(site: Site) -> None:
    wider = [extent for extent in EXTENTS if site.type.shape[-1] <= extent <= 2 * _MOST_SORTED]
    site.operand(*(site.type.with_extent(site.type.rank - 1, extent) for extent in wider))
    site.pick("least", (False, False, *[True] * bool(site.builder.supports("topk of the least"))))


def _top_text(line: Line) -> str:
    options = f", {line.type.rank - 1}, descending=False" if line.attrs.get("least") else ""
    return f"tl.topk({line.args[0]}, {line.type.shape[-1]}{options})"


def _top_meaning(step: Step) -> Allowed:
    ordered = folds.sort(step.args[0], descending=not step.attrs.get("least"))
    return ordered.rearrange(lambda part: part[..., : step.type.shape[-1]])


def _build_histogram(site: Site) -> None:
    samples = site.operand(*(Type("i32", (extent,)) for extent in EXTENTS), suggested=INDICES)
    site.optional("masked", 30, samples.with_dtype("i1"))


def _histogram_text(line: Line) -> str:
    return f"tl.histogram({line.args[0]} & {line.type.size - 1}, {', '.join([str(line.type.size), *line.args[1:]])})"


def _histogram_meaning(step: Step) -> Allowed:
    samples, mask = step.args[0], step.optional("masked")
    counted = samples.low[mask.low] if mask else samples.low
    counts = np.bincount(counted & (step.type.size - 1), minlength=step.type.size)
    return Allowed.exactly(INT32, counts, all(arg.known.all() for arg in step.args))


OPS = [
    Op(
        name="sort",
        weight=3,
        yields=_is_sortable,
        build=lambda site: (site.flag("descending"), site.operand(site.type)),
        text=lambda line: f"tl.sort({line.args[0]}{keywords(descending=line.attrs['descending'])})",
        meaning=lambda step: folds.sort(step.args[0], descending=step.attrs["descending"]),
        cost=80,
    ),
    Op(
        name="topk",
        weight=2,
        yields=lambda builder, type: _is_sortable(builder, type) and type.element.bits >= 32,
        build=_build_top,
        text=_top_text,
        meaning=_top_meaning,
        spellings={"topk of the least": FeatureTest("tl.topk(tl.arange(0, 2), 2, descending=False)")},
        cost=80,
    ),
    Op(
        name="flip",
        weight=2,
        yields=lambda builder, type: bool(_flippable_axes(type)),
        build=lambda site: (site.pick("axis", _flippable_axes(site.type)), site.operand(site.type)),
        text=lambda line: f"tl.flip({line.args[0]}, {line.attrs['axis']})",
        meaning=lambda step: step.args[0].rearrange(lambda part: np.flip(part, step.attrs["axis"])),
        cost=20,
    ),
    Op(
        name="histogram",
        weight=16,
        yields=lambda builder, type: type.dtype == "i32" and type.rank == 1 and 2 <= type.size <= 256,
        build=_build_histogram,
        text=_histogram_text,
        meaning=_histogram_meaning,
        cost=60,
    ),
]
