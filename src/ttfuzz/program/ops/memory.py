"""Loads and stores through tiles of pointers. Each has its buffers to itself, laid out by `access`."""

import numpy as np
from msgspec.structs import replace

from ttfuzz.launch.data import INPUT_STYLES, OUTPUT_STYLES
from ttfuzz.numerics import casts
from ttfuzz.numerics.allowed import Allowed, select
from ttfuzz.numerics.dtypes import BOOL, DTYPES, DType
from ttfuzz.program.op import BUFFER, Context, Line, Op, Site, Step
from ttfuzz.program.ops.access import OTHER_BUFFER, Access, Rules, build_layout, build_pointer_access, lanes, tile_of
from ttfuzz.program.ops.addresses import base_offset, first_index, pointer_and_mask, stride_text, times, total
from ttfuzz.program.ops.common import along, anything, dtypes_of, keywords, numbers, of_kind
from ttfuzz.program.spec import Buffer, Type


def _fill_values(dtype: DType) -> tuple[str, ...]:
    if dtype.is_bool or dtype.is_fp8:
        return ("0", "0", "1", *["-1"] * dtype.is_fp8)
    if dtype.is_float:
        return (*["0"] * 6, "1", "3", "-inf", "-inf", "-2.5", "-1", "-0.0", "inf", "nan")
    signed = ("-1", "-2", "-77", str(max(dtype.min, -(2**53)))) * dtype.is_signed
    return (*["0"] * 6, "1", "3", str(min(dtype.max, 2**53)), *signed)


def build_hints(site: Site, *, written: bool) -> None:
    """Draws at most one, since PTX refuses most combinations."""
    caches = (".wb", ".cg", ".cs", ".wt") if written else (".ca", ".cg", ".cv", "volatile")
    site.pick("hint", (*[None] * 40, *caches, "evict_first", "evict_last"))


def hints_text(line: Line) -> str:
    hint = line.attrs["hint"]
    if hint == "volatile":
        return ", volatile=True"
    return keywords(**{"cache_modifier" if hint.startswith(".") else "eviction_policy": hint}) if hint else ""


def read(step: Step, other: Allowed | None = None) -> Allowed:
    """Inactive lanes get `other`."""
    memory, offsets, active, certain = lanes(step, step.type)
    value = memory.read(offsets, active).judged_only(certain)
    return select(Allowed.exactly(BOOL, active, certain), value, other) if other else value


def write(step: Step) -> None:
    value = casts.cast(step.args[0], DTYPES[step.attrs["into"]]) if "into" in step.attrs else step.args[0]
    memory, offsets, active, certain = lanes(step, tile_of(value))
    memory.write(offsets, active, value.judged_only(certain))


def _build_load(site: Site) -> None:
    is_masked = build_pointer_access(site, site.type, exclusive=False, written=False, data=INPUT_STYLES)
    build_hints(site, written=False)
    if is_masked and not (site.type.rank and site.optional("fill", 6, site.type)):
        site.pick("other", _fill_values(site.type.element))


def _load_text(line: Line) -> str:
    pointer, mask = pointer_and_mask(line, line.type)
    if mask is None:
        return f"tl.load({pointer}{hints_text(line)})"
    other = line.attrs.get("other")
    if other and line.type.element.is_float:
        other = float(other) if np.isfinite(float(other)) else f'float("{other}")'
    return f"tl.load({pointer}, {mask}, {line.optional('fill') or other}{hints_text(line)})"


def _load_meaning(step: Step) -> Allowed:
    return read(
        step, step.optional("fill") or Allowed.exactly(step.type.element, float(step.attrs.get("other", 0))).with_sign()
    )


def _build_store(site: Site) -> None:
    tile = site.free_operand(site.capabilities.dtypes)
    build_pointer_access(site, tile, exclusive=True, written=True, data=OUTPUT_STYLES)
    build_hints(site, written=True)


def _build_converting_store(site: Site) -> None:
    """It leaves out casts from floats to integers, which may be undefined."""
    tile = site.free_operand(dtypes := dtypes_of(site.builder, numbers))
    into = site.pick("into", [each for each in dtypes if DTYPES[each].is_float or tile.element.is_int])
    build_pointer_access(site, tile.with_dtype(into), exclusive=True, written=True, data=OUTPUT_STYLES)


def write_text(function: str, line: Line, options: str) -> str:
    tile = line.arg_types[0]
    pointer, mask = pointer_and_mask(line, tile.with_dtype(line.attrs.get("into", tile.dtype)))
    return f"tl.{function}({pointer}, {line.args[0]}{f', {mask}' if mask else ''}{options})"


def _can_synchronise(builder: Context, type: Type) -> bool:
    """A barrier orders one block of threads, and only where all of them run the same code."""
    return anything(type.element) and not builder.loop_bounds and not builder.options.get("num_ctas")


def _build_exchange(site: Site) -> None:
    site.operand(site.type)
    site.attrs["written"] = True
    size = build_layout(site, site.type, Rules(exclusive=True, computes_offsets=False))
    site.buffer(BUFFER, site.type.dtype, size, written=True, data=INPUT_STYLES)
    if site.flag("aliased") and isinstance(buffer := site.params[BUFFER], Buffer):
        site.params[OTHER_BUFFER] = replace(buffer, alias_of=BUFFER)
    site.flag("reads_first")


def _exchange_text(line: Line) -> None:
    """Writes and reads the same elements, perhaps through two arguments that alias."""
    tile, attrs = line.type, line.attrs
    terms, masks = [base_offset(line, line.drivers)], []
    for at, axis in enumerate(Access.of(attrs).axes):
        indices = total(first_index(line, at, line.drivers), line.arange(tile.shape[at], at, tile.rank))
        vector = along(line.local("offsets", indices), at, tile.rank)
        terms.append(times(vector, stride_text(line, at)))
        if axis.is_checked:
            masks.append(f"({vector} < {axis.extent})")
    offsets, mask = total(*terms), f", {' & '.join(masks)}" if masks else ""
    store = f"tl.store({line.params[BUFFER]} + {offsets}, {line.args[0]}{mask})"
    source = line.params.get(OTHER_BUFFER, line.params[BUFFER])
    load = f"{line.results[0]} = tl.load({source} + {offsets}{mask}{', 0.0' if mask else ''})"
    first, second = (load, store) if attrs["reads_first"] else (store, load)
    for text in (first, "tl.debug_barrier()", second):
        line.write(text)


def _exchange_meaning(step: Step) -> Allowed:
    zero = Allowed.exactly(step.type.element, np.zeros(()))
    before = read(step, zero)
    write(step)
    return before if step.attrs["reads_first"] else read(step, zero)


OPS = [
    Op(
        name="load",
        weight=24,
        yields=of_kind(anything),
        build=_build_load,
        text=_load_text,
        meaning=_load_meaning,
        is_leaf=True,
        is_essential=True,
        cost=4,
    ),
    Op(
        name="store",
        weight=30,
        stands_alone=lambda builder: 48,
        build=_build_store,
        text=lambda line: write_text("store", line, hints_text(line)),
        meaning=write,
        is_essential=True,
        has_effect=True,
        cost=4,
    ),
    Op(
        name="converting_store",
        weight=2,
        stands_alone=lambda builder: 3,
        build=_build_converting_store,
        text=lambda line: write_text("store", line, ""),
        meaning=write,
        has_effect=True,
        cost=6,
    ),
    Op(
        name="exchange",
        weight=2,
        yields=_can_synchronise,
        build=_build_exchange,
        text=_exchange_text,
        meaning=_exchange_meaning,
        has_effect=True,
        cost=8,
    ),
]
