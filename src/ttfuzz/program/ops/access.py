"""Where in its buffer a tile lies, and which elements an access therefore touches.

The buffer holds a strided array of which the tile is one block. Each driver (a program id or a loop
index) has a role: it moves the block along one of the tile's axes, or on to another whole array, or
nowhere. Where every driver moves it, no two executions touch the same element.
"""

import itertools
import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from ttfuzz.numerics.allowed import Allowed, Array
from ttfuzz.program.buffers import Memory
from ttfuzz.program.op import BUFFER, Site, Step
from ttfuzz.program.ops.common import INDICES, broadcastable_to
from ttfuzz.program.spec import Attr, Type

OTHER_BUFFER = "y"
FIRST_LOOP = 3  # drivers 0 to 2 are the program ids
BASE = "base"  # the role of a driver that moves on to another array
_MOST_SPARSE_ELEMENTS = 2**18
_AWKWARD_EXTENTS = (0, 1, 31, 33, 127, 129, 1021, 8191)


class Axis(NamedTuple):
    extent: int
    stride: int
    is_checked: bool  # against the extent
    edge: str | None  # how a tile of pointers does that: by a "mask", or it may "wrap" or "clamp"


class Motion(NamedTuple):
    """What a driver does each time that it counts up."""

    axis: int  # along which it moves the block, or -1
    move: int  # in elements of that axis
    step: int  # by which it moves the base, on to another array


class Access(NamedTuple):
    """The layout that `build_layout` has chosen. A node stores it as attributes, whose names are fixed."""

    start: int
    axes: tuple[Axis, ...]
    motions: tuple[Motion, ...]  # one for each driver
    shuffle: int | None  # the odd factor that puts a write's rows in another order

    @staticmethod
    def of(attrs: Mapping[str, Any]) -> "Access":
        axes = (
            Axis(extent, stride, attrs[f"overhang{at}"] is not None, attrs.get(f"edge{at}"))
            for at, (extent, stride) in enumerate(zip(attrs["extents"], attrs["strides"], strict=True))
        )
        motions = map(Motion, attrs["axes"], attrs["moves"], attrs["steps"])
        return Access(attrs["start"], tuple(axes), tuple(motions), attrs["shuffle"] if attrs.get("shuffled") else None)


def role_of(driver: int) -> str:
    """Names the attribute with which a draft asks for a driver's role."""
    return f"role{driver}"


def unchecked(*axes: int) -> dict[str, Attr]:
    """Gives the attributes with which a draft asks for no bounds check."""
    return {f"overhang{axis}": None for axis in axes}


def forwards(*axes: int) -> dict[str, Attr]:
    return {f"sense{axis}": 1 for axis in axes}


#: Turns off what makes an access unusual.
PLAIN_ACCESS: dict[str, Attr] = {
    **dict.fromkeys(("choice", "rows", "shuffled", "computed_mask", "fill", "through_integer", "unaligned"), False),
    **{"spacing": 1, "padding": 0, "shift": 0, "hint": None, **forwards(0, 1), "leading_axes": 0},
}


class Rules(NamedTuple):
    """What one way of addressing can express."""

    exclusive: bool  # no two executions may touch one element
    computes_offsets: bool = True  # so it may wrap, reverse and repeat
    alignment: int = 0  # of the start and the strides, in elements; with one, the last axis is dense
    has_fixed_base: bool = False


def _build_extents(site: Site, tile: Type, rules: Rules, counts: list[int]) -> tuple[list[int], list[int]]:
    """Returns the array's extents, and the drivers that move on to another."""
    blocks, moves, axes, stepping = [1] * tile.rank, [0] * len(counts), [-1] * len(counts), []
    for driver, count in enumerate(counts):
        if count > 1 or driver >= FIRST_LOOP:
            roles: list[Attr] = [BASE] * (0 if rules.has_fixed_base else max(tile.rank, 1)) + [*range(tile.rank)]
            idle = [] if rules.exclusive else [None] * (1 if driver >= FIRST_LOOP else len(roles) // 2 + 1)
            role = site.pick(role_of(driver), idle + roles)
            if isinstance(role, int):
                axes[driver], moves[driver] = role, blocks[role] * tile.shape[role]
                blocks[role] *= count
            stepping += [driver] if role == BASE else []
    site.attrs.update(moves=tuple(moves), axes=tuple(axes))

    extents = []
    for axis, size in enumerate(tile.shape):
        full = size * blocks[axis]
        # How much of the last block lies outside the array; None for an axis with no bounds check.
        awkward = [full - n for n in _AWKWARD_EXTENTS if full // 2 < n <= full * (9 if tile.rank == 1 else 2)]
        tiny = [full - n for n in _AWKWARD_EXTENTS[bool(rules.alignment) : 2]]
        usual = (*[None] * 14, 0, 0, 1 % full, 1 % full, size // 2, size // 4, *awkward, *awkward)
        # TMA writes whole 16-byte chunks, also past the end of a row.
        unit = (axis == tile.rank - 1 and site.attrs["written"] and rules.alignment) or 1
        overhangs = [each for each in (*usual, *usual, *tiny) if each is None or (full - each) % unit == 0]
        if site.capabilities.masks_everything:
            overhangs = [each for each in overhangs if each is not None]
        extents.append(full - (site.pick(f"overhang{axis}", overhangs) or 0))
    return extents, stepping


def build_layout(site: Site, tile: Type, rules: Rules) -> int:
    """Chooses the pattern, records the numbers that follow from it as attributes too, and returns the buffer's size."""
    counts = [*site.builder.grid, *site.builder.loop_bounds]
    extents, stepping = _build_extents(site, tile, rules, counts)
    orders = list(itertools.permutations(range(tile.rank)))
    order = orders[0] if rules.alignment else site.pick("order", [orders[0]] * len(orders) + orders)
    is_small = math.prod(counts) * tile.size <= _MOST_SPARSE_ELEMENTS
    span = site.pick("spacing", (*[1] * 14, 2, 3) if is_small and not rules.alignment else (1,))
    padding, unit = site.pick("padding", (0, 0, 0, 0, 0, 0, 1, 16) if is_small else (0,)), rules.alignment or 1

    strides, start = [0] * tile.rank, site.pick("shift", (0,) if rules.has_fixed_base else (*[0] * 12, 1, 4, 16)) * unit
    shift = start
    for axis in reversed(order):
        senses = (*[1] * 30, -1, *([0] if not site.attrs["written"] else [])) if rules.computes_offsets else (1,)
        sense = site.pick(f"sense{axis}", senses)  # forwards, backwards, or the same elements again
        strides[axis] = span * sense
        start += span * max(extents[axis] - 1, 0) * (sense < 0)
        span = -(-(span * max(extents[axis], 1) + padding) // unit) * unit

    steps = [0] * len(counts)
    for driver in stepping:
        steps[driver], span = span, span * counts[driver]
    site.attrs.update(start=start, extents=tuple(extents), strides=tuple(strides), steps=tuple(steps))

    if not rules.has_fixed_base:
        runtime_extents, runtime_strides = site.flag("runtime_extents", 70), site.flag("runtime_strides", 30)
        stride_type = "i64" if site.flag("wide_offsets", 10) else "i32"
        for at, chosen in enumerate(Access.of(site.attrs).axes):
            if runtime_extents and chosen.is_checked:
                site.scalar(f"n{at}", chosen.extent)
            if runtime_strides and chosen.stride != 1:
                site.scalar(f"stride{at}", chosen.stride, stride_type)
    return shift + span


def build_access(site: Site, tile: Type, rules: Rules, *, written: bool, data: Sequence[str]) -> None:
    """Builds a layout and its buffer, or two buffers that a condition chooses between."""
    site.attrs["written"] = written
    size = build_layout(site, tile, rules)
    has_choice = site.optional("choice", 5, Type("i1"))
    for key in (BUFFER, OTHER_BUFFER)[: 1 + has_choice]:
        site.buffer(key, tile.dtype, size, written=written, data=data, aligned=bool(rules.alignment))
    if has_choice:
        site.flag("chosen_by_where", 30)
    if has_choice or site.builder.loop_bounds:
        site.flag("on_base", 35)  # whether the base pointer is what is chosen or carried, or the whole address
    if site.builder.loop_bounds and not has_choice:
        site.flag("carried", 30)


def build_rows(site: Site, tile: Type, percent: int) -> None:
    """A read may take the rows that a value chooses, and a write may put its rows in another order."""
    if site.attrs["written"]:
        if site.flag("shuffled", percent):
            site.pick("shuffle", (3, 5, 7, -1))
    else:
        site.optional("rows", percent, Type("i32", tile.shape[:1]), suggested=INDICES)


def build_pointer_access(site: Site, tile: Type, *, exclusive: bool, written: bool, data: Sequence[str]) -> bool:
    """Builds an access through a tile of pointers. Returns whether it has a mask."""
    build_access(site, tile, Rules(exclusive), written=written, data=data)
    site.flag("assumes", 12)
    site.flag("through_integer", 2)
    is_masked = False
    if tile.rank:
        site.flag("hinted", 8)
        build_rows(site, tile, 4)
    for at, axis in enumerate(Access.of(site.attrs).axes):
        if axis.is_checked:
            edges = ("mask",) if written or not axis.extent else ("mask", "mask", "mask", "mask", "wrap", "clamp")
            is_masked |= site.pick(f"edge{at}", edges) == "mask"
    # A further mask only narrows the access, so any value is safe.
    is_masked |= site.optional("computed_mask", 5, *broadcastable_to(tile.with_dtype("i1")))
    if site.capabilities.masks_everything and not is_masked:
        site.attrs["true_mask"] = True
    return is_masked or site.capabilities.masks_everything


class Lanes(NamedTuple):
    memory: Memory
    offsets: Array
    active: Array  # may be
    certain: Array  # whether the lane's offset, and whether it is active, are known


def tile_of(value: Allowed) -> Type:
    return Type(value.dtype.name, value.shape)


def lanes(step: Step, tile: Type) -> Lanes:
    access, choice = Access.of(step.attrs), step.optional("choice")
    counted = list(zip(step.drivers, access.motions, strict=True))
    base = access.start + sum(count * motion.step for count, motion in counted)
    offsets, active, certain = np.full(tile.shape, base), np.full(tile.shape, True), np.full(tile.shape, True)
    for at, index in enumerate(np.indices(tile.shape, sparse=True)):
        axis, size = access.axes[at], tile.shape[at]
        extent = step.number(f"n{at}", axis.extent)
        if at == 0 and (rows := step.optional("rows")):
            certain &= rows.known.reshape(index.shape)
            index = rows.low.reshape(index.shape) & (size - 1)
        elif at == 0 and access.shuffle:
            index = index * access.shuffle & (size - 1)
        first = sum(count * motion.move for count, motion in counted if motion.axis == at)
        step.require(first % size == 0, "the hint on a block's first index is false")
        index = index + first
        if axis.edge == "wrap":
            index = index % extent
        elif axis.edge == "clamp":
            index = np.minimum(index, extent - 1)
        offsets += index * step.number(f"stride{at}", axis.stride)
        if axis.is_checked:
            active &= index < extent
    if mask := step.optional("computed_mask"):
        mask = mask.broadcast_to(tile.shape)
        certain &= mask.known | ~active
        active &= mask.low | ~mask.known
    return Lanes(step.memory(OTHER_BUFFER if choice and not step.decide(choice) else BUFFER), offsets, active, certain)
