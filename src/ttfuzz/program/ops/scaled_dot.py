"""Matrix products in the microscaling formats: each run of 32 elements along K shares a power of two."""

import numpy as np

from ttfuzz.numerics import sums
from ttfuzz.numerics.allowed import Allowed
from ttfuzz.numerics.dtypes import FLOAT32
from ttfuzz.numerics.microscaling import scaled, unpack_fp4
from ttfuzz.program.op import Context, FeatureTest, Line, Op, Site, Step
from ttfuzz.program.ops.access import unchecked
from ttfuzz.program.ops.common import keywords
from ttfuzz.program.ops.dot import MOST_PRODUCTS_PER_THREAD
from ttfuzz.program.spec import Node, Type

FP4 = "e2m1"
_STORED_AS = {FP4: "u8", "e4m3": "fp8e4nv", "e5m2": "fp8e5", "bf16": "bf16", "fp16": "fp16"}
_GROUP = 32
SIDES = ("lhs", "rhs")
#: Unmasked, since a fill value would be a scale so small that nothing is left to judge.
SCALES = Node("load", attrs={"data": "exponents", **unchecked(0, 1), "computed_mask": False})
NIBBLES = Node("load", attrs={"data": "dense"})


def _depths(builder: Context, type: Type) -> list[int]:
    if type.dtype != "fp32" or type.rank != 2 or min(type.shape) < 16:
        return []
    fitting = [depth for depth in (32, 64, 64, 128, 128, 256) if builder.allows(Type("u8", (max(type.shape), depth)))]
    return [depth for depth in fitting if type.size * depth <= MOST_PRODUCTS_PER_THREAD * builder.threads]


def _packed_axis(side: str, along_depth: bool) -> int:
    return int((side == "lhs") == along_depth)


def _build(site: Site) -> None:
    depth = site.pick("depth", _depths(site.builder, site.type))
    formats = [name for name, dtype in _STORED_AS.items() if dtype in site.capabilities.dtypes]
    for side, extent in zip(SIDES, site.type.shape, strict=True):
        name = site.pick(side, formats + [each for each in formats if each.startswith("e")])
        formats = [each for each in formats if each.startswith("e") or name.startswith("e") or each == name]
        operand = Type(_STORED_AS[name], (extent, depth) if side == "lhs" else (depth, extent))
        if name == FP4:
            axis = _packed_axis(side, not site.flag(f"{side}_packs_across", 20))
            operand = operand.with_extent(axis, operand.shape[axis] // 2)
        site.operand(operand, suggested=NIBBLES if name == FP4 else None)
    for side, extent in zip(SIDES, site.type.shape, strict=True):
        percent = 85 if str(site.attrs[side]).startswith("e") else 20
        site.optional(f"{side}_scale", percent, Type("u8", (extent, depth // _GROUP)), suggested=SCALES)
    site.optional("accumulates", 60, site.type)
    site.flag("fast_math", 20)


def _text(line: Line) -> str:
    sides = (
        f'{line.args[at]}, {line.optional(f"{side}_scale")}, "{line.attrs[side]}"' for at, side in enumerate(SIDES)
    )
    packing = "".join(f", {side}_k_pack=False" for side in SIDES if line.attrs.get(f"{side}_packs_across"))
    options = keywords(fast_math=line.attrs["fast_math"]) + packing
    return f"tl.dot_scaled({', '.join(sides)}, {line.optional('accumulates')}{options})"


def _operand(step: Step, side: str) -> Allowed:
    value = step.args[SIDES.index(side)]
    if step.attrs[side] == FP4:
        value = unpack_fp4(value, _packed_axis(side, not step.attrs[f"{side}_packs_across"]))
    return scaled(value, step.optional(f"{side}_scale"), is_left=side == "lhs")


def _meaning(step: Step) -> Allowed:
    start = step.optional("accumulates") or Allowed.exactly(FLOAT32, np.zeros(step.type.shape))
    is_narrow = all(step.attrs[side].startswith("e") for side in SIDES)
    accumulator_bits = sums.FP8_ACCUMULATOR_BITS if is_narrow else None
    return sums.dot(_operand(step, "lhs"), _operand(step, "rhs"), start, accumulator_bits)


OPS = [
    Op(
        name="dot_scaled",
        weight=12,
        yields=lambda builder, type: bool(_depths(builder, type)),
        build=_build,
        text=_text,
        meaning=_meaning,
        trials={"dot_scaled": FeatureTest("tl.dot_scaled")},
        cost=16,
    )
]
