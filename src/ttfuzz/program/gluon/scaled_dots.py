"""Products in the microscaling formats, on the units that take their scales. AMD also scales a tile alone."""

import dataclasses

from ttfuzz.numerics import casts
from ttfuzz.numerics.allowed import Allowed
from ttfuzz.numerics.microscaling import times_scales, unpack_fp4
from ttfuzz.program.gluon import hardware, layouts, shared_layouts
from ttfuzz.program.gluon.dots import addend, build_in_shared, build_tcgen05, in_registers, in_shared, tcgen05_text
from ttfuzz.program.gluon.placing import LAYOUT, SHARED, converted, describe, move_operand, named, place
from ttfuzz.program.gluon.tensor_memory import TensorMemory, fits_tensor_memory
from ttfuzz.program.op import Context, FeatureTest, Line, Op, Site, Step
from ttfuzz.program.ops import OPS as TRITON
from ttfuzz.program.ops.common import tl_dtype
from ttfuzz.program.ops.dot import MOST_PRODUCTS_PER_THREAD
from ttfuzz.program.ops.scaled_dot import FP4, NIBBLES, SCALES, SIDES
from ttfuzz.program.spec import Type

_DEPTH = 128  # which every unit takes


def _yields(builder: Context, type: Type) -> bool:
    if type.dtype != "fp32" or type.rank != 2 or min(type.shape) < 16:
        return False
    target = builder.capabilities.target
    has_unit = (
        hardware.mfma_version(target) == 4
        or hardware.has_tdm(target)
        or (fits_tensor_memory(builder, type) and type.shape[0] == 128)
    )
    return (
        has_unit
        and builder.allows(Type("u8", (max(type.shape), _DEPTH)))
        and type.size * _DEPTH <= MOST_PRODUCTS_PER_THREAD * builder.threads
    )


def _build(site: Site) -> None:
    target, shape = site.capabilities.target, site.type.shape
    formats = {side: site.pick(side, ("e4m3", "e5m2", FP4)) for side in SIDES}
    site.fix(**formats, **{f"{side}_{name}": name == "scale" for side in SIDES for name in ("scale", "packs_across")})
    site.fix(depth=_DEPTH, fast_math=False)
    TRITON["dot_scaled"].build(site)
    site.attrs["module"] = hardware.amd_module(target)
    if hardware.has_tdm(target):
        describe(site, LAYOUT, lambda c: layouts.wmma(c, site.builder, shape, _DEPTH))
    elif hardware.mfma_version(target):
        size = site.pick("instruction", (16, 32) if min(shape) >= 32 else (16,))
        describe(site, LAYOUT, lambda c: layouts.mfma(c, site.builder, shape, (size, size, _DEPTH * 16 // size)))
    else:
        build_tcgen05(site)
        for at, side in enumerate(SIDES):
            if formats[side] == FP4 and len(set(formats.values())) > 1:  # beside fp8, each nibble takes a byte's room
                site.attrs[f"{SHARED}{at}_text"] = shared_layouts.nvmma_text(
                    site.args[at].type, 128, transposed=bool(at), fp4_padded=True
                )
            else:
                build_in_shared(site, at)


def _amd_operand(line: Line, at: int) -> str:
    attrs, side, is_wmma = line.attrs, SIDES[at], line.attrs["module"] == "gfx1250"
    packed = line.attrs[f"{LAYOUT}_text"].replace(
        f", {_DEPTH}])", f", {_DEPTH // 2}])"
    )  # WMMA counts its depth in bytes
    operand = in_registers(line, at, 16, line.constant("layout", packed) if is_wmma and attrs[side] == FP4 else None)
    function = "gfx1250.get_wmma_scale_layout" if is_wmma else "cdna4.get_mfma_scale_layout"
    layout = f"{function}({operand}.type.layout, {list(line.arg_types[attrs[f'{side}_scale_at']].shape)})"
    return f'{operand}, {converted(line, str(line.optional(f"{side}_scale")), layout)}, "{attrs[side]}"'


def _text(line: Line) -> str:
    attrs = line.attrs
    if module := attrs["module"]:
        operands = ", ".join(_amd_operand(line, at) for at in (0, 1))
        return f"{module}.{'wmma' if module == 'gfx1250' else 'mfma'}_scaled({operands}, {addend(line)})"
    places = (attrs[f"{side}_scale_at"] for side in SIDES)
    scales = [
        TensorMemory(line, line.arg_types[at], "blackwell.TensorMemoryScalesLayout()").store(line.args[at]).name
        for at in places
    ]
    rest = f', {", ".join(scales)}, "{attrs["lhs"]}", "{attrs["rhs"]}"'
    return tcgen05_text(line, "tcgen05_mma_scaled", in_shared(line, 0), in_shared(line, 1), rest)


def _build_unpacking(site: Site) -> None:
    as_bytes = site.type.with_dtype("u8").with_extent(site.type.rank - 1, site.type.shape[-1] // 2)
    packed = site.operand(as_bytes, suggested=NIBBLES)
    describe(site, LAYOUT, lambda c: layouts.blocked(c, site.builder, packed.shape, vector=4))


def _unpacking_text(line: Line) -> str:
    move_operand(line, 0, named(line))
    return f"gl.fp4_to_fp({line.args[0]}, {tl_dtype(line.type)}, {line.type.rank - 1})"


def _build_upcast(site: Site) -> None:
    site.operand(*(site.type.with_dtype(each) for each in ("fp8e5", "fp8e4nv") if each in site.capabilities.dtypes))
    # A row or a column shares one scale, which is what a format with groups of 32 along that axis would have too.
    site.operand(*(site.type.with_dtype("u8").with_extent(axis, 1) for axis in (1, 0)), suggested=SCALES)
    site.attrs["module"] = hardware.amd_module(site.capabilities.target)
    describe(site, LAYOUT, lambda c: layouts.blocked(c, site.builder, site.type.shape, vector=4))


def _upcast_text(line: Line) -> str:
    place(line)
    return f"{line.attrs['module']}.scaled_upcast(*gl.broadcast({', '.join(line.args)}), {tl_dtype(line.type)})"


def _upcast_meaning(step: Step) -> Allowed:
    return times_scales(step.args[0], step.args[1].broadcast_to(step.type.shape), step.type.element)


OPS = [
    Op(
        name="scaled_upcast",
        weight=40,
        yields=lambda builder, type: type.dtype in ("fp16", "bf16") and type.rank == 2 and min(type.shape) >= 4,
        build=_build_upcast,
        text=_upcast_text,
        meaning=_upcast_meaning,
        trials={"scaled_upcast": FeatureTest("cdna4.scaled_upcast", on=lambda each: hardware.mfma_version(each) >= 3)},
        cost=4,
    ),
    dataclasses.replace(TRITON["dot_scaled"], weight=40, yields=_yields, build=_build, text=_text),
    Op(
        name="fp4_to_fp",
        weight=6,
        yields=lambda builder, type: type.dtype in ("fp16", "bf16") and type.shape[-1:] >= (8,),
        build=_build_unpacking,
        text=_unpacking_text,
        meaning=lambda step: casts.cast(unpack_fp4(step.args[0], step.type.rank - 1), step.type.element),
        cost=4,
    ),
]
