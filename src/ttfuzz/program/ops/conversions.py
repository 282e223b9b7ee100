"""Casts and bitcasts."""

import numpy as np

from ttfuzz.numerics import casts, elementwise
from ttfuzz.numerics.allowed import Allowed, select
from ttfuzz.numerics.dtypes import DTYPES, DType
from ttfuzz.program.op import Line, Op, Site, Step
from ttfuzz.program.ops.common import anything, keywords, of_kind, tl_dtype


def _converts(source: DType, destination: DType) -> bool:
    if "fp8e4b15" in (source.name, destination.name):
        return bool({"fp16", "fp32"} & {source.name, destination.name})
    both_float = source.is_float and destination.is_float
    return source != destination and (both_float or not (source.is_fp8 or destination.is_fp8))


def _build_cast(site: Site) -> None:
    sources = [name for name in site.capabilities.dtypes if _converts(DTYPES[name], site.type.element)]
    source, dtype = site.operand(*map(site.type.with_dtype, sources)).element, site.type.element
    if source.is_float and dtype.is_float and dtype.bits < source.bits:
        site.pick("rounding", (None, None, None, None, "rtne", "rtz"))
    if _safe_range(source, dtype):
        site.drops_guard()


def _safe_range(source: DType, destination: DType) -> tuple[float, float] | None:
    """Floats outside this open interval become 0 first: converting them to the integer is undefined."""
    if not source.is_float or not destination.is_int:
        return None
    limit = 2.0 ** min(destination.bits - 1, 15 if source.name == "fp16" else 62)
    return -limit if destination.is_signed else -1.0, limit


def _cast_text(line: Line) -> str:
    value = line.args[0]
    if not line.attrs.get("unguarded") and (safe := _safe_range(line.arg_types[0].element, line.type.element)):
        value = f"tl.where(({value} > {safe[0]}) & ({value} < {safe[1]}), {value}, 0.0)"
    return f"{value}.to({tl_dtype(line.type)}{keywords(fp_downcast_rounding=line.attrs.get('rounding'))})"


def _cast_meaning(step: Step) -> Allowed:
    value, dtype = step.args[0], step.type.element
    if safe := _safe_range(value.dtype, dtype):
        low, high, zero = (Allowed.exactly(value.dtype, number) for number in (*safe, 0))
        above, below = elementwise.compare(np.greater, value, low), elementwise.compare(np.less, value, high)
        value = select(elementwise.integer(np.logical_and, above, below), value, zero)
        step.require(casts.fits_integer(value, dtype) | ~value.known, "the value does not fit the integer type")
    return casts.cast(value, dtype, toward_zero=step.attrs.get("rounding") == "rtz")


def _build_bitcast(site: Site) -> None:
    dtype = site.type.element
    sources = [name for name in site.capabilities.dtypes if DTYPES[name].bits == dtype.bits and name != dtype.name]
    site.operand(*map(site.type.with_dtype, sources))


OPS = [
    Op(
        name="cast",
        weight=16,
        yields=of_kind(anything),
        build=_build_cast,
        text=_cast_text,
        meaning=_cast_meaning,
        cost=3,
    ),
    Op(
        name="bitcast",
        weight=2,
        yields=of_kind(lambda dtype: anything(dtype) and not dtype.is_bool),
        build=_build_bitcast,
        text=lambda line: f"{line.args[0]}.to({tl_dtype(line.type)}, bitcast=True)",
        meaning=lambda step: casts.bitcast(step.args[0], step.type.element),
    ),
]
