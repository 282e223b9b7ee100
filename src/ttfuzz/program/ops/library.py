"""What Triton builds on top of its own ops or passes through to the target: libdevice, assembly, softmax, maps."""

import numpy as np

from ttfuzz.numerics import elementwise as real
from ttfuzz.numerics import folds
from ttfuzz.numerics.allowed import Allowed
from ttfuzz.numerics.elementwise import integer, monotone
from ttfuzz.numerics.functions import FUNCTIONS
from ttfuzz.numerics.libdevice import meaning_of
from ttfuzz.numerics.rounding import NEAREST, approximate
from ttfuzz.program.capabilities import Overload
from ttfuzz.program.op import Context, FeatureTest, Line, Op, Site, Step
from ttfuzz.program.ops.common import integers, of_kind, tl_dtype, wide_floats
from ttfuzz.program.spec import Type

_ENDLESS = ("jn", "yn")  # their time grows with their integer operand
_JUDGED_WEIGHT = 8


def _overloads_for(builder: Context, type: Type) -> list[Overload]:
    return [each for each in builder.capabilities.libdevice.get(type.dtype, ()) if each.function not in _ENDLESS]


def _build_libdevice(site: Site) -> None:
    overloads = _overloads_for(site.builder, site.type)
    names = [each.function for each in overloads for _ in range(_JUDGED_WEIGHT if meaning_of(*each) else 1)]
    function = site.pick("function", names)
    open_ones = [each.operands for each in overloads if each.function == function]
    for at in range(len(open_ones[0])):
        dtype = site.operand(*(site.type.with_dtype(each[at]) for each in open_ones)).dtype
        open_ones = [each for each in open_ones if each[at] == dtype]


def _libdevice_meaning(step: Step) -> Allowed:
    meaning = meaning_of(step.attrs["function"], tuple(each.dtype.name for each in step.args), step.type.dtype)
    return meaning(*step.args) if meaning else Allowed.exactly(step.type.element, np.zeros(step.type.shape), False)


_BITWISE = {"xor": np.bitwise_xor, "and": np.bitwise_and, "or": np.bitwise_or}


def _build_assembly(site: Site) -> None:
    site.attrs["is_ptx"] = site.capabilities.target.startswith("cuda")
    site.pick("operation", list(_BITWISE))
    site.flag("is_pure", 70)
    site.operand(site.type)
    site.operand(site.type)
    if site.flag("has_two_results", 25):
        site.result_types.append(site.type)


def _assembly_text(line: Line) -> str:
    """Narrow elements are packed into one register."""
    attrs, bits, count = line.attrs, line.type.element.bits, len(line.results)
    form, register = ("{}.b32 ${}, ${}, ${};", "r") if attrs["is_ptx"] else ("v_{}_b32 ${}, ${}, ${}", "v")
    operations = (attrs["operation"], "xor")[:count]
    code = "\\n".join(form.format(name, result, count, count + 1) for result, name in enumerate(operations))
    constraints = ",".join([f"={'&' * (count > 1)}{register}"] * count + [register] * 2)
    dtype = tl_dtype(line.type) if count == 1 else f"({tl_dtype(line.type)}, {tl_dtype(line.type)})"
    operands = f"[{', '.join(line.args)}], {dtype}, is_pure={attrs['is_pure']}, pack={32 // bits}"
    return f'tl.inline_asm_elementwise("{code}", "{constraints}", {operands})'


def _assembly_meaning(step: Step) -> tuple[Allowed, ...]:
    operations = (step.attrs["operation"], "xor")[: len(step.node.results)]
    return tuple(integer(_BITWISE[name], *step.args) for name in operations)


def _build_map(site: Site) -> None:
    site.flag("loops", 30)
    site.operand(site.type)
    site.operand(site.type)


def _map_text(line: Line) -> str:
    if line.attrs["loops"]:
        function = line.helper("add_thrice", "a, b", "for _ in range(3):", "    a += b", "return a")
    else:
        function = line.helper("distance", "a, b", "if a < b:", "    return b - a", "else:", "    return a - b")
    return f"tl.map_elementwise({function}, {', '.join(line.args)})"


def _map_meaning(step: Step) -> Allowed:
    return integer(lambda a, b: a + b + b + b if step.attrs["loops"] else np.where(a < b, b - a, a - b), *step.args)


def _softmax_meaning(step: Step) -> Allowed:
    value, along = step.args[0], folds.reduction(step.attrs["axis"], keep_dims=True)
    shifted = monotone(np.subtract, NEAREST, value, folds.combine(value, np.maximum, along).broadcast_to(value.shape))
    powers = FUNCTIONS["exp"](shifted)
    return real.divide(powers, folds.combine(powers, np.add, along).broadcast_to(value.shape), approximate(3))


OPS = [
    Op(
        name="libdevice",
        weight=4,
        yields=lambda builder, type: bool(_overloads_for(builder, type)),
        build=_build_libdevice,
        text=lambda line: f"libdevice.{line.attrs['function']}({', '.join(line.args)})",
        meaning=_libdevice_meaning,
        cost=30,
    ),
    Op(
        name="inline_asm",
        weight=3,
        yields=lambda builder, type: type.element.is_int and type.element.bits <= 32 <= type.size * type.element.bits,
        build=_build_assembly,
        text=_assembly_text,
        meaning=_assembly_meaning,
        cost=3,
    ),
    Op(
        name="map_elementwise",
        weight=2,
        yields=of_kind(integers, least_rank=1),
        build=_build_map,
        text=_map_text,
        meaning=_map_meaning,
        trials={"map_elementwise": FeatureTest("tl.map_elementwise")},
        cost=12,
    ),
    Op(
        name="softmax",
        weight=2,
        yields=of_kind(wide_floats, least_rank=1),
        build=lambda site: (site.pick("axis", range(site.type.rank)), site.operand(site.type)),
        text=lambda line: f"tl.softmax({line.args[0]}, {line.attrs['axis']}, keep_dims=True)",
        meaning=_softmax_meaning,
        cost=20,
    ),
]
