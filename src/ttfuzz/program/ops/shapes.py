"""Ops that move elements without changing them."""

import itertools
from functools import cache, partial

import numpy as np

from ttfuzz.numerics.allowed import Allowed, assemble
from ttfuzz.program.op import FeatureTest, Line, Op, Step
from ttfuzz.program.ops.common import anything, broadcast, movable, of_kind
from ttfuzz.program.site import EXTENTS, MOST_RANK, Site
from ttfuzz.program.spec import Shape, Type


def _build_broadcast(site: Site) -> None:
    shapes = itertools.product(*((extent, 1) for extent in site.type.shape))
    site.operand(*(site.type.with_shape(shape) for shape in (*shapes, ()) if shape != site.type.shape))


def _build_expand_dims(site: Site) -> None:
    shape = site.type.shape
    axis = site.pick("axis", [axis for axis, extent in enumerate(shape) if extent == 1])
    site.operand(site.type.with_shape(shape[:axis] + shape[axis + 1 :]))


def _build_permute(site: Site) -> None:
    order = site.pick("order", list(itertools.permutations(range(site.type.rank)))[1:])
    site.operand(site.type.with_shape(tuple(site.type.shape[order.index(axis)] for axis in range(site.type.rank))))


@cache
def _shapes_of(size: int, rank: int) -> list[Shape]:
    if rank == 0:
        return [()] if size == 1 else []
    return [(first, *rest) for first in EXTENTS if first <= size for rest in _shapes_of(size // first, rank - 1)]


def _build_reshape(site: Site) -> None:
    shapes = [shape for rank in range(1, MOST_RANK + 1) for shape in _shapes_of(site.type.size, rank)]
    others = [shape for shape in shapes if shape != site.type.shape]
    site.operand(*map(site.type.with_shape, others + [shape for shape in others if len(shape) <= 2] * 12))


def _build_gather(site: Site) -> None:
    axis = site.pick("axis", range(site.type.rank))
    site.operand(*(site.type.with_extent(axis, extent) for extent in EXTENTS))
    site.operand(*(Type(dtype, site.type.shape) for dtype in ("i32", "i32", "i32", "i64", "i16")))


def _gather_text(line: Line) -> str:
    axis = line.attrs["axis"]
    return f"tl.gather({line.args[0]}, {line.args[1]} & {line.arg_types[0].shape[axis] - 1}, {axis})"


def _gather_meaning(step: Step) -> Allowed:
    (source, indices), axis = step.args, step.attrs["axis"]
    places = indices.low & (source.shape[axis] - 1)
    return source.rearrange(lambda part: np.take_along_axis(part, places, axis)).judged_only(indices.known)


def _build_two(site: Site, shape: Shape) -> None:
    site.operand(site.type.with_shape(shape))
    site.operand(site.type.with_shape(shape))


def _build_split(site: Site) -> None:
    site.flag("second_first")
    site.operand(site.type.with_shape((*site.type.shape, 2)))
    site.result_types.append(site.type)


def _split_text(line: Line) -> None:
    line.assign(line.results[:: -1 if line.attrs["second_first"] else 1], [f"tl.split({line.args[0]})"])


def _split_meaning(step: Step) -> tuple[Allowed, ...]:
    halves = (1, 0) if step.attrs["second_first"] else (0, 1)
    return tuple(step.args[0].rearrange(partial(np.take, indices=half, axis=-1)) for half in halves)


def _halved(type: Type, axis: int) -> Shape:
    return type.with_extent(axis, type.shape[axis] // 2).shape


def _even_axes(type: Type) -> list[int]:
    return [axis for axis, extent in enumerate(type.shape) if extent > 1]


OPS = [
    Op(
        name="join",
        weight=120,
        yields=lambda builder, type: type.shape[-1:] == (2,) and anything(type.element),
        build=lambda site: _build_two(site, site.type.shape[:-1]),
        text=lambda line: f"tl.join({', '.join(line.args)})",
        meaning=lambda step: assemble(lambda parts: np.stack(parts, -1), *step.args),
    ),
    Op(
        name="split",
        weight=4,
        yields=lambda builder, type: anything(type.element) and builder.allows(type.with_shape((*type.shape, 2))),
        build=_build_split,
        text=_split_text,
        meaning=_split_meaning,
        cost=2,
    ),
    Op(
        name="interleave",
        weight=3,
        yields=lambda builder, type: anything(type.element) and type.rank - 1 in _even_axes(type),
        build=lambda site: _build_two(site, _halved(site.type, site.type.rank - 1)),
        text=lambda line: f"tl.interleave({', '.join(line.args)})",
        meaning=lambda step: assemble(lambda parts: np.stack(parts, -1).reshape(step.type.shape), *step.args),
        cost=3,
    ),
    Op(
        name="cat",
        weight=2,
        yields=lambda builder, type: anything(type.element) and bool(_even_axes(type)),
        build=lambda site: _build_two(site, _halved(site.type, site.pick("axis", _even_axes(site.type)))),
        text=lambda line: f"tl.cat({', '.join(line.args)}, dim={line.attrs['axis']})",
        meaning=lambda step: assemble(lambda parts: np.concatenate(parts, step.attrs["axis"]), *step.args),
        trials={"cat": FeatureTest("tl.cat(v, v, dim=0)")},
        cost=3,
    ),
    Op(
        name="item",
        weight=3,
        yields=lambda builder, type: anything(type.element) and not type.rank,
        build=lambda site: site.operand(*map(site.type.with_shape, ((1,), (1, 1)))),
        text=lambda line: f"{line.args[0]}.item()",
        meaning=lambda step: step.args[0].rearrange(lambda part: np.reshape(part, ())),
        trials={"item": FeatureTest("tl.arange(0, 1).item()")},
    ),
    Op(
        name="broadcast",
        weight=8,
        yields=of_kind(movable, least_rank=1),
        build=_build_broadcast,
        text=lambda line: broadcast(line, line.args[0]),
        meaning=lambda step: step.args[0].broadcast_to(step.type.shape),
        cost=0,
    ),
    Op(
        name="expand_dims",
        weight=60,
        yields=lambda builder, type: 1 in type.shape,
        build=_build_expand_dims,
        text=lambda line: f"tl.expand_dims({line.args[0]}, {line.attrs['axis']})",
        meaning=lambda step: step.args[0].rearrange(lambda part: np.expand_dims(part, step.attrs["axis"])),
    ),
    Op(
        name="permute",
        weight=8,
        yields=of_kind(movable, least_rank=2),
        build=_build_permute,
        text=lambda line: f"tl.permute({line.args[0]}, {line.attrs['order']})",
        meaning=lambda step: step.args[0].rearrange(lambda part: np.transpose(part, step.attrs["order"])),
        cost=3,
    ),
    Op(
        name="reshape",
        weight=6,
        yields=of_kind(movable, least_rank=1),
        build=_build_reshape,
        text=lambda line: f"tl.reshape({line.args[0]}, {list(line.type.shape)})",
        meaning=lambda step: step.args[0].rearrange(lambda part: np.reshape(part, step.type.shape)),
        cost=3,
    ),
    Op(
        name="gather",
        weight=4,
        yields=of_kind(anything, least_rank=1),
        build=_build_gather,
        text=_gather_text,
        meaning=_gather_meaning,
        cost=16,
    ),
]
