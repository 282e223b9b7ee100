"""Accesses at offsets that free integer arithmetic computes.

Nothing stands between that arithmetic and the pointer, so all that the compiler derives about alignment, contiguity and
range comes to bear. `program.drafting.fitting` then evaluates the offsets, and sizes each buffer to hold them.
"""

import math

import numpy as np

from ttfuzz.launch.data import INPUT_STYLES, OUTPUT_STYLES
from ttfuzz.numerics.allowed import Allowed, Array, select
from ttfuzz.numerics.casts import cast
from ttfuzz.numerics.dtypes import BOOL, DTYPES
from ttfuzz.numerics.elementwise import integer
from ttfuzz.program.op import BUFFER, Line, Op, Site, Step
from ttfuzz.program.ops.common import along, anything, of_kind
from ttfuzz.program.spec import Type

_MOST_COUNTED = 256  # the oracles take lanes that collide one at a time
_OFFSET_DTYPES = ("i32", "i32", "i32", "i32", "i64")
#: As for a table of quantised values. Only the pointer's own addition may widen them.
_NARROW_DTYPES = ("i8", "i16", "u8")
_ANY_OFFSET_DTYPES = (*_OFFSET_DTYPES * 4, *_NARROW_DTYPES)
#: What lanes that collide come to, in whatever order.
_UPDATES = {
    **{"max": np.maximum, "min": np.minimum, "add": np.add},
    **{"and": np.bitwise_and, "or": np.bitwise_or, "xor": np.bitwise_xor},
}
#: The weights of the ops that offsets and masks are made of. None of them reads memory.
_INDEX_OPS = {
    **{"index": 30, "arange": 10, "constant": 5, "program_id": 10, "num_programs": 2, "argument": 10},
    **{"add": 20, "subtract": 8, "multiply": 6, "negate": 2, "abs": 1, "maximum": 4, "minimum": 4, "where": 8},
    **{"floordiv": 2, "mod": 2, "and": 3, "or": 3, "xor": 3, "not": 1, "shift_left": 1, "shift_right": 1, "mixed": 2},
    **{"floordiv_by": 10, "mod_by": 10, "cdiv_by": 1, "multiply_by": 12, "add_literal": 10, "subtract_from": 3},
    **{"and_literal": 3, "xor_literal": 2, "shift_left_by": 4, "shift_right_by": 5, "multiple_of": 3, "assume": 3},
    **{"compare": 30, "compare_with": 50, "cast": 5, "broadcast": 4, "expand_dims": 30, "permute": 3, "reshape": 4},
    **{"join": 10, "split": 1, "for": 4, "while": 1, "if": 3, "call": 1, "convert_layout": 3},
}


def _build_access(site: Site, dtype: str, tile: Type | None, most: float = math.inf, *, updates: bool = False) -> None:
    """A statement has no tile yet, and gets one of at most `most` elements."""
    with site.builder.inventing_from(_INDEX_OPS):
        if tile and site.flag("in_rows", 40):  # only the start of each row is free, so rows can be loaded as vectors
            starts = tile.with_extent(tile.rank - 1, 1)
            offsets = site.operand(*map(starts.with_dtype, _OFFSET_DTYPES)).with_shape(tile.shape)
        elif tile:
            offsets = site.operand(*map(tile.with_dtype, _ANY_OFFSET_DTYPES))
        else:
            offsets = site.free_operand(
                _ANY_OFFSET_DTYPES, lambda type: type if type.rank and type.size <= most else type.with_shape((64,))
            )
        site.optional("masked", 35, offsets.with_dtype("i1"))
    site.flag("checks_bounds", 12)
    site.flag("adds_start_first", 70)
    site.buffer(BUFFER, dtype, 1, written=not tile, data=INPUT_STYLES if tile or updates else OUTPUT_STYLES)


def _pointer_and_mask(line: Line) -> tuple[str, str]:
    pointer, offsets, start = line.params[BUFFER], line.args[0], line.attrs["start"]
    if line.attrs.get("in_rows"):
        last, rank = line.type.rank - 1, line.type.rank
        lanes_text = along(line.arange(line.type.shape[last], last, rank), last, rank)
        offsets = line.local("offsets", f"{offsets} + {lanes_text}")
    masks = [each for each in (line.optional("masked"),) if each]
    is_narrow = line.arg_types[0].dtype in _NARROW_DTYPES
    if line.attrs["bounded"]:
        wide = offsets + ".to(tl.int32)" * is_narrow
        masks += [f"({wide} >= {-start})", f"({wide} < {line.attrs['size'] - start})"]
    if start:
        offsets = f"{start} + {offsets}" if line.attrs["adds_start_first"] or is_narrow else f"({offsets} + {start})"
    return f"{pointer} + {offsets}", f", {' & '.join(masks)}" * bool(masks)


def wanted_lanes(step: Step) -> tuple[Array, Array, Array]:
    """Returns the offsets, the lanes that the free mask leaves active, and those for which both are certain."""
    offsets = step.args[0]
    if step.attrs.get("in_rows"):
        columns = Allowed.exactly(offsets.dtype, np.arange(step.type.shape[-1]))
        offsets = integer(np.add, offsets.broadcast_to(step.type.shape), columns)
    mask = step.optional("masked") or Allowed.exactly(BOOL, np.ones(offsets.shape))
    return offsets.low.astype(np.int64), mask.low, offsets.known & mask.known


def _lanes(step: Step) -> tuple[Array, Array, Array]:
    offsets, active, certain = wanted_lanes(step)
    start = step.attrs["start"]
    if step.attrs["bounded"]:
        active = active & (offsets >= -start) & (offsets < step.attrs["size"] - start)
    return offsets + start, active, certain


def _load_text(line: Line) -> str:
    pointer, mask = _pointer_and_mask(line)
    return f"tl.load({pointer}{mask}{(', 1.0' if line.type.element.is_float else ', 1') * bool(mask)})"


def _load_meaning(step: Step) -> Allowed:
    places, active, certain = _lanes(step)
    loaded = step.memory(BUFFER).read(places, active)
    return select(Allowed.exactly(BOOL, active, certain), loaded, Allowed.exactly(step.type.element, 1))


def _store_text(line: Line) -> str:
    """Each element gets a value that its own offset decides, so lanes that collide agree."""
    pointer, mask = _pointer_and_mask(line)
    return f"tl.store({pointer}, ({line.args[0]} & 127).to(tl.{DTYPES[line.attrs['dtype']].language_name}){mask})"


def _store_meaning(step: Step) -> None:
    (places, active, certain), memory = _lanes(step), step.memory(BUFFER)
    places = np.unique(places[active])
    values = cast(Allowed.exactly(step.args[0].dtype, (places - step.attrs["start"]) & 127), memory.content.dtype)
    memory.write(places, np.ones(places.shape, np.bool_), values, exclusive=False)
    if not certain.all():
        memory.forget()


def _build_count(site: Site) -> None:
    _build_access(site, site.pick("dtype", ("i32", "i32", "i64")), None, _MOST_COUNTED)


def _count_text(line: Line) -> str:
    pointer, mask = _pointer_and_mask(line)
    ones = f"tl.full({list(line.arg_types[0].shape)}, 1, tl.int32, {line.layout})" if line.layout else "1"
    return f'tl.atomic_add({pointer}, {ones}{mask}, sem="relaxed")'


def _count_meaning(step: Step) -> None:
    (places, active, certain), memory = _lanes(step), step.memory(BUFFER)
    places, counts = np.unique(places[active], return_counts=True)
    added, everywhere = Allowed.exactly(memory.content.dtype, counts), np.ones(places.shape, np.bool_)
    memory.update(places, everywhere, lambda old: integer(np.add, old, added), exclusive=False)
    if not certain.all():
        memory.forget()


def _build_update(site: Site) -> None:
    site.pick("kind", list(_UPDATES))
    _build_access(
        site, dtype := site.pick("dtype", ("i32", "i32", "i64", "u32", "u64")), None, _MOST_COUNTED, updates=True
    )
    site.operand(site.args[0].type.with_dtype(dtype))


def _update_text(line: Line) -> str:
    pointer, mask = _pointer_and_mask(line)
    return f'tl.atomic_{line.attrs["kind"]}({pointer}, {line.args[-1]}{mask}, sem="relaxed")'


def _update_meaning(step: Step) -> None:
    (places, active, certain), memory = _lanes(step), step.memory(BUFFER)
    ufunc, values, order = _UPDATES[step.attrs["kind"]], step.args[-1], np.argsort(places[active])
    places, firsts = np.unique(places[active][order], return_index=True)
    combined = ufunc.reduceat(values.low[active][order], firsts)
    change = Allowed.exactly(values.dtype, combined, np.logical_and.reduceat(values.known[active][order], firsts))
    memory.update(places, np.ones(places.shape, np.bool_), lambda old: integer(ufunc, old, change), exclusive=False)
    if not certain.all():
        memory.forget()


OPS = [
    Op(
        name="indexed_load",
        weight=8,
        yields=of_kind(anything, least_rank=1),
        build=lambda site: _build_access(site, site.type.dtype, site.type),
        text=_load_text,
        meaning=_load_meaning,
        cost=4,
    ),
    Op(
        name="indexed_store",
        weight=4,
        stands_alone=lambda builder: 5,
        build=lambda site: _build_access(site, site.pick("dtype", ("i32", "fp32", "fp16", "i8", "i16", "i64")), None),
        text=_store_text,
        meaning=_store_meaning,
        has_effect=True,
        cost=4,
    ),
    Op(
        name="indexed_count",
        weight=2,
        stands_alone=lambda builder: 1,
        build=_build_count,
        text=_count_text,
        meaning=_count_meaning,
        has_effect=True,
        cost=6,
    ),
    Op(
        name="indexed_update",
        weight=3,
        stands_alone=lambda builder: 2,
        build=_build_update,
        text=_update_text,
        meaning=_update_meaning,
        has_effect=True,
        cost=6,
    ),
]
