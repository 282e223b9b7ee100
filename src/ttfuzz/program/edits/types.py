"""Edits of a program's element types and shapes."""

from collections.abc import Callable, Iterator

from ttfuzz.numerics.dtypes import DTYPES
from ttfuzz.program.drafting.palette import draw_dtype, draw_extent
from ttfuzz.program.drafting.tree import map_values
from ttfuzz.program.edits.editing import EDITS, Editing
from ttfuzz.program.site import EXTENTS
from ttfuzz.program.spec import ProgramSpec, Type, Value

PLAIN_DTYPES = ("fp32", "i32")


def _values(e: Editing) -> Iterator[Value]:
    return e.spec.main.values()


def _with_types(e: Editing, change: Callable[[Type], Type], only: Value | None = None) -> ProgramSpec:
    def changed(value: Value) -> Value:
        return Value(value.id, change(value.type)) if only in (None, value) else value

    return e.with_main(map_values(e.spec.main, changed))


def _resized(e: Editing, old: int, new: int) -> ProgramSpec:
    return _with_types(e, lambda type: type.with_shape(tuple(new if size == old else size for size in type.shape)))


def _extents(e: Editing) -> list[int]:
    return sorted({size for value in _values(e) for size in value.type.shape})


@EDITS.add(_values)
def retype(e: Editing, chosen: Value) -> ProgramSpec:
    """Gives another element type to one value, or to all that share its element type."""
    is_everywhere, dtype = e.choices.percent(60), draw_dtype(e.choices, e.targets[e.spec.target])
    old = chosen.type.dtype.removeprefix("*")
    new = {old: dtype, f"*{old}": f"*{dtype}"}
    only = None if is_everywhere else chosen
    return _with_types(e, lambda type: type.with_dtype(new.get(type.dtype, type.dtype)), only)


@EDITS.add(_values)
def reshape(e: Editing, chosen: Value) -> ProgramSpec:
    """Changes one extent wherever it appears, or one shape wherever that does."""
    shape, extent = chosen.type.shape, draw_extent(e.choices)
    axis = e.choices.below(len(shape) + 1)
    if axis < len(shape) and e.choices.percent(70):
        return _resized(e, shape[axis], extent)
    before = shape[:axis]
    new = e.choices.pick(((*before, extent, *shape[axis + 1 :]), (*before, extent, *shape[axis:]), shape[1:]))
    return _with_types(e, lambda type: type.with_shape(new) if type.shape == shape else type)


@EDITS.add(lambda e: max((value.type for value in _values(e)), key=lambda type: type.size, default=Type("i32")).shape)
def halve(e: Editing, extent: int) -> ProgramSpec:
    """Halves the largest tile along one axis, and every axis of that extent."""
    return _resized(e, extent, max(extent // 2, 1))


@EDITS.add(lambda e: (size for size in _extents(e) if size < EXTENTS[-1]))
def double(e: Editing, extent: int) -> ProgramSpec:
    return _resized(e, extent, 2 * extent)


@EDITS.add(lambda e: ((old, new) for old in _extents(e)[::-1] for new in (2, 16, old // 2) if 0 < new < old))
def shorten(e: Editing, site: tuple[int, int]) -> ProgramSpec:
    return _resized(e, *site)


@EDITS.add(lambda e: [max((value.type.rank for value in _values(e)), default=0)])
def drop_axis(e: Editing, rank: int) -> ProgramSpec:
    """The tiles of the highest rank lose their first axis."""
    return _with_types(e, lambda type: type.with_shape(type.shape[1:]) if type.rank == rank else type)


def _unusual_dtypes(e: Editing) -> Iterator[tuple[str, str]]:
    present = {value.type.dtype for value in _values(e)} & DTYPES.keys()
    return ((old, new) for old in sorted(present - {"i1", *PLAIN_DTYPES}) for new in PLAIN_DTYPES)


@EDITS.add(_unusual_dtypes)
def plain_dtype(e: Editing, site: tuple[str, str]) -> ProgramSpec:
    old, new = site
    return _with_types(e, lambda type: type.with_dtype(new) if type.dtype == old else type)
