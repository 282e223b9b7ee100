"""Loops, branches and functions, with carried values."""

import math

from ttfuzz.numerics.allowed import Allowed
from ttfuzz.program.buffers import ReturnedError
from ttfuzz.program.op import Context, Line, Loop, Nesting, Op, Site, Step
from ttfuzz.program.ops.common import INDEX, keywords
from ttfuzz.program.spec import Attr, Type

_MOST_ITERATIONS = 100  # of a nest, which bounds both the reference's time and the size of buffers
_CONDITION = Type("i1")
#: Start, stop and step. The index is never negative, since addresses are computed from it.
_RANGES = (
    *[(0, 2, 1), (0, 3, 1), (0, 3, 1), (0, 4, 1), (0, 5, 1)] * 4,
    *[(0, 1, 1), (1, 4, 1), (0, 5, 2), (1, 7, 3), (3, 0, -1), (4, -1, -2), (0, 8, 1)] * 2,
    *((0, 0, 1), (3, 1, 1), (7, 2, 3), (1, 6, -2), (0, 17, 1), (2, 23, 3)),
)
_LOOP_OPTIONS: dict[str, tuple[Attr, ...]] = {
    "num_stages": (None, None, None, None, 1, 2, 3, 4),
    "loop_unroll_factor": (*[None] * 20, 1, 2, 3, 4),
    "flatten": (False, False, False, True),
    "warp_specialize": (*[False] * 4, True),
    "disallow_acc_multi_buffer": (*[False] * 11, True),
    "disable_licm": (*[False] * 11, True),
}


def _room_for_iterations(builder: Context) -> int:
    return _MOST_ITERATIONS // math.prod(builder.loop_bounds)


def _can_loop(builder: Context) -> bool:
    return builder.can_nest and _room_for_iterations(builder) >= 4


def _build_body(site: Site, bound: int) -> None:
    if site.result_types:
        site.operand(site.type)
        site.result_types += [site.free_operand() for _ in range(site.pick("carried", (0, 0, 0, 0, 0, 1, 1, 2)))]
    site.region([INDEX, *site.result_types], site.result_types, Nesting(loop_bound=bound))


def _build_for(site: Site) -> None:
    room, outer = _room_for_iterations(site.builder), site.builder.loop_bounds
    start, stop, step = site.pick("range", [each for each in _RANGES if max(each[0] + 1, each[1]) <= room])
    bound = max(start + 1, stop)
    if bound <= 3 and site.flag("static", 5):
        return _build_body(site, bound)
    # A triangular nest: the enclosing loop's index is added to the stop.
    if outer and step > 0 and bound + outer[-1] <= room and site.flag("triangular", 15):
        bound += outer[-1]
    # A persistent kernel's loop, whose iterations the program instances share out.
    if not (start == 0 and step == 1 and site.flag("persistent", 6)):
        if site.flag("runtime_start", 15):
            site.scalar("start", start)
        if step > 0 and site.flag("runtime_step", 10):  # Triton takes a step that it cannot see to be positive
            site.scalar("step", step)
    if site.flag("runtime_stop", 65):
        site.scalar("stop", stop)
    for name in site.capabilities.loop_options:
        if name in _LOOP_OPTIONS:
            site.pick(name, _LOOP_OPTIONS[name])
    return _build_body(site, bound)


def _index_name(line: Line) -> str:
    return f"i{line.node.regions[0].params[0].id}"


def _for_text(line: Line) -> None:
    attrs, index = line.attrs, _index_name(line)
    bounds = zip(("start", "stop", "step"), attrs["range"], strict=True)
    start, stop, step = (line.params.get(key, str(n)) for key, n in bounds)
    if attrs.get("triangular"):
        stop += f" + {line.drivers[-1]}"
    if attrs.get("persistent"):
        start, step = "tl.program_id(0)", "tl.num_programs(0)"
    options = keywords(**{name: attrs.get(name) for name in _LOOP_OPTIONS})
    function = "tl.static_range" if attrs.get("static") else "tl.range" if options else "range"
    counter = f"{index}_constant" if attrs.get("static") else index
    line.assign(line.results, line.args)
    header = f"for {counter} in {function}({start}, {stop}, {step}{options}):"
    first = [f"{index} = {counter}"] if counter != index else []
    line.block(header, line.node.regions[0], Loop(index, start, step), first)


def _iterate(step: Step, index: int, carried: tuple[Allowed, ...]) -> tuple[Allowed, ...]:
    return step.run(step.node.regions[0], [Allowed.exactly(INDEX.element, index), *carried], is_loop=True)


def _for_meaning(step: Step) -> tuple[Allowed, ...]:
    start, stop, stride = map(step.number, ("start", "stop", "step"), step.attrs["range"])
    if step.attrs.get("persistent"):
        start, stride = step.drivers[0], step.grid[0]
    carried = tuple(step.args)
    for index in range(start, stop + (step.drivers[-1] if step.attrs.get("triangular") else 0), stride):
        carried = _iterate(step, index, carried)
    return carried


def _build_while(site: Site) -> None:
    site.scalar("stop", stop := site.pick("stop", (2, 2, 3, 3, 3, 4, 4, 1, 1, 0)))
    if site.result_types and site.flag("stops_early", 30):  # on a condition that the loop carries
        site.operand(site.type)
        site.result_types.append(site.operand(_CONDITION))
        return site.region([INDEX, *site.result_types], site.result_types, Nesting(loop_bound=max(stop, 1)))
    return _build_body(site, max(stop, 1))


def _while_text(line: Line) -> None:
    index = _index_name(line)
    condition = f"{index} < {line.params['stop']}"
    if line.attrs.get("stops_early"):
        condition = f"({condition}) & (({index} == 0) | {line.results[1]})"
    line.assign([index, *line.results], ["0", *line.args])
    line.block(f"while {condition}:", line.node.regions[0], Loop(index, "0", "1", at_end=[f"{index} += 1"]))


def _while_meaning(step: Step) -> tuple[Allowed, ...]:
    carried = tuple(step.args)
    for index in range(step.number("stop", 0)):
        if index and step.attrs.get("stops_early") and not step.decide(carried[1]):
            break
        carried = _iterate(step, index, carried)
    return carried


def _build_if(site: Site) -> None:
    if is_dead := site.flag("never", 12):  # the compiler cannot tell that the first branch never runs
        site.scalar("never", 0)
    else:
        site.operand(_CONDITION)
    if site.result_types:
        site.more_results(site.pick("carried", (0, 0, 0, 1)))
    for branch in range(2 if site.result_types or site.flag("has_else", 30) else 1):
        site.region([], site.result_types, Nesting(never_runs=is_dead and branch == 0))


def _if_text(line: Line) -> None:
    condition = f"{line.params['never']} > 0" if line.attrs["never"] else line.args[0]
    for header, region in zip((f"if {condition}:", "else:"), line.node.regions, strict=False):
        line.block(header, region)


def _if_meaning(step: Step) -> tuple[Allowed, ...]:
    holds = step.number("never", 0) if step.attrs["never"] else step.decide(step.args[0])
    then, *otherwise = step.node.regions
    if holds:
        return step.run(then)
    return step.run(otherwise[0]) if otherwise else ()


def _return_text(line: Line) -> None:
    with line.indented(f"if {line.drivers[line.attrs['axis']]} >= {line.params['programs']}:"):
        line.write("return")


def _build_return(site: Site) -> None:
    """The last program instances leave, or none does."""
    axis = site.pick("axis", (0, 0, 1))
    site.scalar("programs", max(site.builder.grid[axis] - site.pick("leaving", (0, 1)), 1))


def _return_meaning(step: Step) -> None:
    if step.drivers[step.attrs["axis"]] >= step.number("programs", 0):
        raise ReturnedError


def _build_call(site: Site) -> None:
    if site.result_types:
        site.more_results(site.pick("carried", (0, 0, 0, 1)))
    noinline = not any(type.rank for type in site.result_types) and site.flag("noinline", 65)
    site.region([], site.result_types, Nesting(is_function=True, sees_only_scalars=noinline))


OPS = [
    Op(
        name="for",
        weight=36,
        yields=lambda builder, type: _can_loop(builder),
        stands_alone=lambda builder: 12 * _can_loop(builder),
        build=_build_for,
        text=_for_text,
        meaning=_for_meaning,
    ),
    Op(
        name="while",
        weight=6,
        yields=lambda builder, type: _can_loop(builder),
        stands_alone=lambda builder: 2 * _can_loop(builder),
        build=_build_while,
        text=_while_text,
        meaning=_while_meaning,
    ),
    Op(
        name="if",
        weight=12,
        yields=lambda builder, type: builder.can_nest,
        stands_alone=lambda builder: 5 * builder.can_nest,
        build=_build_if,
        text=_if_text,
        meaning=_if_meaning,
    ),
    Op(
        name="return",
        weight=4,
        stands_alone=lambda builder: 5 * (not builder.loop_bounds and not builder.in_function),
        build=_build_return,
        text=_return_text,
        meaning=_return_meaning,
        has_effect=True,
    ),
    Op(
        name="call",
        weight=4,
        yields=lambda builder, type: builder.can_nest,
        stands_alone=lambda builder: 3 * builder.can_nest,
        build=_build_call,
        text=lambda line: line.call(
            line.node.regions[0], "@triton.jit" + "(noinline=True)" * line.attrs.get("noinline", 0)
        ),
        meaning=lambda step: step.run(step.node.regions[0]),
    ),
]
