"""Loads, stores and atomics. Each has a buffer to itself, laid out by `access`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np

from ttfuzz.numerics import elementwise, sums
from ttfuzz.numerics.allowed import Allowed, Array, select
from ttfuzz.numerics.dtypes import BOOL
from ttfuzz.numerics.rounding import NEAREST
from ttfuzz.program.data import INPUT_STYLES, OUTPUT_STYLES
from ttfuzz.program.op import Op
from ttfuzz.program.ops.access import BUFFER, access_lanes, access_text, build_access, has_bounds_mask
from ttfuzz.program.ops.common import anything, broadcastable_to, keywords, of_kind
from ttfuzz.program.spec import Type

if TYPE_CHECKING:
    from ttfuzz.program.builder import Builder
    from ttfuzz.program.emitter import Line
    from ttfuzz.program.reference import Step
    from ttfuzz.program.site import Site


def _computed_mask(site: Site, tile: Type, percent: int) -> bool:
    """A further mask, as the last operand. It only narrows the access, so any value is safe."""
    if site.flag("computed_mask", percent):
        site.operand(*broadcastable_to(tile.with_dtype("i1")))
        return True
    return False


def _address(line: Line, tile: Type) -> tuple[str, str | None]:
    return access_text(line, tile, line.args[-1:] if line.attrs["computed_mask"] else [])


def _lanes(step: Step, tile: Type) -> tuple[Array, Array, Array]:
    """Each lane's offset, whether it may be active, and whether that is certain."""
    offsets, active = access_lanes(step, tile)
    if not step.attrs["computed_mask"]:
        return offsets, active, np.full(tile.shape, True)
    mask = step.args[-1].broadcast_to(tile.shape)
    return offsets, np.asarray(active & (mask.low | ~mask.known)), np.asarray(mask.known | ~active)


def _build_load(site: Site) -> None:
    build_access(site, site.type, exclusive=False, written=False, data=INPUT_STYLES)
    if _computed_mask(site, site.type, 4) or has_bounds_mask(site, site.type):
        site.pick("other", (0, 0, 1) if site.type.element.is_bool else (0, 0, 0, 1, 3))


def _load_text(line: Line) -> str:
    pointer, mask = _address(line, line.type)
    if mask is None:
        return f"tl.load({pointer})"
    return f"tl.load({pointer}, {mask}, {line.attrs['other']}{'.0' * line.type.element.is_float})"


def _load_meaning(step: Step) -> Allowed:
    offsets, active, certain = _lanes(step, step.type)
    other = Allowed.exactly(step.type.element, step.attrs.get("other", 0))
    return select(Allowed.exactly(BOOL, active, certain), step.memory(BUFFER).read(offsets, active), other)


def _build_store(site: Site) -> None:
    tile = site.free_operand()
    build_access(site, tile, exclusive=True, written=True, data=OUTPUT_STYLES)
    _computed_mask(site, tile, 8)


def _write_text(function: str, line: Line, options: str = "") -> str:
    pointer, mask = _address(line, line.arg_types[0])
    return f"tl.{function}({pointer}, {line.args[0]}{f', {mask}' if mask else ''}{options})"


def _tile(value: Allowed) -> Type:
    return Type(value.dtype.name, value.shape)


def _store_meaning(step: Step) -> None:
    offsets, active, certain = _lanes(step, _tile(step.args[0]))
    step.memory(BUFFER).write(offsets, active, step.args[0].judged_only(certain))


def _atomic(name: str, weight: int, combine: Callable[[Allowed, Allowed], Allowed]) -> Op:
    """As a statement it may be contended. With a result it is not, or the result would depend on the order."""

    def dtypes(builder: Builder) -> tuple[str, ...]:
        return builder.capabilities.atomics.get(name, ())

    def build(site: Site) -> None:
        tile = site.operand(site.type) if site.result_types else site.free_operand(dtypes(site.builder))
        build_access(site, tile, exclusive=bool(site.result_types), written=True, data=INPUT_STYLES)
        site.pick("sem", (None, None, "relaxed", "relaxed", "acquire", "release", "acq_rel"))
        site.pick("scope", (None, None, None, "gpu", "sys"))
        _computed_mask(site, tile, 8)

    def meaning(step: Step) -> Allowed | None:
        value = step.args[0]
        offsets, active, certain = _lanes(step, _tile(value))
        has_result = bool(step.node.results)
        old = step.memory(BUFFER).update(
            offsets, active, lambda old: combine(old, value).judged_only(certain), exclusive=has_result
        )
        return old.judged_only(certain) if has_result else None

    return Op(
        name=f"atomic_{name}",
        weight=1,
        yields=lambda builder, type: type.dtype in dtypes(builder),
        stands_alone=lambda builder: weight * bool(dtypes(builder)),
        build=build,
        text=lambda line: _write_text(
            f"atomic_{name}", line, keywords(sem=line.attrs["sem"], scope=line.attrs["scope"])
        ),
        meaning=meaning,
        has_effect=True,
        cost=12,
    )


def _atomic_sum(old: Allowed, value: Allowed) -> Allowed:
    if not value.dtype.is_float:
        return elementwise.integer(np.add, old, value)
    return sums.add(old, Allowed(value.dtype, value.low, value.high, value.known))


def _atomic_max(old: Allowed, value: Allowed) -> Allowed:
    result = elementwise.monotone(np.maximum, NEAREST, old, value)
    return result.judged_only(result.low == result.low)  # floats are compared by their bits, so a NaN may win or lose


OPS = [
    Op(
        name="load",
        weight=16,
        yields=of_kind(anything),
        build=_build_load,
        text=_load_text,
        meaning=_load_meaning,
        is_leaf=True,
        cost=4,
    ),
    Op(
        name="store",
        weight=30,
        yields=None,
        stands_alone=lambda builder: 24,
        build=_build_store,
        text=lambda line: _write_text("store", line),
        meaning=_store_meaning,
        has_effect=True,
        cost=4,
    ),
    _atomic("add", 2, _atomic_sum),
    _atomic("max", 1, _atomic_max),
]
