"""Edits that write a value as people write Python. They test the front end's reading of it."""

from ttfuzz.source.flow.body import Body, Point, code, flow_edit, once_if, range_of, uses_in
from ttfuzz.source.text import FLOAT, INT

_AT_THE_EDGE_PERCENT = 30
_HELPER = "@triton.jit\ndef {}(value, times=2, plus: tl.constexpr = 1):\n    {}"
_BODIES = (
    "return value * times + plus",
    "if plus:\n        value += plus\n    return value * times",
    "for _ in tl.static_range(plus):\n        value += times\n    return value",
)
_CALLS = ("{0}", "{0}, 3", "{0}, plus=2", "{0}, plus=0, times=3", "{0}, 1, True", "times=3, value={0}")


def _numbers(body: Body, point: Point) -> list[str]:
    """Leaves out integers that the loops only index by, since a change of those mostly strays."""
    floats = [name for name in point.known if body.kind_of(name) == FLOAT]
    return floats + [name for name in point.known if body.kind_of(name) == INT and name in body.carried]


def _used_numbers(body: Body, point: Point) -> list[str]:
    return sorted({node.id for node in uses_in(point.statement)} & {*_numbers(body, point)})


def _other(body: Body, point: Point, name: str) -> str:
    return body.choices.pick([*body.alike(name, point.known), f"{name} + 1", name])


def _typed(body: Body, name: str, value: str) -> str:
    type = body.type_of(name)
    assert type
    return f"{name} = ({value}).to({type.dtype})"


@flow_edit(_numbers)
def in_a_tuple(body: Body, point: Point, name: str) -> None:
    """Inside a loop, the tuple may be carried from trip to trip."""
    pair, spare, other = body.fresh("pair"), body.fresh(name), _other(body, point, name)
    forms = [
        f"{pair} = ({name}, {other})\n{spare}, {name} = {pair}",
        f"{pair} = (({other}, {name}), 2)\n({name}, {spare}), _ = {pair}",
        f"{pair} = ({name},) + ({other}, {name})\n{name} = {pair}[-2]",
        f"{pair} = ({other}, {name}, {other})[1:]\n{name} = {pair}[0] - {pair}[1]",
        f"{spare} = {name}\n{name}, {spare} = {other} + {spare}, {name}\n{name} = {name} - {spare}",
    ]
    if point.loops and body.choices.percent(50):
        start = body.start_before(point, loop := point.loops[-1], name)
        point.insert(f"{name}, {pair} = {pair}[0], ({pair}[1], {name} + {pair}[0])")
        body.before(loop).insert(f"{spare} = {start}\n{pair} = ({spare}, {spare})")
    else:
        point.insert(body.choices.pick(forms))


@flow_edit(lambda body, point: [name for name in _numbers(body, point) if point.loops and name in body.carried])
def aliased_start(body: Body, point: Point, name: str) -> None:
    """A second carried value starts as the very same one, and then follows it a trip behind."""
    loop, other = point.loops[-1], body.fresh(name)
    if name not in body.before(loop).known:
        return
    forms = (f"{other}, {name} = {name}, {name} + {other}", f"{name}, {other} = {other}, {name} + {other}")
    point.insert(body.choices.pick((*forms, f"{other} = {name}")))
    outside = body.before(loop)
    if body.is_showable(name):
        outside._replace(at=outside.at + 1).insert(body.showing(other, outside.loops))
    outside.insert(f"{other} = {name}")


@flow_edit(_numbers)
def comprehension(body: Body, point: Point, name: str) -> None:
    """Outside loops, its variable may hide one of the kernel's."""
    parts, choices = body.fresh("parts"), body.choices
    hidden = [] if point.loops else [each for each in body.alike(name, point.known) if each not in body.set_in_loops]
    item = choices.pick([body.fresh("item"), *hidden])
    test = choices.pick(("", "", f" if {item} != 1", f" if {item} % 2"))
    point.insert(
        f"{parts} = [{name} * {item} for {item} in (1, 2, 3){test}]\n{_typed(body, name, f'{parts}[1] - {parts}[0]')}"
    )


@flow_edit(_used_numbers)
def default_arguments(body: Body, point: Point, name: str) -> None:
    """A helper is called twice, with other arguments each time."""
    function, choices = body.fresh("function"), body.choices
    helper = _HELPER.format(function, choices.pick(_BODIES))
    body.tree.body.insert(body.tree.body.index(body.kernel), *code(helper))
    first, second = (f"{function}({choices.pick(_CALLS).format(name)})" for _ in range(2))
    choices.pick(uses_in(point.statement, name)).id = (other := body.fresh(name))
    point.insert(_typed(body, other, f"{first} - {second}"))


@flow_edit(_numbers)
def implicit_condition(body: Body, point: Point, name: str) -> None:
    """An integer stands where a truth value is wanted, or tests are joined as Python joins them."""
    number, other = body.trip(point.loops[-1]) if point.loops else body.three(), _other(body, point, name)
    tests = (
        f"{number} & 2",
        f"not {number} > 1",
        f"{number} > 0 and {number} != 2",
        f"{number} == 0 or False",
    )
    test = body.choices.pick(tests)
    point.insert(body.choices.pick((f"if {test}:\n    {name} = {other}", f"{name} = {other} if {test} else {name}")))


@flow_edit(lambda body, point: once_if(range_of(point.statement)))
def narrow_bounds(body: Body, point: Point, _: str) -> None:
    """A short loop before this one counts in a narrow or unsigned type, perhaps near where its sign would change."""
    index, total = body.fresh("index"), body.fresh("total")
    dtype, middle = body.choices.pick(
        (("uint8", 2**7), ("uint16", 2**15), ("uint32", 2**31), ("int8", 0), ("int64", 2**32))
    )
    middle = middle if body.choices.percent(_AT_THE_EDGE_PERCENT) else 8
    start, stop = (f"tl.cast({body.three()}.to(tl.int64) + {middle + shift}, tl.{dtype})" for shift in (-5, -1))
    counting = f"{total} = 0\nfor {index} in range({start}, {stop}):\n    {total} += ({index} & 7).to(tl.int32) + 1"
    point.insert(f"{counting}\n{body.showing(total, point.loops)}")
