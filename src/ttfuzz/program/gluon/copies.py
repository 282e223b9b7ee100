"""The vendors' own ways through a tile of addresses: asynchronous copies to shared memory, and AMD's buffer ops."""

import dataclasses
from collections.abc import Callable

from ttfuzz.choices import ByteChoices
from ttfuzz.launch.data import INPUT_STYLES, OUTPUT_STYLES
from ttfuzz.numerics.allowed import Allowed
from ttfuzz.program.gluon import hardware, layouts, shared_layouts
from ttfuzz.program.gluon.borrowed import tiled
from ttfuzz.program.gluon.mbarriers import awaited, build_hoisting, setting_up
from ttfuzz.program.gluon.placing import (
    LAYOUT,
    SHARED,
    allocate,
    build_layout,
    build_shared,
    describe,
    fits_shared,
    named,
    place,
)
from ttfuzz.program.op import BUFFER, Context, FeatureTest, Line, Op, Site, Step
from ttfuzz.program.ops import OPS as TRITON
from ttfuzz.program.ops import atomics
from ttfuzz.program.ops.access import PLAIN_ACCESS, build_pointer_access, forwards, unchecked
from ttfuzz.program.ops.addresses import pointer_and_mask
from ttfuzz.program.ops.common import dtypes_of, keywords, numbers
from ttfuzz.program.ops.memory import read, write
from ttfuzz.program.spec import Type

_LEAST_COPY_BITS = 32


def _has_buffer_ops(target: str) -> bool:
    return hardware.amd_module(target) in ("cdna3", "cdna4", "gfx1250")


def _restrict_to_offsets(site: Site) -> None:
    """A buffer op takes one base and 32-bit offsets."""
    site.fix(choice=False, carried=False, through_integer=False, wide_offsets=False)
    site.attrs["module"] = hardware.amd_module(site.capabilities.target)


def _base_offsets_and_mask(line: Line, tile: Type) -> tuple[str, str | None]:
    base, line.params[BUFFER] = line.params[BUFFER], "0"
    offsets, mask = pointer_and_mask(line, tile)
    return f"{base}, {offsets}", mask


def _vectors(builder: Context, type: Type) -> list[int]:
    """Returns how many elements one copy may move. AMD's lanes must fill a run of LDS with no gaps."""
    target, bits = builder.capabilities.target, type.element.bits
    if version := hardware.mfma_version(target):
        widths = {3: (32,), 4: (32, 128)}.get(version, ()) if type.rank <= 2 else ()
        return [
            each // bits
            for each in widths
            if bits <= each <= type.shape[-1] * bits and type.size * bits >= each * builder.threads
        ]
    is_able = hardware.is_ampere_or_later(target) or hardware.has_tdm(target)
    return [each // bits for each in (32, 64, 128) if is_able and bits <= each <= type.shape[-1] * bits]


def _build_async_load(site: Site) -> None:
    target, tile = site.capabilities.target, site.type
    is_direct = bool(hardware.mfma_version(target))
    site.attrs["module"] = hardware.amd_module(target) or "ampere"
    if is_direct and site.flag("by_buffer_op"):
        _restrict_to_offsets(site)
    if is_direct:
        site.attrs["function"] = f"{'buffer' if site.attrs['by_buffer_op'] else 'global'}_load_to_shared"
    elif hardware.has_tdm(target):
        site.attrs["function"] = "global_to_shared"
    else:
        is_renamed = site.builder.supports("cp_async_load")
        site.attrs["function"] = "async_load" if is_renamed else "async_copy_global_to_shared"
    if not is_direct and tile.element.bits >= _LEAST_COPY_BITS and site.flag("scattered"):
        build_pointer_access(site, tile, exclusive=False, written=False, data=INPUT_STYLES)
        build_layout(site, tile.shape, kinds=("blocked",))
        build_shared(site, tile, kinds=("swizzled", "swizzled", "padded", "nvmma"))
    else:  # the compiler must be able to prove that each vector is aligned and wholly masked or not
        vector, axes = site.pick("vector", _vectors(site.builder, tile)), range(tile.rank)
        site.fix(**PLAIN_ACCESS, **forwards(*axes[2:]), **unchecked(axes[-1]))
        site.fix(order=tuple(axes), runtime_strides=False, assumes=False, carried=False)
        build_pointer_access(site, tile, exclusive=False, written=False, data=INPUT_STYLES)
        describe(
            site,
            LAYOUT,
            lambda c: layouts.blocked(ByteChoices(b"") if is_direct else c, site.builder, tile.shape, vector),
        )
        row = tile.shape[-1] if is_direct and tile.shape[-1] > vector * site.capabilities.warp_size else vector
        describe(site, SHARED, lambda c: shared_layouts.swizzled(c, tile, tile.shape, list(axes[::-1]), row))
        site.flag("into_a_slice", 30)
    build_layout(site, tile.shape, "result")
    if is_direct:
        site.flag("relaxed", 30)
    else:
        site.flag("by_barrier", 30)
    build_hoisting(site)


def _async_load_text(line: Line) -> str:
    attrs, module = line.attrs, line.attrs["module"]
    place(line)
    with setting_up(line):
        rows, *others = line.type.shape
        buffer = allocate(line, line.type.with_shape((2 * rows, *others)) if attrs.get("into_a_slice") else line.type)
    if attrs.get("into_a_slice"):
        buffer = line.local("half", f"{buffer}.slice({rows}, {rows})")
    source, mask = (_base_offsets_and_mask if attrs.get("by_buffer_op") else pointer_and_mask)(line, line.type)
    mask = mask and line.local("mask", mask)
    copies = "cdna4.async_copy" if module == "cdna3" else f"{module}.async_copy"
    copy = f"{copies}.{attrs['function']}({buffer}, {source}{f', {mask}' if mask else ''})"
    if attrs.get("by_barrier"):
        with awaited(line, module, "gl.num_warps() * 32") as barrier:
            line.write(copy)
            line.write(f"{copies}.mbarrier_arrive({barrier}{', increment_count=False' * (module == 'ampere')})")
    else:
        for text in (copy, f"{copies}.commit_group()", f"{copies}.wait_group(0)"):
            line.write(text)
    line.layout_names[line.results[0]] = layout = named(line, LAYOUT if mask else "result")
    if attrs.get("relaxed") and not line.loops:
        value = f"{copies}.load_shared_relaxed({buffer}, {layout})"
    else:
        value = f"{buffer}.load({layout})"
    # What a masked lane leaves in shared memory differs by vendor.
    return f"gl.where({mask}, {value}, gl.full([], 0, gl.float32).to({buffer}.dtype))" if mask else value


def _read_or_zero(step: Step) -> Allowed:
    return read(step, Allowed.exactly(step.type.element, 0))


def _build_buffer_load(site: Site) -> None:
    _restrict_to_offsets(site)
    build_pointer_access(site, site.type, exclusive=False, written=False, data=INPUT_STYLES)
    site.pick("cache", (None, None, None, ".ca", ".cg", ".cv"))


def _buffer_load_text(line: Line) -> str:
    source, mask = _base_offsets_and_mask(line, line.type)
    options = (f", {mask}, 0.0" if mask else "") + keywords(cache=line.attrs["cache"])
    return f"{line.attrs['module']}.buffer_load({source}{options})"


def _tile_operand(site: Site, dtypes: list[str]) -> Type:
    return site.free_operand(dtypes, lambda type: type if type.rank else type.with_shape((1,)))


def _build_buffer_store(site: Site) -> None:
    _restrict_to_offsets(site)
    tile = _tile_operand(site, dtypes_of(site.builder, lambda dtype: not dtype.is_bool))
    build_pointer_access(site, tile, exclusive=True, written=True, data=OUTPUT_STYLES)
    site.pick("cache", (None, None, None, ".wb", ".cg", ".cs", ".wt"))


def _buffer_store_text(line: Line) -> str:
    target, mask = _base_offsets_and_mask(line, line.arg_types[0])
    options = (f", {mask}" if mask else "") + keywords(cache=line.attrs["cache"])
    return f"{line.attrs['module']}.buffer_store({line.args[0]}, {target}{options})"


def _build_buffer_atomic(site: Site) -> None:
    _restrict_to_offsets(site)
    kind = site.pick("kind", [each for each in atomics.COMBINERS if site.builder.supports(f"buffer_{each}")])
    tile = _tile_operand(site, list(site.builder.supports(f"buffer_{kind}")))
    build_pointer_access(site, tile, exclusive=False, written=True, data=INPUT_STYLES)
    site.pick("sem", (None, "relaxed", "release"))


def _buffer_atomic_text(line: Line) -> str:
    attrs, (target, mask) = line.attrs, _base_offsets_and_mask(line, line.arg_types[0])
    return (
        f"{attrs['module']}.buffer_atomic_{attrs['kind']}({target}, {line.args[0]}, {mask}{keywords(sem=attrs['sem'])})"
    )


def _buffer_atomic_meaning(step: Step) -> None:
    atomics.update(step, atomics.COMBINERS[step.attrs["kind"]][1], exclusive=False)


def _statement(
    name: str,
    weight: int,
    build: Callable[[Site], None],
    text: Callable[[Line], str],
    meaning: Callable[[Step], None],
    trials: dict[str, FeatureTest],
) -> Op:
    op = dataclasses.replace(TRITON["store"], name=name, is_essential=False, trials=trials)
    return tiled(dataclasses.replace(op, stands_alone=lambda builder: weight, build=build, text=text, meaning=meaning))


_BUFFER_OPS = {"buffer_ops": FeatureTest("cdna3.buffer_load", on=_has_buffer_ops)}
_OFFSETS = "gl.arange(0, 32, v.type.layout)"
_ATOMICS = {
    f"buffer_{kind}": FeatureTest(
        f"cdna3.buffer_atomic_{kind}(x, {_OFFSETS}, v)",
        lambda dtype, kinds=kinds: kinds(dtype) and numbers(dtype) and dtype.bits >= 32,  # type: ignore[misc]
        on=lambda target: hardware.mfma_version(target) >= 3,
    )
    for kind, (kinds, _) in atomics.COMBINERS.items()
}

OPS = [
    Op(
        name="async_load",
        weight=16,
        yields=lambda builder, type: fits_shared(type) and bool(_vectors(builder, type)),
        build=_build_async_load,
        text=_async_load_text,
        meaning=_read_or_zero,
        is_leaf=True,
        spellings={"cp_async_load": FeatureTest("ampere.async_copy.async_load")},
        cost=8,
    ),
    tiled(
        Op(
            name="buffer_load",
            weight=16,
            yields=lambda builder, type: bool(type.rank) and not type.element.is_bool,
            build=_build_buffer_load,
            text=_buffer_load_text,
            meaning=_read_or_zero,
            is_leaf=True,
            trials=_BUFFER_OPS,
            cost=4,
        )
    ),
    _statement("buffer_store", 24, _build_buffer_store, _buffer_store_text, write, _BUFFER_OPS),
    _statement("buffer_atomic", 8, _build_buffer_atomic, _buffer_atomic_text, _buffer_atomic_meaning, _ATOMICS),
]
