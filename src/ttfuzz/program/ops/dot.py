"""Matrix products."""

from ttfuzz.numerics import sums
from ttfuzz.numerics.allowed import Allowed
from ttfuzz.program.op import Context, Line, Op, Step
from ttfuzz.program.ops.common import keywords, tl_dtype
from ttfuzz.program.site import EXTENTS, Site
from ttfuzz.program.spec import Type

#: By result type. Repeats add weight.
_OPERAND_DTYPES = {
    "fp32": ("fp16", "fp16", "fp16", "bf16", "fp32", "fp8e4nv", "fp8e5", "fp8e4b8", "fp8e5b16", "fp8e4b15"),
    "fp16": ("fp16", "fp16", "fp8e4nv", "fp8e5"),
    "fp64": ("fp64",),
    "i32": ("i8",),
}
_MIXABLE = (("fp8e4nv", "fp8e5"), ("fp8e4b8", "fp8e5b16"))
#: How many leading bits of an fp32 operand certainly count.
_OPERAND_BITS = {"tf32": 11, "tf32x3": 11, "bf16x3": 8, "bf16x6": 8}
MOST_PRODUCTS_PER_THREAD = 8192
#: Without a matrix unit each product is an instruction of its own.
MOST_SCALAR_PRODUCTS_PER_THREAD = 512


def left_types(builder: Context, result: Type) -> list[Type]:
    *batch, rows, columns = result.shape
    types = []
    for dtype in _OPERAND_DTYPES.get(result.dtype, ()):
        if dtype not in builder.capabilities.smallest_dot:
            continue
        least_rows, least_columns, least_depth = builder.capabilities.smallest_dot[dtype]
        for depth in EXTENTS:
            left, right = Type(dtype, (*batch, rows, depth)), Type(dtype, (*batch, depth, columns))
            is_large_enough = rows >= least_rows and columns >= least_columns and depth >= least_depth
            uses_matrix_unit = min(rows, columns, depth) >= 16 and dtype != "fp64"
            most = MOST_PRODUCTS_PER_THREAD if uses_matrix_unit else MOST_SCALAR_PRODUCTS_PER_THREAD
            if is_large_enough and result.size * depth <= most * builder.threads:
                types += [left] if builder.allows(left) and builder.allows(right) else []
    return types


def _build(site: Site) -> None:
    left = site.operand(*left_types(site.builder, site.type))
    right = left.with_shape((*left.shape[:-2], left.shape[-1], site.type.shape[-1]))
    siblings = next((pair for pair in _MIXABLE if left.dtype in pair), ())
    site.operand(right, *map(right.with_dtype, siblings))
    if left.dtype in _MIXABLE[0] and left.shape[-1] >= 32:
        site.pick("imprecise", (None, None, None, 0, 32, left.shape[-1]))
    if left.dtype == "fp32":
        is_small = site.type.size * left.shape[-1] <= MOST_SCALAR_PRODUCTS_PER_THREAD * site.builder.threads
        site.pick("precision", [name for name in site.capabilities.dot_precisions if is_small or name != "ieee"])
    if site.flag("accumulates", 60):
        site.operand(site.type)


def _text(line: Line) -> str:
    out_dtype = "" if line.type.dtype == "fp32" else f", out_dtype={tl_dtype(line.type)}"
    options = keywords(input_precision=line.attrs.get("precision"), max_num_imprecise_acc=line.attrs.get("imprecise"))
    return f"tl.dot({', '.join(line.args)}{options}{out_dtype})"


def _meaning(step: Step) -> Allowed:
    left, right, *addend = step.args
    if bits := _OPERAND_BITS.get(step.attrs.get("precision", "")):
        left, right = sums.truncated(left, bits), sums.truncated(right, bits)
    dtype = step.type.element
    start = addend[0] if addend else Allowed.exactly(dtype, 0).broadcast_to(step.type.shape)
    return sums.dot(left, right, start, min(sums.FP8_ACCUMULATOR_BITS, dtype.precision) if left.dtype.is_fp8 else None)


OPS = [
    Op(
        name="dot",
        weight=60,
        yields=lambda builder, type: type.rank in (2, 3) and bool(left_types(builder, type)),
        build=_build,
        text=_text,
        meaning=_meaning,
        cost=8,
    )
]
