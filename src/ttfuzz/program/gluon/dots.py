"""Matrix products. They mean what Triton's `dot` means, and each names the unit that computes it."""

import dataclasses
from collections.abc import Callable
from typing import NamedTuple

from ttfuzz.program.gluon import hardware, layouts, shared_layouts
from ttfuzz.program.gluon.mbarriers import awaited, build_hoisting
from ttfuzz.program.gluon.placing import LAYOUT, SHARED, allocate, build_shared, converted, describe, fits_shared, named
from ttfuzz.program.gluon.tensor_memory import TensorMemory, build_tensor_memory, fits_tensor_memory
from ttfuzz.program.op import Context, Line, Site
from ttfuzz.program.ops import OPS as TRITON
from ttfuzz.program.ops.common import full, keywords
from ttfuzz.program.ops.dot import MOST_SCALAR_PRODUCTS_PER_THREAD, left_types
from ttfuzz.program.spec import Type

_NVIDIA_DTYPES = ("fp16", "bf16", "fp32", "i8", "fp8e4nv", "fp8e5")
_NVIDIA_DEPTH_BITS = 256  # of one instruction's rows
#: By version, the depth of the 16 by 16 instruction. The 32 by 32 one has half of it.
_MFMA_DEPTHS = {
    2: {"fp16": 16, "bf16": 16, "fp32": 4, "i8": 16},
    3: {"fp16": 16, "bf16": 16, "fp32": 4, "i8": 32, "fp8e4b8": 32, "fp8e5b16": 32},
    4: {"fp16": 32, "bf16": 32, "fp32": 4, "i8": 64, "fp8e4nv": 32, "fp8e5": 32},
}
_WMMA_DEPTHS = {
    1: {"fp16": 16, "bf16": 16, "i8": 16},
    2: {"fp16": 16, "bf16": 16, "i8": 16, "fp8e4nv": 16, "fp8e5": 16},
    3: {"fp16": 32, "bf16": 32, "fp8e4nv": 64, "fp8e5": 64},
}


class _Unit(NamedTuple):
    takes: Callable[[Context, Type, Type], bool]  # the left operand and the result
    build: Callable[[Site, Type], None]
    text: Callable[[Line], str]


def _right_of(left: Type, result: Type) -> Type:
    return left.with_shape((left.shape[1], result.shape[1]))


def _build_registers(site: Site, function: str, width: int) -> None:
    """An operand gets to its registers by a conversion, or through shared memory."""
    site.attrs.update(function=function, width=width)
    for side, value in enumerate(site.args[:2]):
        if fits_shared(value.type) and site.flag(f"staged{side}"):
            build_shared(site, value.type, key=f"{SHARED}{side}")


def in_registers(line: Line, side: int, width: int, parent: str | None = None) -> str:
    layout = line.constant("layout", f"gl.DotOperandLayout({side}, {parent or named(line)}, {width})")
    if line.attrs.get(f"staged{side}"):
        loaded = f"{allocate(line, line.arg_types[side], line.args[side], f'{SHARED}{side}')}.load({layout})"
        return line.local("operand", loaded)
    return line.local("operand", converted(line, line.args[side], layout))


def addend(line: Line, unused: int = 0) -> str:
    line.layout_names[line.results[0]] = line.layout = named(line)
    return converted(line, line.args[-1], line.layout) if line.attrs["accumulates"] else full(line, unused)


def _registers_text(line: Line) -> str:
    left, right = (in_registers(line, side, line.attrs["width"]) for side in (0, 1))
    precision = keywords(input_precision=line.attrs.get("precision"))
    return f"{line.attrs['function']}({left}, {right}, {addend(line)}{precision})"


def _fma_takes(builder: Context, left: Type, result: Type) -> bool:
    products = result.size * left.shape[1]
    return left.dtype == result.dtype and products <= MOST_SCALAR_PRODUCTS_PER_THREAD * builder.threads


def _build_fma(site: Site, left: Type) -> None:
    describe(site, LAYOUT, lambda c: layouts.blocked(c, site.builder, site.type.shape))
    _build_registers(site, "gl.dot_fma", 0)


def _nvidia_takes(left: Type, result: Type) -> bool:
    return (
        left.dtype in _NVIDIA_DTYPES
        and left.shape[1] * left.element.bits >= _NVIDIA_DEPTH_BITS
        and result.shape[1] >= 8
    )


def _build_precision(site: Site, left: Type) -> None:
    site.attrs.update({"precision": "tf32"} if left.dtype == "fp32" else {})


def _mma_takes(builder: Context, left: Type, result: Type) -> bool:
    least = 89 if left.element.is_fp8 else 80
    return (
        hardware.compute_capability(builder.capabilities.target) >= least
        and _nvidia_takes(left, result)
        and result.shape[0] >= 16
    )


def _build_mma(site: Site, left: Type) -> None:
    _build_precision(site, left)
    describe(site, LAYOUT, lambda c: layouts.mma_v2(c, site.builder, site.type.shape))
    packings = [n for n in (1, 1, 2, 4) if n * _NVIDIA_DEPTH_BITS <= left.shape[1] * left.element.bits]
    packing = site.pick("packing", packings)
    _build_registers(site, "ampere.mma_v2", packing * 32 // left.element.bits)


def build_in_shared(site: Site, side: int) -> None:
    """Only a 16-bit operand may lie with its depth along the slow axis."""
    type = site.args[side].type
    along_depth = side == 1
    ways = [
        each
        for each in (along_depth, not along_depth)[: 1 + (type.element.bits == 16)]
        if shared_layouts.swizzle_widths(type, transposed=each)
    ]
    transposed = site.pick(f"transposed{side}", ways)
    is_viewed = transposed and site.flag(f"viewed{side}")  # stored the other way round, and then permuted
    stored = type.with_shape(type.shape[::-1]) if is_viewed else type
    widths = shared_layouts.swizzle_widths(type, transposed=transposed)
    describe(
        site,
        f"{SHARED}{side}",
        lambda c: shared_layouts.nvmma_text(stored, c.pick(widths), transposed=transposed and not is_viewed),
    )


def in_shared(line: Line, side: int) -> str:
    type, value, key = line.arg_types[side], line.args[side], f"{SHARED}{side}"
    if line.attrs.get(f"viewed{side}"):
        return (
            f"{allocate(line, type.with_shape(type.shape[::-1]), f'gl.permute({value}, (1, 0))', key)}.permute((1, 0))"
        )
    return allocate(line, type, value, key)


def _fit_shared(left: Type, result: Type) -> bool:
    return _nvidia_takes(left, result) and fits_shared(left) and fits_shared(_right_of(left, result))


def _wgmma_takes(builder: Context, left: Type, result: Type) -> bool:
    has_room = builder.warps % 4 == 0 and result.shape[0] >= 64 and result.size // (64 * 8) >= builder.warps // 4
    return hardware.has_wgmma(builder.capabilities.target) and has_room and _fit_shared(left, result)


def _build_wgmma(site: Site, left: Type) -> None:
    _build_precision(site, left)
    describe(
        site,
        LAYOUT,
        lambda c: layouts.mma_v3(c, site.builder, site.type.shape, _NVIDIA_DEPTH_BITS // left.element.bits),
    )
    for side in range(site.flag("left_in_registers", 35), 2):
        build_in_shared(site, side)
    site.flag("is_async")
    site.flag("stale", 70 * (not site.attrs["accumulates"]))  # `use_acc=False` must ignore what the registers hold
    if left.element.is_fp8:
        site.pick("imprecise", (None, 32, left.shape[1]))


def _wgmma_text(line: Line) -> str:
    attrs, start = line.attrs, line.local("operand", addend(line, unused=7 * line.attrs.get("stale", 0)))
    if attrs["left_in_registers"]:
        left = in_registers(line, 0, 32 // line.arg_types[0].element.bits)
    else:
        left = in_shared(line, 0)
    right, imprecise = in_shared(line, 1), attrs.get("imprecise")
    options = keywords(precision=attrs.get("precision"), max_num_imprecise_acc=imprecise, is_async=attrs["is_async"])
    line.write("hopper.fence_async_shared()")
    product = f"hopper.warpgroup_mma({left}, {right}, {start}{', use_acc=False' * (not attrs['accumulates'])}{options})"
    return f"hopper.warpgroup_mma_wait(0, [{product}])" if attrs["is_async"] else product


def _tcgen05_takes(builder: Context, left: Type, result: Type) -> bool:
    has_type = left.dtype != "i8" or builder.capabilities.target == "cuda:100"
    return fits_tensor_memory(builder, result) and _fit_shared(left, result) and has_type


def build_tcgen05(site: Site) -> None:
    build_tensor_memory(site)
    build_hoisting(site)
    site.flag("commits")


def _build_tcgen05(site: Site, left: Type) -> None:
    _build_precision(site, left)
    build_tcgen05(site)
    may_fit = left.element.bits == 16 and fits_tensor_memory(site.builder, left)
    in_columns = may_fit and site.flag("left_in_tensor_memory", 30)
    for side in range(in_columns, 2):
        build_in_shared(site, side)


def tcgen05_text(line: Line, function: str, left: str, right: str, rest: str = "") -> str:
    attrs, total = line.attrs, TensorMemory(line, line.type, column_stride=32 // line.type.element.bits)
    if attrs["accumulates"]:
        total.store(line.args[-1])
    with awaited(line, "hopper") as barrier:
        options = ", use_acc=False" * (not attrs["accumulates"]) + f", mbarriers=[{barrier}]" * (not attrs["commits"])
        line.write("hopper.fence_async_shared()")
        line.write(f"blackwell.{function}({left}, {right}, {total.name}{rest}{options})")
        if attrs["commits"]:
            line.write(f"blackwell.tcgen05_commit({barrier})")
    return total.load()


def _tcgen05_text(line: Line) -> str:
    in_columns = line.attrs.get("left_in_tensor_memory")
    left = TensorMemory(line, line.arg_types[0]).store(line.args[0]).name if in_columns else in_shared(line, 0)
    return tcgen05_text(line, "tcgen05_mma", left, in_shared(line, 1))


def _amd_depth(target: str, dtype: str) -> int:
    return (_MFMA_DEPTHS.get(hardware.mfma_version(target)) or _WMMA_DEPTHS.get(hardware.wmma_version(target), {})).get(
        dtype, 0
    )


def _amd_takes(builder: Context, left: Type, result: Type) -> bool:
    depth = _amd_depth(builder.capabilities.target, left.dtype)
    return 0 < depth <= left.shape[1] and min(result.shape) >= 16 and result.element.bits == 32


def _build_amd(site: Site, left: Type) -> None:
    target, shape = site.capabilities.target, site.type.shape
    depth = _amd_depth(target, left.dtype)
    if version := hardware.wmma_version(target):
        describe(site, LAYOUT, lambda c: layouts.wmma(c, site.builder, shape, depth))
        return _build_registers(site, f"{hardware.amd_module(target)}.wmma", 16 if version == 1 else 8)
    size = site.pick("instruction", (16, 32) if min(shape) >= 32 else (16,))
    describe(site, LAYOUT, lambda c: layouts.mfma(c, site.builder, shape, (size, size, depth * 16 // size)))
    packing = site.pick("packing", (1, 2) if 2 * depth <= left.shape[1] else (1,))
    return _build_registers(site, "cdna3.mfma", packing * depth // 4)


_UNITS = {
    "wgmma": _Unit(_wgmma_takes, _build_wgmma, _wgmma_text),
    "tcgen05": _Unit(_tcgen05_takes, _build_tcgen05, _tcgen05_text),
    "amd": _Unit(_amd_takes, _build_amd, _registers_text),
    "mma": _Unit(_mma_takes, _build_mma, _registers_text),
    "fma": _Unit(_fma_takes, _build_fma, _registers_text),
}
_WEIGHTS = {"wgmma": 12, "tcgen05": 12, "amd": 4, "mma": 4, "fma": 1}


def _lefts(builder: Context, result: Type) -> list[Type]:
    candidates = left_types(builder, result) if result.rank == 2 else []
    return [left for left in candidates if any(unit.takes(builder, left, result) for unit in _UNITS.values())]


def _build(site: Site) -> None:
    left = site.operand(*_lefts(site.builder, site.type))
    site.operand(_right_of(left, site.type))
    if site.flag("accumulates", 60):
        site.operand(site.type)
    able = [name for name, unit in _UNITS.items() if unit.takes(site.builder, left, site.type)]
    _UNITS[site.pick("unit", [name for name in able for _ in range(_WEIGHTS[name])])].build(site, left)


OPS = [
    dataclasses.replace(
        TRITON["dot"],
        yields=lambda builder, type: bool(_lefts(builder, type)),
        build=_build,
        text=lambda line: _UNITS[line.attrs["unit"]].text(line),
    )
]
