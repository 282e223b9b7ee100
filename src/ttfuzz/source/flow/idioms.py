"""Edits that write a value as people write Python. They test the front end's reading of it."""

import ast

from ttfuzz.source.flow.body import Body, Point, expression, flow_edit, offset_sums, once_if, range_of, uses_in
from ttfuzz.source.text import FLOAT, INT

_AT_THE_EDGE_PERCENT = 30
_OFFSET_TYPES = ("int8", "uint8", "int16", "uint16", "int64", "uint64")
_HELPER = "@triton.jit\ndef {}(value, times=2, plus: tl.constexpr = 1):\n    {}"
_BODIES = (
    "return value * times + plus",
    "if plus:\n        value += plus\n    return value * times",
    "for _ in tl.static_range(plus):\n        value += times\n    return value",
)
_CALLS = ("{0}", "{0}, 3", "{0}, plus=2", "{0}, plus=0, times=3", "{0}, 1, True", "times=3, value={0}")

#: Each has a call with an effect in another place, and leaves a number in `result`.
_PLACES_OF_AN_EFFECT = (
    "{result} = {call}",
    "{result}: tl.int32 = {call}",
    "{result} = 1\n{result} += {call}",
    "{result} = 2 * {call} - {call}",
    "{first}, {second} = {call}, {call}\n{result} = 2 * {first} - {second}",
    "{result} = {pair}({call}, {call})",
    "{result} = {pair}({call}, second={call})",
    "{result} = {pair}(second={call}, first={call})",
    "{result} = {call} if {three} > 1 else 2 * {call}",
    "{result} = ({call}, {call})[1]",
    "{result} = [{call} + each for each in (0, 10)][1]",
    "{result} = 0\nif {call} > 1:\n    {result} = {call}",
    "{result} = 0\nfor {first} in range({call} & 3):\n    {result} += {first} + 1",
    "{result} = 0\nfor {first} in range({call} & 1, {call} & 7):\n    {result} += {first} + 1",
    "{result} = ({first} := {call}) + {first}",
    "{result} = 0\nwhile ({result} := {call}) & 3:\n    pass",
    "{result} = 0\nif ({result} := {call}) > 99:\n    {result} = 0",
)
_TICKET = "@triton.jit\ndef {}(counter):\n    return tl.atomic_add(counter + tl.program_id(0), 1)"
_PAIR = "@triton.jit\ndef {}(first, second):\n    return 2 * first - second"
#: Each defines `f` and `g`, which differ only in what no argument's type tells, and says how to call them.
_TWINS = (
    (
        "def {f}_with(factor):\n    factor = tl.constexpr(factor)\n    @triton.jit\n    def times(value):\n"
        "        return value * factor\n    return times\n{f}, {g} = {f}_with(2), {f}_with(3)",
        "{f}({x}) - {g}({x})",
    ),
    (
        "import collections\n{f}, {g} = collections.namedtuple('{f}', 'a b'), collections.namedtuple('{g}', 'b a')\n"
        "@triton.jit\ndef {f}_of(pair):\n    return pair.a - pair.b",
        "{f}_of({f}(a={x} + 1, b={x} * 2)) + {f}_of({g}(a={x} + 1, b={x} * 2))",
    ),
    (
        "@triton.jit\ndef {f}(value, by: tl.constexpr):\n    return value * by[0] + by[1]",
        "{f}({x}, (2, 1)) - {f}({x}, (1, 2))",
    ),
    (
        "@triton.jit\ndef {g}(value):\n    return value + 1\n@triton.jit\ndef {g}_twice(value):\n    return value + 2\n"
        "@triton.jit\ndef {f}(value, step: tl.constexpr):\n    return step(value)",
        "{f}({x}, {g}) - 2 * {f}({x}, {g}_twice)",
    ),
)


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
    if choices.percent(25):
        item = body.fresh(name)
        made = f"{item} = {name}\n{parts} = [2 * {item} for {item} in ({name} + 1, {name} - 1)]"
        return point.insert(f"{made}\n{_typed(body, name, f'{parts}[0] - {parts}[1] + {item}')}")
    test = choices.pick(("", "", f" if {item} != 1", f" if {item} % 2"))
    point.insert(
        f"{parts} = [{name} * {item} for {item} in (1, 2, 3){test}]\n{_typed(body, name, f'{parts}[1] - {parts}[0]')}"
    )


@flow_edit(_used_numbers)
def default_arguments(body: Body, point: Point, name: str) -> None:
    """A helper is called twice, with other arguments each time."""
    function, choices = body.fresh("function"), body.choices
    body.define(_HELPER.format(function, choices.pick(_BODIES)))
    first, second = (f"{function}({choices.pick(_CALLS).format(name)})" for _ in range(2))
    choices.pick(uses_in(point.statement, name)).id = (other := body.fresh(name))
    point.insert(_typed(body, other, f"{first} - {second}"))


@flow_edit(_used_numbers)
def twin_helpers(body: Body, point: Point, name: str) -> None:
    """The front end compiles a helper once for each kind of call, and must tell these two apart."""
    definitions, call = body.choices.pick(_TWINS)
    names = {"f": body.fresh("function"), "g": body.fresh("function"), "x": name}
    body.define(definitions.format(**names))
    body.choices.pick(uses_in(point.statement, name)).id = (other := body.fresh(name))
    point.insert(_typed(body, other, call.format(**names)))


@flow_edit(lambda body, point: once_if(range_of(point.statement)))
def side_effect(body: Body, point: Point, _: str) -> None:
    """A call that draws a ticket must run as often as Python runs it, and in Python's order."""
    names = {each: body.fresh(each) for each in ("result", "first", "second", "pair", "ticket")}
    place = body.choices.pick(_PLACES_OF_AN_EFFECT)
    body.define(_TICKET.format(names["ticket"]))
    if "{pair}" in place:
        body.define(_PAIR.format(names["pair"]))
    call = f"{names['ticket']}({body.add_argument('tickets', '*i32')})"
    point.insert(
        f"{place.format(call=call, three=body.three(), **names)}\n{body.showing(names['result'], point.loops)}"
    )


@flow_edit(lambda body, point: once_if(offset_sums(point.statement)))
def backward_offset(body: Body, point: Point, _: str) -> None:
    """An address goes three elements too far, and an offset of another type is subtracted."""
    address, dtype = body.choices.pick(offset_sums(point.statement)), body.choices.pick(_OFFSET_TYPES)
    address.left, address.op = (
        ast.BinOp(ast.BinOp(address.left, ast.Add(), address.right), ast.Add(), expression("3")),
        ast.Sub(),
    )
    address.right = expression(f"{body.three()}.to(tl.{dtype})")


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
    start = body.choices.pick((start, start, f"{body.three()}.to(tl.int64) + {middle - 5}", str(middle - 2)))
    counting = f"{total} = 0\nfor {index} in range({start}, {stop}):\n    {total} += ({index} & 7).to(tl.int32) + 1"
    point.insert(f"{counting}\n{body.showing(total, point.loops)}")
