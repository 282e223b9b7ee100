"""Shared memory. Each op writes a buffer of its own and reads it through a view, and Triton places the barriers."""

import dataclasses
from collections.abc import Callable

import numpy as np

from ttfuzz.numerics.allowed import Allowed, assemble, select
from ttfuzz.numerics.dtypes import DTYPES
from ttfuzz.program.gluon.placing import (
    allocate,
    build_layout,
    build_shared,
    fits_shared,
    loaded,
    move_operand,
    named,
    place,
)
from ttfuzz.program.op import Context, FeatureTest, Line, Op, Site, Step
from ttfuzz.program.ops import OPS as TRITON
from ttfuzz.program.ops.common import INDICES, along, broadcast, tl_dtype
from ttfuzz.program.spec import Type

_COMBINERS = {
    "add": np.add,
    "max": np.maximum,
    "min": np.minimum,
    "and": np.bitwise_and,
    "or": np.bitwise_or,
    "xor": np.bitwise_xor,
}


def _filled(line: Line) -> str:
    """Returns a buffer that holds the first operand."""
    if line.attrs["initialised"]:
        return allocate(line, line.arg_types[0], line.args[0])
    line.write(f"{(buffer := allocate(line, line.arg_types[0]))}.store({line.args[0]})")
    return buffer


def _lay_out(site: Site, window: tuple[int, ...] = ()) -> None:
    site.flag("initialised")
    build_shared(site, site.args[0].type, window)
    build_layout(site, site.type.shape)


def _wider(builder: Context, type: Type) -> list[tuple[int, int]]:
    """Returns the axes and factors by which a buffer may be larger than its slice."""
    options = ((axis, factor) for axis in range(type.rank) for factor in (2, 4))
    wider = {(axis, factor): type.with_extent(axis, type.shape[axis] * factor) for axis, factor in options}
    return [key for key, each in wider.items() if builder.allows(each) and fits_shared(each)]


def _build_slice(site: Site) -> None:
    axis, factor = site.pick("widening", _wider(site.builder, site.type))
    site.pick("part", range(factor))
    site.operand(site.type.with_extent(axis, site.type.shape[axis] * factor))
    _lay_out(site, site.type.shape)


def _slice_text(line: Line) -> str:
    size = line.type.shape[axis := line.attrs["widening"][0]]
    return loaded(line, f"{_filled(line)}.slice({line.attrs['part'] * size}, {size}, {axis})")


def _slice_meaning(step: Step) -> Allowed:
    axis, factor = step.attrs["widening"]
    return step.args[0].rearrange(lambda part: np.split(part, factor, axis)[step.attrs["part"]])


def _build_cat(site: Site) -> None:
    TRITON["cat"].build(site)
    build_shared(site, site.type, site.args[0].type.shape)
    build_layout(site, site.type.shape)


def _cat_text(line: Line) -> str:
    buffer, size = allocate(line, line.type), line.arg_types[0].shape[axis := line.attrs["axis"]]
    for at, value in enumerate(line.args):
        line.write(f"{buffer}.slice({at * size}, {size}, {axis}).store({value})")
    return loaded(line, buffer)


def _build_ring(site: Site) -> None:
    for type in (site.type, site.type, Type("i1")):
        site.operand(type)
    site.pick("slots", (2, 3, 4))
    build_shared(site, site.type)
    build_layout(site, site.type.shape)


def _ring_text(line: Line) -> str:
    last = line.attrs["slots"] - 1
    ring = allocate(line, line.type.with_shape((last + 1, *line.type.shape)))
    line.write(f"{ring}.index({last}).store({line.args[0]})")
    line.write(f"{ring}.index(0).store({line.args[1]})")
    return loaded(line, f"{ring}.index({line.args[2]}.to(gl.int32) * {last})")


def _view(name: str, weight: int, view: Callable[[Line], str]) -> Op:
    """Makes one of Triton's ops of a view, with its type rule and its meaning."""
    op = TRITON[name]

    def build(site: Site) -> None:
        op.build(site)
        _lay_out(site)
        site.attrs["is_private"] = not site.builder.supports("reinterpret")

    return dataclasses.replace(
        op,
        name=f"shared_{name}",
        weight=weight,
        yields=lambda builder, type: (
            fits_shared(type) and type.size > 1 and bool(op.yields and op.yields(builder, type))
        ),
        build=build,
        text=lambda line: loaded(line, f"{_filled(line)}.{view(line)}"),
        spellings={"reinterpret": FeatureTest("gl.shared_memory_descriptor.reinterpret")},
        cost=8,
    )


def _reinterpret_text(line: Line) -> str:
    view = f"{tl_dtype(line.type)}, {list(line.type.shape)}, {named(line, 'shared')}"
    return f"{'_' * line.attrs['is_private']}reinterpret({view})"


def _gather_text(line: Line) -> str:
    size = line.arg_types[0].shape[axis := line.attrs["axis"]]
    line.layout_names[line.results[0]] = named(line)
    move_operand(line, 1, named(line))
    return f"{_filled(line)}.gather({line.args[1]} & {size - 1}, {axis})"


def _build_scatter(site: Site) -> None:
    """A plain scatter's indices are a permutation. An atomic one's may collide."""
    site.pick("axis", range(site.type.rank))
    site.operand(site.type)
    is_word = site.type.element.is_int and site.type.element.bits >= 32
    if site.pick("combiner", (None, *(_COMBINERS if is_word else ()))):
        site.operand(site.type)
        site.operand(site.type.with_dtype("i32"), suggested=INDICES)
    else:
        site.pick("factor", (1, 3, 5, -1))
    _lay_out(site)


def _scatter_text(line: Line) -> str:
    size, rank = line.type.shape[axis := line.attrs["axis"]], line.type.rank
    place(line)
    if combiner := line.attrs["combiner"]:
        buffer = _filled(line)
        line.write(f"{buffer}.atomic_scatter_{combiner}({line.args[1]}, {line.args[2]} & {size - 1}, {axis})")
    else:
        vector = f"({along(line.arange(size, axis, rank), axis, rank)} * {line.attrs['factor']} & {size - 1})"
        indices = broadcast(line, vector)
        line.write(f"{(buffer := allocate(line, line.type))}.scatter({line.args[0]}, {indices}, {axis})")
    return loaded(line, buffer)


def _scatter_meaning(step: Step) -> Allowed:
    size, start = step.type.shape[axis := step.attrs["axis"]], step.args[0]
    if not step.attrs["combiner"]:
        sources = np.argsort(np.arange(size) * step.attrs["factor"] & (size - 1))
        return start.rearrange(lambda part: np.take(part, sources, axis))
    places, result = list(np.indices(step.type.shape)), np.copy(start.low)
    places[axis] = step.args[2].low & (size - 1)
    _COMBINERS[step.attrs["combiner"]].at(result, tuple(places), step.args[1].low)
    return Allowed.exactly(DTYPES[step.type.dtype], result, all(each.known.all() for each in step.args))


def _op(
    name: str,
    weight: int,
    fits: Callable[[Context, Type], object],
    build: Callable[[Site], object],
    text: Callable[[Line], str],
    meaning: Callable[[Step], Allowed],
    method: str = "load",
) -> Op:
    return Op(
        name=f"shared_{name}",
        weight=weight,
        yields=lambda builder, type: fits_shared(type) and bool(fits(builder, type)),
        build=build,
        text=text,
        meaning=meaning,
        trials={f"shared_{name}": FeatureTest(f"gl.shared_memory_descriptor.{method}")},
        cost=8,
    )


def _build_gather(site: Site) -> None:
    axis = site.pick("axis", range(site.type.rank))
    sources = (site.type.with_extent(axis, max(site.type.shape[axis] * factor // 2, 1)) for factor in (2, 1, 4))
    site.operand(*filter(fits_shared, sources))
    site.operand(site.type.with_dtype("i32"), suggested=INDICES)
    _lay_out(site)


def _build_copy(site: Site) -> None:
    site.operand(site.type)
    _lay_out(site)


def _always(builder: Context, type: Type) -> bool:
    return True


OPS = [
    _op("copy", 20, _always, _build_copy, lambda line: loaded(line, _filled(line)), lambda step: step.args[0]),
    _op("slice", 10, _wider, _build_slice, _slice_text, _slice_meaning),
    _op(
        "cat",
        6,
        lambda builder, type: type.size > 1,
        _build_cat,
        _cat_text,
        lambda step: assemble(lambda parts: np.concatenate(parts, step.attrs["axis"]), *step.args),
    ),
    _op(
        "ring",
        6,
        lambda builder, type: fits_shared(type.with_shape((4, *type.shape))),
        _build_ring,
        _ring_text,
        lambda step: select(step.args[2].broadcast_to(step.type.shape), step.args[0], step.args[1]),
    ),
    _op("gather", 6, _always, _build_gather, _gather_text, lambda step: TRITON["gather"].meaning(step), "gather"),  # type: ignore[arg-type,return-value]
    _op("scatter", 6, _always, _build_scatter, _scatter_text, _scatter_meaning, "atomic_scatter_add"),
    _view("permute", 10, lambda line: f"permute({line.attrs['order']})"),
    _view("reshape", 5, lambda line: f"reshape({list(line.type.shape)})"),
    _view("bitcast", 4, _reinterpret_text),
]
