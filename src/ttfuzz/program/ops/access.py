"""Where in its buffer a tile lies.

The buffer holds a strided array of which the tile is one block. A driver (a program id or a loop
index) may move the block along one of the tile's axes, or on to another whole array. Where every
driver does one or the other, no two executions touch the same element.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from ttfuzz.numerics.allowed import Array
from ttfuzz.program.ops.common import along
from ttfuzz.program.spec import Type

if TYPE_CHECKING:
    from ttfuzz.program.emitter import Line
    from ttfuzz.program.reference import Step
    from ttfuzz.program.site import Site

BUFFER = "x"
_FIRST_LOOP = 3  # drivers 0 to 2 are the program ids
_MOST_SPARSE_ELEMENTS = 2**20


def build_access(site: Site, tile: Type, *, exclusive: bool, written: bool, data: Sequence[str]) -> None:
    """Chooses the pattern, and records the numbers that follow from it as attributes too."""
    counts = [*site.builder.grid, *site.builder.loop_bounds]
    free = [driver for driver, count in enumerate(counts) if count > 1 or driver >= _FIRST_LOOP]
    extents = []
    for axis, size in enumerate(tile.shape):
        driver = site.pick(f"driver{axis}", [None, *free, *(each for each in free if each >= _FIRST_LOOP)])
        free = [each for each in free if each != driver]
        full = size * (1 if driver is None else counts[driver])
        # How much of the last block lies outside the array; None for an axis with no mask.
        overhang = site.pick(f"overhang{axis}", (None, None, None, None, None, 0, 1, size // 2, size * 3 // 4))
        extents.append(full - (overhang or 0))

    orders = list(itertools.permutations(range(tile.rank)))
    order = site.pick("order", [orders[0]] * len(orders) + orders)
    is_small = math.prod(counts) * tile.size <= _MOST_SPARSE_ELEMENTS // 4
    span = site.pick("spacing", (*[1] * 10, 2, 3) if is_small else (1,))
    padding = site.pick("padding", (0, 0, 0, 0, 0, 1, 16) if is_small else (0,))
    strides = [0] * tile.rank
    for axis in reversed(order):
        strides[axis] = span
        span = span * max(extents[axis], 1) + padding

    steps = [0] * len(counts)
    for driver in free:
        if exclusive or site.flag(f"steps{driver}", 75 if driver >= _FIRST_LOOP else 40):
            steps[driver], span = span, span * counts[driver]

    start = site.pick("start", (*[0] * 8, 1, 4, 16))
    site.attrs.update(extents=tuple(extents), strides=tuple(strides), steps=tuple(steps))
    site.buffer(BUFFER, tile.dtype, start + span, written=written, data=data)
    site.flag("wide_offsets", 10)
    runtime_extents, runtime_strides = site.flag("runtime_extents", 70), site.flag("runtime_strides", 30)
    for axis in range(tile.rank):
        if runtime_extents and site.attrs[f"overhang{axis}"] is not None:
            site.scalar(f"n{axis}", extents[axis])
        if runtime_strides and strides[axis] != 1:
            site.scalar(f"stride{axis}", strides[axis])


def has_bounds_mask(site: Site, tile: Type) -> bool:
    return any(site.attrs[f"overhang{axis}"] is not None for axis in range(tile.rank))


def _times(index: str, factor: str) -> str:
    return index if factor == "1" else f"{index} * {factor}"


def access_text(line: Line, tile: Type, masks: Sequence[str]) -> tuple[str, str | None]:
    """The pointer and the mask, which joins the bounds checks with `masks`."""
    attrs = line.attrs
    terms = [line.params[BUFFER], *[str(attrs["start"])] * bool(attrs["start"])]
    terms += [_times(line.drivers[driver], str(step)) for driver, step in enumerate(attrs["steps"]) if step]
    conditions = []
    for axis, size in enumerate(tile.shape):
        index = f"tl.arange(0, {size})" + ".to(tl.int64)" * attrs["wide_offsets"]
        if (driver := attrs[f"driver{axis}"]) is not None:
            index = f"{_times(line.drivers[driver], str(size))} + {index}"
        index = along(line.local("offsets", index), axis, tile.rank)
        terms.append(_times(index, line.params.get(f"stride{axis}", str(attrs["strides"][axis]))))
        if attrs[f"overhang{axis}"] is not None:
            conditions.append(f"{index} < {line.params.get(f'n{axis}', attrs['extents'][axis])}")
    if len(conditions) + len(masks) > 1:
        conditions = [f"({condition})" for condition in conditions]
    return " + ".join(terms), " & ".join((*conditions, *masks)) or None


def access_lanes(step: Step, tile: Type) -> tuple[Array, Array]:
    """Each lane's offset, and whether it passes the bounds checks."""
    attrs = step.attrs
    base = attrs["start"] + sum(index * stride for index, stride in zip(step.drivers, attrs["steps"], strict=True))
    offsets, active = np.full(tile.shape, base), np.full(tile.shape, True)
    for axis, index in enumerate(np.indices(tile.shape, sparse=True)):
        if (driver := attrs[f"driver{axis}"]) is not None:
            index = index + step.drivers[driver] * tile.shape[axis]
        offsets += index * step.number(f"stride{axis}", attrs["strides"][axis])
        if attrs[f"overhang{axis}"] is not None:
            active &= index < step.number(f"n{axis}", attrs["extents"][axis])
    return offsets, active
