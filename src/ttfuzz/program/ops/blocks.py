"""Loads and stores of whole blocks: through block pointers, and through tensor descriptors (TMA)."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from ttfuzz.launch.arguments import View
from ttfuzz.launch.data import INPUT_STYLES, OUTPUT_STYLES
from ttfuzz.numerics.allowed import Allowed
from ttfuzz.numerics.dtypes import DType
from ttfuzz.program.op import Context, FeatureTest, Line, Op, Step
from ttfuzz.program.ops import atomics
from ttfuzz.program.ops.access import FIRST_LOOP, Access, Rules, build_access, build_rows
from ttfuzz.program.ops.addresses import Drivers, extent_text, first_index, index_vector, routed, stride_text, times
from ttfuzz.program.ops.common import dtypes_of, keywords
from ttfuzz.program.ops.memory import build_hints, hints_text, read, write
from ttfuzz.program.site import MOST_RANK, Site
from ttfuzz.program.spec import Buffer, Type

_TMA_BYTES = 16  # the alignment of a descriptor's base and strides, and the least width of its block
_DESCRIBE = "tl.make_tensor_descriptor(x, [64, 32], [32, 1], [1, 32])"


class _Blocks(NamedTuple):
    """The types that one kind of access can move."""

    least_rank: int = 1
    most_rank: int = MOST_RANK
    least_rows: int = 1
    least_row_bytes: int = 0
    most_bits: int = 64

    def holds(self, dtype: DType) -> bool:
        return not (dtype.is_bool or dtype.is_pointer) and dtype.bits <= self.most_bits

    def nearest(self, builder: Context, type: Type) -> Type:
        shape = [*[1] * (self.least_rank - type.rank), *type.shape[-self.most_rank :]]
        shape[0] = max(shape[0], self.least_rows)
        shape[-1] = max(shape[-1], self.least_row_bytes * 8 // type.element.bits)
        while not builder.allows(type.with_shape(tuple(shape))):
            shape[shape.index(max(shape))] //= 2
        return type.with_shape(tuple(shape))


_BLOCK, _DESCRIBED = _Blocks(), _Blocks(least_row_bytes=_TMA_BYTES)
_BY_ROWS = _Blocks(least_rank=2, most_rank=2, least_rows=8, least_row_bytes=32, most_bits=32)


def _listed(line: Line, tile: Type, text: Callable[[Line, int], str]) -> str:
    return f"[{', '.join(text(line, axis) for axis in range(tile.rank))}]"


def _first_indices(line: Line, tile: Type, drivers: Drivers) -> str:
    return _listed(line, tile, lambda line, axis: first_index(line, axis, drivers))


def _build_padding(site: Site) -> None:
    is_ieee = site.type.element.is_float and not site.type.element.is_fp8
    site.pick("pad", ("zero", "zero", "zero", "nan") if is_ieee and not site.attrs.get("on_host") else ("zero",))


def _padded_read(step: Step) -> Allowed:
    return read(step, Allowed.exactly(step.type.element, math.nan if step.attrs["pad"] == "nan" else 0))


def _stored_tile(site: Site, blocks: _Blocks, dtypes: Sequence[str] = ()) -> Type:
    return site.free_operand(dtypes or dtypes_of(site.builder, blocks.holds), partial(blocks.nearest, site.builder))


def _block_pointer(line: Line, tile: Type) -> tuple[str, str]:
    """Also returns its boundary check."""
    access = Access.of(line.attrs)
    motion = access.motions[-1]

    def make(base: str, drivers: Drivers) -> str:
        layout = (
            _listed(line, tile, extent_text),
            _listed(line, tile, stride_text),
            _first_indices(line, tile, drivers),
        )
        return f"tl.make_block_ptr({base}, {', '.join(layout)}, {list(tile.shape)}, {list(line.attrs['order'][::-1])})"

    def advance(name: str, step: str) -> str:
        moves = _listed(line, tile, lambda line, axis: times(step, motion.move) if axis == motion.axis else "0")
        return f"tl.advance({name}, {moves})" if motion.move else name

    checked = tuple(at for at, axis in enumerate(access.axes) if axis.is_checked)
    return routed(line, make, None if motion.step else advance), keywords(boundary_check=checked or None)


def _build_block_load(site: Site) -> None:
    build_access(site, site.type, Rules(False, computes_offsets=False), written=False, data=INPUT_STYLES)
    build_hints(site, written=False)
    _build_padding(site)


def _block_load_text(line: Line) -> str:
    pointer, check = _block_pointer(line, line.type)
    return f"tl.load({pointer}{check}{check and keywords(padding_option=line.attrs['pad'])}{hints_text(line)})"


def _build_block_store(site: Site) -> None:
    tile = _stored_tile(site, _BLOCK)
    build_access(site, tile, Rules(True, computes_offsets=False), written=True, data=OUTPUT_STYLES)
    build_hints(site, written=True)


def _block_store_text(line: Line) -> str:
    pointer, check = _block_pointer(line, line.arg_types[0])
    return f"tl.store({pointer}, {line.args[0]}{check}{hints_text(line)})"


def _build_descriptor(site: Site, tile: Type, *, exclusive: bool, data: Sequence[str], by_rows: bool = False) -> None:
    written, on_host = not site.result_types, site.flag("on_host", 40)
    rules = Rules(exclusive, False, _TMA_BYTES * 8 // tile.element.bits, has_fixed_base=on_host)
    build_access(site, tile, rules, written=written, data=data)
    # A block may have leading axes of one element, which the kernel reshapes away.
    lead = site.pick("leading_axes", (0,) if by_rows else (0, 0, 0, 0, 0, 0, 1, *([2] if tile.rank < 4 else [])))
    if by_rows:
        build_rows(site, tile, 100)
    if on_host:
        axes = Access.of(site.attrs).axes
        extents, strides = [axis.extent for axis in axes], [axis.stride for axis in axes]
        for key, buffer in site.params.items():
            if isinstance(buffer, Buffer):
                shape, block = (*[1] * lead, *extents), (*[1] * lead, *_block_shape(tile, by_rows))
                site.params[key] = replace(buffer, view=View(shape, (*[buffer.size] * lead, *strides), block))
    if not written:
        _build_padding(site)


def _block_shape(tile: Type, by_rows: bool) -> tuple[int, ...]:
    return (1, *tile.shape[1:]) if by_rows else tile.shape


def descriptor_text(line: Line, tile: Type, *, by_rows: bool = False, module: str = "tl", layout: str = "") -> str:
    """Gluon has the function in a vendor's `module`, where it takes a `layout` too."""
    attrs, lead = line.attrs, line.attrs["leading_axes"]

    def make(base: str, drivers: Drivers) -> str:
        if attrs["on_host"]:
            return base
        size = next(param.size for param in line.node.params.values() if isinstance(param, Buffer))
        shape = _listed(line, tile, extent_text).replace("[", "[" + "1, " * lead)
        strides = _listed(line, tile, stride_text).replace("[", "[" + f"{size}, " * lead)
        padding = keywords(padding_option="nan") if attrs.get("pad") == "nan" else ""
        block = [*[1] * lead, *_block_shape(tile, by_rows)]
        return f"{module}.make_tensor_descriptor({base}, {shape}, {strides}, {block}{layout and ', '}{layout}{padding})"

    # As people write it: before the loops, unless one of them moves its base.
    motions = Access.of(attrs).motions
    still = next((n for n, motion in enumerate(motions[FIRST_LOOP:][::-1]) if motion.step), len(motions))
    loops = line.loops[-still:] if still else ()
    if not loops or any(map(attrs.get, ("on_host", "choice", "carried"))):
        return routed(line, make, None, is_opaque=attrs["on_host"])
    with line.writing_to(loops[0].before):
        return line.local("descriptor", routed(line, make, None))


def offsets_text(line: Line, tile: Type) -> str:
    return _first_indices(line, tile, line.drivers).replace("[", "[" + "0, " * line.attrs["leading_axes"])


def _descriptor_load_text(line: Line) -> str:
    load = f"{descriptor_text(line, line.type)}.load({offsets_text(line, line.type)})"
    return f"tl.reshape({load}, {list(line.type.shape)})" if line.attrs["leading_axes"] else load


def _descriptor_write_text(line: Line, method: str) -> str:
    tile, value, lead = line.arg_types[0], line.args[0], line.attrs["leading_axes"]
    value = f"tl.reshape({value}, {[*[1] * lead, *tile.shape]})" if lead else value
    return f"{descriptor_text(line, tile)}.{method}({offsets_text(line, tile)}, {value})"


def _rows_and_column(line: Line, tile: Type) -> str:
    return f"{index_vector(line, 0, tile.shape[0], line.drivers)}, {first_index(line, 1, line.drivers)}"


def _build_reduce(site: Site) -> None:
    kinds = [kind for kind in ("add", *atomics.COMBINERS) if site.builder.supports(f"descriptor_{kind}")]
    kind = site.pick("kind", kinds)
    tile = _stored_tile(site, _DESCRIBED, site.builder.supports(f"descriptor_{kind}"))
    _build_descriptor(site, tile, exclusive=False, data=INPUT_STYLES)


def _reduce_meaning(step: Step) -> None:
    atomics.update(step, atomics.COMBINERS[step.attrs["kind"]][1], exclusive=False)


def _load(
    name: str,
    weight: int,
    trial: str,
    blocks: _Blocks,
    build: Callable[[Site], None],
    text: Callable[[Line], str],
    cost: int,
) -> Op:
    return Op(
        name=name,
        weight=weight,
        yields=lambda builder, type: blocks.holds(type.element) and blocks.nearest(builder, type) == type,
        build=build,
        text=text,
        meaning=_padded_read,
        is_leaf=True,
        trials={name: FeatureTest(trial, needs_hardware=blocks == _BY_ROWS)},
        cost=cost,
    )


def _store(
    name: str, weight: int, trial: str, build: Callable[[Site], None], text: Callable[[Line], str], cost: int
) -> Op:
    return Op(
        name=name,
        weight=weight,
        stands_alone=lambda builder: weight,
        build=build,
        text=text,
        meaning=write,
        has_effect=True,
        trials={name: FeatureTest(trial, needs_hardware="scatter" in name)},
        cost=cost,
    )


_POINT = "tl.make_block_ptr(x, [32], [1], [0], [32], [0])"

OPS = [
    _load("block_load", 4, f"tl.load({_POINT})", _BLOCK, _build_block_load, _block_load_text, cost=5),
    _store("block_store", 5, f"tl.store({_POINT}, v)", _build_block_store, _block_store_text, cost=5),
    _load(
        "descriptor_load",
        7,
        f"{_DESCRIBE}.load([0, 0])",
        _DESCRIBED,
        lambda site: _build_descriptor(site, site.type, exclusive=False, data=INPUT_STYLES),
        _descriptor_load_text,
        cost=3,
    ),
    _store(
        "descriptor_store",
        8,
        f"{_DESCRIBE}.store([0, 0], v[None, :])",
        lambda site: _build_descriptor(site, _stored_tile(site, _DESCRIBED), exclusive=True, data=OUTPUT_STYLES),
        lambda line: _descriptor_write_text(line, "store"),
        cost=3,
    ),
    _load(
        "descriptor_gather",
        2,
        f"tl.store(x + tl.arange(0, 32), tl.sum({_DESCRIBE}.gather(v, 0), 0))",
        _BY_ROWS,
        lambda site: _build_descriptor(site, site.type, exclusive=False, data=INPUT_STYLES, by_rows=True),
        lambda line: f"{descriptor_text(line, line.type, by_rows=True)}.gather({_rows_and_column(line, line.type)})",
        cost=5,
    ),
    _store(
        "descriptor_scatter",
        2,
        f"{_DESCRIBE}.scatter(v[:, None] + v[None, :], v, 0)",
        lambda site: _build_descriptor(
            site, _stored_tile(site, _BY_ROWS), exclusive=True, data=OUTPUT_STYLES, by_rows=True
        ),
        lambda line: (
            f"{descriptor_text(line, line.arg_types[0], by_rows=True)}"
            f".scatter({line.args[0]}, {_rows_and_column(line, line.arg_types[0])})"
        ),
        cost=5,
    ),
    Op(
        name="descriptor_reduce",
        weight=3,
        stands_alone=lambda builder: 3,
        build=_build_reduce,
        text=lambda line: _descriptor_write_text(line, f"atomic_{line.attrs['kind']}"),
        meaning=_reduce_meaning,
        has_effect=True,
        trials={
            f"descriptor_{kind}": FeatureTest(f"{_DESCRIBE}.atomic_{kind}([0, 0], v[None, :])", kinds)
            for kind, (kinds, _) in atomics.COMBINERS.items()
        },
        cost=4,
    ),
]
