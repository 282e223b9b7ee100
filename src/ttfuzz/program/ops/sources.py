"""Values that come from nowhere: constants, ranges, program ids and integer arguments."""

import numpy as np

from ttfuzz.numerics import casts
from ttfuzz.numerics.allowed import Allowed
from ttfuzz.numerics.dtypes import FLOAT64, DType
from ttfuzz.program.op import FeatureTest, Line, Op, Site, Step
from ttfuzz.program.ops.common import INDEX, bit_patterns, floats, full, native_fp8, of_kind, supported

_ARGUMENT_VALUES = (2, 0, 1, 3, 4, 7, 16, 32, 33, 128, -1, -16)


def constants(dtype: DType) -> tuple[float, ...]:
    if dtype.is_bool:
        return (0, 1)
    if dtype.is_float:
        return (0.0, 1.0, 1.0, 2.0, -1.0, 0.5, 3.0, -0.25, 8.0, -0.0, 1.3)
    negatives = (-1, -3, -16, dtype.min) if dtype.is_signed else ()
    return (0, 0, 1, 1, 2, 3, 4, 7, 8, 16, 32, 64, 100, dtype.max, *negatives)


def _build_constant(site: Site) -> None:
    values = constants(site.type.element)
    site.pick("value", [str(value) for value in values])  # as text, since the largest u64 fits no stored integer


def _constant_meaning(step: Step) -> Allowed:
    text, dtype = step.attrs["value"], step.type.element
    value = Allowed.exactly(FLOAT64, float(text)).with_sign() if dtype.is_float else Allowed.exactly(dtype, int(text))
    return casts.cast(value, dtype).broadcast_to(step.type.shape)


def _range_text(line: Line) -> str:
    return line.arange(line.type.size, start=line.attrs["start"])


OPS = [
    Op(
        name="constant",
        weight=4,
        yields=of_kind(lambda dtype: bit_patterns(dtype) or floats(dtype)),
        build=_build_constant,
        text=lambda line: full(line, line.attrs["value"]),
        meaning=_constant_meaning,
        is_leaf=True,
        cost=0,
    ),
    Op(
        name="fp8_constant",
        weight=2,
        yields=supported("fp8_constant"),
        build=_build_constant,
        text=lambda line: full(line, line.attrs["value"]),
        meaning=_constant_meaning,
        is_leaf=True,
        trials={"fp8_constant": FeatureTest("tl.full([32], 1.0, v.dtype)", native_fp8)},
    ),
    Op(
        name="arange",
        weight=10,
        yields=lambda builder, type: type.dtype == "i32" and type.rank == 1,
        build=lambda site: site.pick("start", (0, 0, 0, 1, 16, site.type.size)),
        text=_range_text,
        meaning=lambda step: Allowed.exactly(step.type.element, np.arange(step.type.size) + step.attrs["start"]),
        is_leaf=True,
    ),
    Op(
        name="program_id",
        weight=10,
        yields=lambda builder, type: type == INDEX,
        build=lambda site: site.pick("axis", (0, 0, 1, 2)),
        text=lambda line: f"tl.program_id({line.attrs['axis']})",
        meaning=lambda step: Allowed.exactly(INDEX.element, step.drivers[step.attrs["axis"]]),
        is_leaf=True,
    ),
    Op(
        name="num_programs",
        weight=2,
        yields=lambda builder, type: type == INDEX,
        build=lambda site: site.pick("axis", (0, 0, 1, 2)),
        text=lambda line: f"tl.num_programs({line.attrs['axis']})",
        meaning=lambda step: Allowed.exactly(INDEX.element, step.grid[step.attrs["axis"]]),
        is_leaf=True,
    ),
    Op(
        name="argument",
        weight=12,
        yields=lambda builder, type: type == INDEX,
        build=lambda site: site.scalar("arg", site.pick("value", _ARGUMENT_VALUES)),
        text=lambda line: line.params["arg"],
        meaning=lambda step: Allowed.exactly(INDEX.element, step.number("arg", 0)),
        is_leaf=True,
    ),
]
