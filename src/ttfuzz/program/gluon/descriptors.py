"""Copies of whole blocks through tensor descriptors: NVIDIA's TMA and AMD's TDM. They mean what Triton's ops mean."""

import dataclasses
from collections.abc import Callable

from ttfuzz.choices import Choices
from ttfuzz.program.gluon import hardware, shared_layouts
from ttfuzz.program.gluon.mbarriers import awaited, build_hoisting, setting_up
from ttfuzz.program.gluon.placing import (
    SHARED,
    allocate,
    build_layout,
    describe,
    fits_shared,
    loaded,
    move_operand,
    named,
)
from ttfuzz.program.op import FeatureTest, Line, Op, Site
from ttfuzz.program.ops import OPS as TRITON
from ttfuzz.program.ops.addresses import first_index, index_vector
from ttfuzz.program.ops.blocks import descriptor_text, offsets_text
from ttfuzz.program.spec import Type

#: Every lane holds the rows that a gather or scatter takes, four at a time.
_ROWS = "gl.SliceLayout(0, gl.BlockedLayout([1, 4], [32, 1], [1, gl.num_warps()], [1, 0]))"
_MOST_BOX = 256  # elements along an axis


def _shared_layout(c: Choices, tile: Type, *, is_tdm: bool, by_rows: bool) -> str:
    order = list(reversed(range(tile.rank)))
    if not is_tdm:
        widths = shared_layouts.swizzle_widths(tile)
        return shared_layouts.nvmma_text(tile, c.pick(widths if by_rows else [*widths, 0]))
    if c.percent(50) and tile.shape[-1] <= _MOST_BOX:
        padding = c.pick((32, 64, 128)) // min(tile.element.bits, 32)
        return f"gl.PaddedSharedLayout.with_identity_for({[[tile.shape[-1], padding]]}, {list(tile.shape)}, {order})"
    return f"gl.SwizzledSharedLayout(1, 1, 1, {order})"


def _through_descriptor(name: str, text: Callable[[Line], str | None], function: str, on: Callable[[str], bool]) -> Op:
    op, by_rows = TRITON[name], name.endswith(("gather", "scatter"))

    def build(site: Site) -> None:
        is_tdm = site.attrs["is_tdm"] = hardware.has_tdm(site.capabilities.target)
        fixed = {"on_host": False, "pad": "zero"} if is_tdm else {"on_host": False} if by_rows else {}
        site.fix(leading_axes=0, **fixed)
        op.build(site)
        site.attrs["has_short_names"] = bool(site.builder.supports("tma_async_load"))
        tile = site.type if site.result_types else site.args[0].type
        describe(site, SHARED, lambda c: _shared_layout(c, tile, is_tdm=is_tdm, by_rows=by_rows))
        if site.result_types:
            build_layout(site, tile.shape)
            build_hoisting(site)
            site.flag("by_barrier", 30 if is_tdm else 100)

    return dataclasses.replace(
        op,
        weight=2 * op.weight,
        yields=op.yields and (lambda builder, type: fits_shared(type) and bool(op.yields and op.yields(builder, type))),
        build=build,
        text=text,
        trials={f"gluon_{name}": FeatureTest(function, on=on)},
        spellings={"tma_async_load": FeatureTest("hopper.tma.async_load")},
        cost=8,
    )


def _described(line: Line, tile: Type, *, by_rows: bool = False) -> str:
    module = "gfx1250.tdm" if line.attrs["is_tdm"] else "hopper.tma"
    return descriptor_text(line, tile, by_rows=by_rows, module=module, layout=named(line, SHARED))


def _rows_and_column(line: Line, tile: Type) -> str:
    line.layout = line.constant("layout", _ROWS)
    if line.optional("rows"):
        move_operand(line, line.attrs["rows_at"], line.layout)
    return f"{index_vector(line, 0, tile.shape[0], line.drivers)}, {first_index(line, 1, line.drivers)}"


def _load_text(line: Line) -> str:
    tile, by_rows = line.type, line.node.op.endswith("gather")
    with setting_up(line):
        buffer = allocate(line, tile)
    source = f"{_described(line, tile, by_rows=by_rows)}, {(_rows_and_column if by_rows else offsets_text)(line, tile)}"
    if not line.attrs["is_tdm"]:
        with awaited(line, "hopper") as barrier:
            line.write("hopper.fence_async_shared()")  # threads may have used this memory before
            line.write(f"hopper.mbarrier.expect({barrier}, {tile.size * tile.element.bits // 8})")
            function = "async_load" if line.attrs["has_short_names"] else "async_copy_global_to_shared"
            function = "blackwell.tma.async_gather" if by_rows else f"hopper.tma.{function}"
            line.write(f"{function}({source}, {barrier}, {buffer})")
    elif line.attrs["by_barrier"]:
        with awaited(line, "gfx1250", "gl.num_warps()") as barrier:
            line.write(f"gfx1250.tdm.async_load({source}, {buffer}, mbarrier={barrier})")
    else:
        line.write(f"gfx1250.tdm.async_load({source}, {buffer})")
        line.write("gfx1250.tdm.async_wait(0)")
    return loaded(line, buffer)


def _store_text(line: Line) -> str:
    tile, by_rows = line.arg_types[0], line.node.op.endswith("scatter")
    target = f"{_described(line, tile, by_rows=by_rows)}, {(_rows_and_column if by_rows else offsets_text)(line, tile)}"
    buffer = allocate(line, tile, line.args[0])
    if line.attrs["is_tdm"]:
        line.write(f"gfx1250.tdm.async_store({target}, {buffer})")
        return "gfx1250.tdm.async_wait(0)"
    function = "async_store" if line.attrs["has_short_names"] else "async_copy_shared_to_global"
    function = f"async_atomic_{line.attrs['kind']}" if "kind" in line.attrs else function
    line.write("hopper.fence_async_shared()")
    line.write(f"{'blackwell.tma.async_scatter' if by_rows else f'hopper.tma.{function}'}({target}, {buffer})")
    return "hopper.tma.store_wait(0)"


def _has_either(target: str) -> bool:
    return hardware.has_tma(target) or hardware.has_tdm(target)


OPS = [
    _through_descriptor("descriptor_load", _load_text, "hopper.tma.make_tensor_descriptor", _has_either),
    _through_descriptor("descriptor_store", _store_text, "hopper.tma.make_tensor_descriptor", _has_either),
    _through_descriptor("descriptor_reduce", _store_text, "hopper.tma.async_atomic_add", hardware.has_tma),
    _through_descriptor("descriptor_gather", _load_text, "blackwell.tma.async_gather", hardware.has_tensor_memory),
    _through_descriptor("descriptor_scatter", _store_text, "blackwell.tma.async_scatter", hardware.has_tensor_memory),
]
