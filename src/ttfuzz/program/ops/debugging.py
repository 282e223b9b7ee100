"""Statements that change no result: barriers, assertions that hold, assumptions that are never reached, and prints."""

from collections.abc import Callable

from ttfuzz.program.op import Context, Line, Op, Site
from ttfuzz.program.ops.common import bit_patterns, dtypes_of, floats, integers
from ttfuzz.program.spec import Type


def _build_print(site: Site) -> None:
    site.free_operand(dtypes_of(site.builder, lambda dtype: bit_patterns(dtype) or floats(dtype)))
    site.flag("hex", 30)


def _statement(
    name: str, weight: Callable[[Context], int], build: Callable[[Site], object], text: Callable[[Line], str], cost: int
) -> Op:
    return Op(
        name=name,
        weight=1,
        stands_alone=weight,
        build=build,
        text=text,
        meaning=lambda step: None,
        has_effect=True,
        cost=cost,
    )


OPS = [
    _statement("barrier", lambda builder: 1, lambda site: None, lambda line: "tl.debug_barrier()", cost=1),
    _statement(
        "device_assert",
        lambda builder: 16 * bool(builder.options.get("debug")),  # without it the front end drops them
        lambda site: site.free_operand(dtypes_of(site.builder, integers)),
        lambda line: f'tl.device_assert(({line.args[0]} | 1) != 0, "an odd number is zero")',
        cost=3,
    ),
    _statement(
        "unreached_assume",
        lambda builder: 10 * builder.never_runs,  # so it may be false, and must say nothing about the code around it
        lambda site: site.operand(Type("i1")),
        lambda line: f"tl.assume({line.args[0]})",
        cost=0,
    ),
    _statement(
        "device_print",
        lambda builder: 1,
        _build_print,
        lambda line: f'tl.device_print("value", {line.args[0]}, hex={line.attrs["hex"]})',
        cost=40,
    ),
]
