"""Edits that give a value another use, or another source."""

import ast

from ttfuzz.numerics.dtypes import DTYPES
from ttfuzz.source.flow.body import PEELED_PERCENT, Body, Point, code, flow_edit, range_of, uses_in
from ttfuzz.source.names import targets_of
from ttfuzz.source.text import DESCRIPTOR, FLOAT, INT, POINTER, SHARED

LARGE_BUFFER = "large"  # starts the name of an argument that is never said to be under 2 GB
_EXTREMES = {FLOAT: ("float('nan')", "float('inf')", "-float('inf')"), INT: ("2**31 - 9", "-(2**31) + 9", "-1")}
_EXTREME_PERCENT, _EXTREME_START_PERCENT = 8, 40
_NARROW_FLOATS, _SCALES = ("fp16", "bf16", "fp8e5"), (1.0, 0.375, 2.0**-20, 2.0**15)
_BUFFER_TYPES = {f"tl.{each.language_name}": name for name, each in DTYPES.items() if not each.is_pointer}


def _data(body: Body, point: Point) -> list[str]:
    """Leaves out a tensor of integers that the loops only index by, since a change of that mostly strays."""
    kinds = (FLOAT, DESCRIPTOR, SHARED)
    return [name for name in point.known if body.kind_of(name) in kinds or name in body.set_in_loops]


def _showable(body: Body, point: Point) -> list[str]:
    return list(filter(body.is_showable, _data(body, point)))


def _changeable(body: Body, point: Point) -> list[str]:
    """An integer may be a descriptor's coordinate, whose alignment nothing checks."""
    kinds = (FLOAT, POINTER) if body.has_descriptors else (FLOAT, POINTER, INT)
    return [name for name in _data(body, point) if body.kind_of(name) in kinds or body.alike(name, point.known)]


def _used(body: Body, point: Point) -> list[str]:
    used = {node.id for node in uses_in(point.statement)}
    return [name for name in _data(body, point) if name in used]


def _other_value(body: Body, name: str, known: tuple[str, ...], extreme_percent: int = _EXTREME_PERCENT) -> str:
    type, choices = body.type_of(name), body.choices
    assert type
    alike = body.alike(name, known)
    if alike and (type.kind not in (FLOAT, INT, POINTER) or choices.percent(35)):
        return choices.pick(alike)
    if type.kind not in (FLOAT, INT):
        return f"{name} + {choices.pick((256, 16, 1))}" if type.kind == POINTER else name
    has_extremes = type.dtype.endswith(("float16", "float32", ".int32", "float64", ".int64")) and not type.layout
    if choices.percent(extreme_percent) and has_extremes:
        return f"tl.full({list(type.shape)}, {choices.pick(_EXTREMES[type.kind])}, {type.dtype})"
    made = body.made_anew(name) if choices.percent(55) else None
    return made or choices.pick((f"{name} + 1", f"-{name}", f"{name} * 2"))


@flow_edit(_showable)
def another_reader(body: Body, point: Point, name: str) -> None:
    point.insert(body.perhaps_guarded(body.showing(name, point.loops), point.loops))


def _floats(body: Body, point: Point) -> list[str]:
    return [name for name in point.known if (type := body.type_of(name)) and type.kind == FLOAT and type.shape]


@flow_edit(_floats)
def reader_of_a_summary(body: Body, point: Point, name: str) -> None:
    """A reduction of a tile is stored. It makes the warps talk, and also reads a tile that is too large to store."""
    type, choices = body.type_of(name), body.choices
    assert type
    axis = choices.pick((None, *range(len(type.shape))))
    shape = () if axis is None else type.shape[:axis] + type.shape[axis + 1 :]
    place = body.own_place(body.add_argument("seen", "*fp32"), shape, point.loops)
    summary = f"tl.{choices.pick(('max', 'min', 'sum'))}({name}.to(tl.float32), {axis})"
    point.insert(body.perhaps_guarded(f"tl.store({place}, {summary})", point.loops, 25))


@flow_edit(lambda body, point: list(filter(body.is_showable, _floats(body, point))))
def reader_in_other_types(body: Body, point: Point, name: str) -> None:
    """Each copy is scaled first, perhaps beyond the range of its type."""
    type, choices = body.type_of(name), body.choices
    assert type
    for narrow in choices.shuffled(_NARROW_FLOATS)[: 1 + choices.below(2)]:
        place = body.own_place(body.add_argument("seen", f"*{narrow}"), type.shape, point.loops)
        point.insert(f"tl.store({place}, {name}.to(tl.float32) * {choices.pick(_SCALES)})")


def _storable(body: Body, point: Point) -> list[str]:
    names = (name for name in _used(body, point) if body.kind_of(name) in (FLOAT, INT) and body.is_showable(name))
    return [name for name in names if (type := body.type_of(name)) and type.dtype in _BUFFER_TYPES]


@flow_edit(_storable)
def through_memory(body: Body, point: Point, name: str) -> None:
    """An operand is stored to a new buffer and loaded again, mostly behind a barrier."""
    type, other = body.type_of(name), body.fresh(name)
    assert type
    place = body.own_place(body.add_argument("scratch", f"*{_BUFFER_TYPES[type.dtype]}"), type.shape, point.loops)
    body.choices.pick(uses_in(point.statement, name)).id = other
    barrier = "tl.debug_barrier()\n" * body.choices.percent(70)
    point.insert(f"tl.store({place}, {name})\n{barrier}{other} = tl.load({place})")


@flow_edit(_changeable)
def another_writer(body: Body, point: Point, name: str) -> None:
    """The new value is made on the spot, or once before the loop."""
    value = _other_value(body, name, point.known)
    if hoisted := point.loops and body.choices.percent(30) and body.made_anew(name):
        value = body.fresh(name)
    point.insert(body.perhaps_guarded(f"{name} = {value}", point.loops, 70 if point.loops else 20))
    if hoisted:
        body.before(point.loops[0]).insert(f"{value} = {hoisted}")


@flow_edit(lambda body, point: _used(body, point) if point.loops else [])
def last_trips_value(body: Body, point: Point, name: str) -> None:
    loop, earlier = body.choices.pick(point.loops), body.fresh(name)
    start = body.start_before(point, loop, name)
    body.choices.pick(uses_in(point.statement, name)).id = earlier
    point.block.insert(body.choices.pick((len(point.block), point.at + 1)), *code(f"{earlier} = {name}"))
    body.before(loop).insert(f"{earlier} = {start}")


@flow_edit(lambda body, point: _showable(body, point) if point.loops else [])
def leaves_the_loop(body: Body, point: Point, name: str) -> None:
    """A new carried value copies a variable, sums it or changes places with it, and is stored after the loop."""
    loop, kept = body.choices.pick(point.loops), body.fresh(name)
    forms = ["{kept} = {name}"]
    if body.kind_of(name) in (FLOAT, INT):
        forms += ["{kept} = {kept} + {name}", "{kept}, {name} = {name}, {kept}"]
    start = body.start_before(point, loop, name)
    point.insert(body.perhaps_guarded(body.choices.pick(forms).format(kept=kept, name=name), point.loops, 30))
    outside = body.before(loop)
    outside._replace(at=outside.at + 1).insert(body.showing(kept, outside.loops))
    outside.insert(f"{kept} = {start}")


def _carried(body: Body, point: Point) -> list[str]:
    """Lists them at the end of a loop's body."""
    if not point.loops or point.block is not point.loops[-1].body or point.statement:
        return []
    inside = {name for each in ast.walk(point.loops[-1]) for name in targets_of(each)}
    return [name for name in body.before(point.loops[-1]).known if name in inside]


@flow_edit(_carried)
def swapped_carried_values(body: Body, point: Point, name: str) -> None:
    """It changes places after each trip with another of its type, which may be new."""
    loop, alike = point.loops[-1], body.alike(name, _carried(body, point))
    other = body.choices.pick(alike) if alike and body.choices.percent(70) else body.fresh(name)
    start, outside = body.start_before(point, loop, name), body.before(loop)
    point.insert(f"{name}, {other} = {other}, {name}")
    if other not in alike:
        if body.is_showable(name):
            outside._replace(at=outside.at + 1).insert(body.showing(other, outside.loops))
        outside.insert(f"{other} = {start}")


def _first_values(body: Body, point: Point) -> list[str]:
    """Lists the variables that the loop at this point carries."""
    inside = {name for each in ast.walk(point.statement) for name in targets_of(each)} if point.statement else set()
    return [name for name in _changeable(body, point) if name in inside] if range_of(point.statement) else []


@flow_edit(_first_values)
def another_start(body: Body, point: Point, name: str) -> None:
    loop = point.statement
    assert isinstance(loop, ast.For)
    peeled = body.after_the_first_trip(loop, name) if body.choices.percent(PEELED_PERCENT) else None
    point.insert(f"{name} = {peeled or _other_value(body, name, point.known, _EXTREME_START_PERCENT)}")


@flow_edit(lambda body, point: sorted({each.id for each in uses_in(point.statement)} & body.buffers().keys()))
def another_buffer(body: Body, point: Point, name: str) -> None:
    """A condition chooses between an argument and a new one, just before or once before the loops."""
    chosen, other = body.fresh(name), body.add_argument(LARGE_BUFFER, body.buffers()[name])
    body.choices.pick(uses_in(point.statement, name)).id = chosen
    point = body.before(point.loops[0]) if point.loops and body.choices.percent(50) else point
    forms = ["{chosen} = {name}\nif {test}:\n    {chosen} = {other}", "{chosen} = tl.where({test}, {other}, {name})"]
    point.insert(
        body.choices.pick(forms).format(chosen=chosen, name=name, other=other, test=body.condition(point.loops))
    )


@flow_edit(lambda body, point: sorted({*_used(body, point)} & {*_changeable(body, point)}))
def another_operand(body: Body, point: Point, name: str) -> None:
    """The new operand is made just before, or once before a loop."""
    other = body.fresh(name)
    body.choices.pick(uses_in(point.statement, name)).id = other
    if point.loops and body.choices.percent(50):
        loop = body.choices.pick(point.loops)
        body.before(loop).insert(f"{other} = {body.start_before(point, loop, name)}")
    else:
        point.insert(f"{other} = {_other_value(body, name, point.known)}")
