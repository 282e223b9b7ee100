"""Pointers as values, which `if`, `where`, loops and functions pass around like any other.

Each points into a read-only buffer with so much room behind it that no chain of offsets gets out.
"""

import math

import numpy as np

from ttfuzz.launch.data import INPUT_STYLES
from ttfuzz.numerics.allowed import Allowed, select
from ttfuzz.numerics.dtypes import BOOL
from ttfuzz.program.buffers import OFFSET_BITS
from ttfuzz.program.op import Line, Op, Step
from ttfuzz.program.ops.common import RANGE, along, broadcastable_to, numbers, of_kind
from ttfuzz.program.site import BUFFER, MOST_NODES, Site
from ttfuzz.program.spec import Node, Type

_REACH = 2**9  # of all executions of one offset together
_is_pointer = of_kind(lambda dtype: dtype.is_pointer)


def _build_pointer(site: Site) -> None:
    site.flag("transposed", 25)
    site.buffer(BUFFER, site.type.dtype[1:], site.type.size + _REACH * MOST_NODES, written=False, data=INPUT_STYLES)


def _strides(type: Type, transposed: bool) -> list[int]:
    return [math.prod(type.shape[:axis] if transposed else type.shape[axis + 1 :]) for axis in range(type.rank)]


def _pointer_text(line: Line) -> str:
    shape, strides = line.type.shape, _strides(line.type, line.attrs["transposed"])
    terms = (f"{along(f'tl.arange(0, {n})', axis, len(shape))} * {strides[axis]}" for axis, n in enumerate(shape))
    return " + ".join((line.params[BUFFER], *terms))


def _pointer_meaning(step: Step) -> Allowed:
    offsets = np.arange(step.type.size).reshape(step.type.shape, order="F" if step.attrs["transposed"] else "C")
    return Allowed.exactly(step.type.element, offsets + step.memory(BUFFER).address)


def _build_offset(site: Site) -> None:
    pointer = site.operand(*broadcastable_to(site.type))
    most = _REACH // math.prod(site.builder.loop_bounds)
    if pointer == site.type and site.flag("is_constant", 40):
        site.pick("distance", [each for each in (1, 4, 16, 64, 256) if each <= most])
    else:
        mask = site.pick("mask", [each for each in (3, 12, 15, 48, 127, 255, 511) if each <= most])
        dtypes = ("i32", "i32", "i32", "i64", "u32", "u16", *["u8"] * (mask < 256))
        shapes = broadcastable_to(site.type) if pointer == site.type else [site.type]
        site.operand(*(each.with_dtype(dtype) for each in shapes for dtype in dtypes), suggested=RANGE)


def _offset_text(line: Line) -> str:
    distance = line.attrs.get("distance") or f"({line.args[1]} & {line.attrs['mask']})"
    return f"{line.args[0]} + {distance}"


def _offset_meaning(step: Step) -> Allowed:
    pointer, *index = (arg.broadcast_to(step.type.shape) for arg in step.args)
    if not index:
        return Allowed.exactly(pointer.dtype, pointer.low + step.attrs["distance"], pointer.known)
    addresses = pointer.low + (index[0].low & step.attrs["mask"])
    return Allowed.exactly(pointer.dtype, addresses, pointer.known & index[0].known)


def _build_dereference(site: Site) -> None:
    site.operand(site.type.with_dtype(f"*{site.type.dtype}"), suggested=Node("offset") if site.flag("direct") else None)
    site.optional("masked", 20, site.type.with_dtype("i1"))


def _dereference_meaning(step: Step) -> Allowed:
    pointer, value = step.args[0], Allowed.exactly(step.type.element, np.zeros(step.type.shape))
    buffers = pointer.low >> OFFSET_BITS << OFFSET_BITS
    for address in np.unique(buffers):
        is_here = np.asarray(buffers == address)
        found = step.memory_at(int(address)).read(np.asarray(pointer.low - address), is_here)
        value = select(Allowed.exactly(BOOL, is_here), found, value)
    value, mask = value.judged_only(pointer.known), step.optional("masked")
    return select(mask, value, Allowed.exactly(value.dtype, 1)) if mask else value


OPS = [
    Op(
        name="pointer",
        weight=10,
        yields=_is_pointer,
        build=_build_pointer,
        text=_pointer_text,
        meaning=_pointer_meaning,
        is_leaf=True,
        is_essential=True,
    ),
    Op(name="offset", weight=40, yields=_is_pointer, build=_build_offset, text=_offset_text, meaning=_offset_meaning),
    Op(
        name="dereference",
        weight=10,
        yields=of_kind(numbers),
        build=_build_dereference,
        text=lambda line: f"tl.load({', '.join(line.args)}{', 1' * line.attrs['masked']})",
        meaning=_dereference_meaning,
        cost=4,
    ),
]
