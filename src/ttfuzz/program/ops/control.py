"""Loops and branches, with carried values."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from ttfuzz.numerics.allowed import Allowed
from ttfuzz.program.op import Op
from ttfuzz.program.ops.common import keywords
from ttfuzz.program.ops.sources import INDEX
from ttfuzz.program.spec import Attr, Type

if TYPE_CHECKING:
    from ttfuzz.program.builder import Builder
    from ttfuzz.program.emitter import Line
    from ttfuzz.program.reference import Step
    from ttfuzz.program.site import Site

_MOST_ITERATIONS = 100  # of a nest, which bounds both the reference's time and the size of buffers
#: Start, stop and step. The index is never negative, since addresses are computed from it.
_RANGES = (
    *((0, 2, 1), (0, 3, 1), (0, 3, 1), (0, 4, 1), (0, 5, 1), (0, 1, 1), (0, 0, 1)),
    *((1, 4, 1), (3, 1, 1), (0, 5, 2), (1, 7, 3), (3, 0, -1), (4, -1, -2)),
)
_LOOP_OPTIONS: dict[str, tuple[Attr, ...]] = {
    "num_stages": (None, None, None, None, 1, 2, 3, 4),
    "loop_unroll_factor": (*[None] * 12, 1, 2, 3),
    "flatten": (False, False, False, True),
    "warp_specialize": (*[False] * 4, True),
    "disallow_acc_multi_buffer": (*[False] * 11, True),
    "disable_licm": (*[False] * 11, True),
}


def _room_for_iterations(builder: Builder) -> int:
    return _MOST_ITERATIONS // math.prod(builder.loop_bounds)


def _can_loop(builder: Builder) -> bool:
    return builder.can_nest and _room_for_iterations(builder) >= 4


def _build_for(site: Site) -> None:
    room, outer = _room_for_iterations(site.builder), site.builder.loop_bounds
    start, stop, step = site.pick("range", [each for each in _RANGES if max(each[0] + 1, each[1]) <= room])
    bound = max(start + 1, stop)
    # A triangular nest: the enclosing loop's index is added to the stop.
    if outer and step > 0 and bound + outer[-1] <= room and site.flag("triangular", 15):
        bound += outer[-1]
    if site.flag("runtime_start", 15):
        site.scalar("start", start)
    if site.flag("runtime_stop", 65):
        site.scalar("stop", stop)
    if step > 0 and site.flag("runtime_step", 10):  # Triton takes a step that it cannot see to be positive
        site.scalar("step", step)
    for name in site.capabilities.loop_options:
        if name in _LOOP_OPTIONS:
            site.pick(name, _LOOP_OPTIONS[name])

    if site.result_types:
        site.operand(site.type)
        site.result_types += [site.free_operand() for _ in range(site.pick("carried", (0, 0, 0, 0, 1, 1, 2)))]
    site.region([INDEX, *site.result_types], site.result_types, bound)


def _for_text(line: Line) -> None:
    start, stop, step = (
        line.params.get(key, str(n)) for key, n in zip(("start", "stop", "step"), line.attrs["range"], strict=True)
    )
    if line.attrs.get("triangular"):
        stop += f" + {line.drivers[-1]}"
    options = keywords(**{name: line.attrs.get(name) for name in _LOOP_OPTIONS})
    body = line.node.regions[0]
    index = f"i{body.params[0].id}"
    line.assign(line.results, line.args)
    header = f"for {index} in {'tl.range' if options else 'range'}({start}, {stop}, {step}{options}):"
    line.block(header, body, [index, *line.results], is_loop=True)


def _for_meaning(step: Step) -> tuple[Allowed, ...]:
    start, stop, stride = map(step.number, ("start", "stop", "step"), step.attrs["range"])
    carried = tuple(step.args)
    for index in range(start, stop + (step.drivers[-1] if step.attrs.get("triangular") else 0), stride):
        carried = step.run(step.node.regions[0], [Allowed.exactly(INDEX.element, index), *carried], is_loop=True)
    return carried


def _build_if(site: Site) -> None:
    site.operand(Type("i1"))
    if site.result_types:
        site.more_results(site.pick("carried", (0, 0, 0, 1)))
    for _ in range(2 if site.result_types or site.flag("has_else", 30) else 1):
        site.region([], site.result_types)


def _if_text(line: Line) -> None:
    for header, region in zip((f"if {line.args[0]}:", "else:"), line.node.regions, strict=False):
        line.block(header, region)


def _if_meaning(step: Step) -> tuple[Allowed, ...]:
    taken = step.node.regions[not step.decide(step.args[0]) :]
    return step.run(taken[0]) if taken else ()


OPS = [
    Op(
        name="for",
        weight=26,
        yields=lambda builder, type: _can_loop(builder),
        stands_alone=lambda builder: 5 * _can_loop(builder),
        build=_build_for,
        text=_for_text,
        meaning=_for_meaning,
    ),
    Op(
        name="if",
        weight=7,
        yields=lambda builder, type: builder.can_nest,
        stands_alone=lambda builder: 2 * builder.can_nest,
        build=_build_if,
        text=_if_text,
        meaning=_if_meaning,
    ),
]
