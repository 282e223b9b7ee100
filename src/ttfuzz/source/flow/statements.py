"""Edits that guard, repeat, move or vary one statement."""

import ast
import copy
import re

from ttfuzz.source.flow.body import Body, Point, code, expression, flow_edit, once_if, target_of
from ttfuzz.source.names import targets_of
from ttfuzz.source.text import DESCRIPTOR, FLOAT, INT

_SIBLINGS = ("{a} - {b}", "{b} - {a}", "{b} + {a}", "tl.maximum({a}, {b})", "{a} * 2 + {b}", "{a} + -{b}", "-{b}")
#: Each pair takes a tile, its rows and its columns.
_VIEWS = (
    ("tl.trans({0})", "tl.trans({0})"),
    ("tl.reshape({0}, [{1} * {2}])", "tl.reshape({0}, [{1}, {2}])"),
    ("tl.expand_dims({0}, 0)", "tl.reshape({0}, [{1}, {2}])"),
    ("tl.reshape({0}, [{2}, {1}])", "tl.reshape({0}, [{1}, {2}])"),
    ("tl.reshape({0}, [{1}, 2, {2} // 2]).permute(1, 0, 2)", "{0}.permute(1, 0, 2).reshape({1}, {2})"),
)
_BARRIER = r"\w+\.(debug_|thread_)?barrier\(\)"
_OTHER_FOLDS = {"tl.sum": ("tl.max", "tl.min"), "tl.max": ("tl.sum", "tl.min"), "tl.min": ("tl.max",)}


def _is_simple(statement: ast.stmt | None) -> bool:
    return isinstance(statement, ast.Assign | ast.AugAssign | ast.Expr)


def _typed_target(body: Body, point: Point) -> list[str]:
    name = target_of(point.statement)
    return [name] if name and body.type_of(name) else []


def _calls(statement: ast.stmt | None, *names: str) -> list[ast.Call]:
    nodes = ast.walk(statement) if statement and _is_simple(statement) else ()
    return [node for node in nodes if isinstance(node, ast.Call) and ast.unparse(node.func) in names]


def _may_be_guarded(body: Body, point: Point) -> list[str]:
    """A variable must have a value on both ways."""
    name = target_of(point.statement)
    is_set = name in point.known or (point.loops and _typed_target(body, point))
    return once_if(is_set if name else isinstance(point.statement, ast.Expr | ast.For))


@flow_edit(_may_be_guarded)
def under_if(body: Body, point: Point, _: str) -> None:
    statement, name = point.block[point.at], target_of(point.statement)
    start = body.start_before(point, point.loops[-1], name) if name and name not in point.known else None
    otherwise = name and body.choices.percent(35) and body.made_anew(name)
    guard = ast.If(
        expression(body.condition(point.loops)), [statement], code(f"{name} = {otherwise}") if otherwise else []
    )
    point.block[point.at] = guard
    if start:
        body.before(point.loops[-1]).insert(f"{name} = {start}")


@flow_edit(_typed_target)
def twin_statement(body: Body, point: Point, name: str) -> None:
    twin = copy.deepcopy(point.block[point.at])
    if isinstance(twin, ast.Assign) and body.is_showable(name) and body.choices.percent(65):
        twin.targets = [ast.Name(other := body.fresh(name), ast.Store())]
        point.insert(body.showing(other, point.loops))
    point.block.insert(point.at, twin)


@flow_edit(lambda body, point: once_if(point.loops and point.statement))
def moved_statement(body: Body, point: Point, _: str) -> None:
    statement = point.block.pop(point.at)
    others = [each for each in body.points() if (each.block is point.block) <= (each.at != point.at)]
    body.choices.pick(others).insert(ast.unparse(statement))


@flow_edit(lambda body, point: once_if([each for each in _calls(point.statement, "tl.load") if len(each.args) == 1]))
def masked_load(body: Body, point: Point, _: str) -> None:
    call = body.choices.pick([each for each in _calls(point.statement, "tl.load") if len(each.args) == 1])
    mask, type = body.condition(point.loops), body.type_of(target_of(point.statement) or "")
    if type and type.shape and getattr(point.statement, "value", None) is call and body.choices.percent(50):
        mask = f"tl.arange(0, {type.shape[-1]}) < 3 * {body.three()}"
    settings = {"mask": mask, "other": str(body.choices.pick((0, 0, 1)))}
    call.keywords = [each for each in call.keywords if each.arg not in settings]
    call.keywords += [ast.keyword(name, expression(value)) for name, value in settings.items()]


@flow_edit(lambda body, point: [name for name in _typed_target(body, point) if body.kind_of(name) in (FLOAT, INT)])
def sibling_op(body: Body, point: Point, name: str) -> None:
    statement, type = point.block[point.at], body.type_of(name)
    assert isinstance(statement, ast.Assign | ast.AugAssign)
    assert type
    value = (
        statement.value
        if isinstance(statement, ast.Assign)
        else ast.BinOp(ast.Name(name), statement.op, statement.value)
    )
    text, forms = ast.unparse(value), [f"tl.where({body.condition(point.loops)}, {{}}, 0)"]
    forms += ["tl.trans(tl.trans({}))"] if len(type.shape) == 2 else []
    forms = [each.format(text) for each in forms]
    if isinstance(value, ast.BinOp) and isinstance(value.op, ast.Add):
        forms += [
            each.format(a=f"({ast.unparse(value.left)})", b=f"({ast.unparse(value.right)})") for each in _SIBLINGS
        ]
    for fold in (each for each in _OTHER_FOLDS if f"{each}(" in text):
        forms += [text.replace(f"{fold}(", f"{other}(", 1) for other in _OTHER_FOLDS[fold]] * 2
    if isinstance(value, ast.Call) and ast.unparse(value.func) == "tl.dot" and len(value.args) == 3:
        left, right, addend = map(ast.unparse, value.args)
        forms += [f"{addend} + tl.dot({left}, {right})", f"{addend} + {text}", f"tl.dot({left}, {right})"]
    point.block[point.at : point.at + 1] = code(f"{name} = ({body.choices.pick(forms)}).to({type.dtype})")


def _plain_load_of_a_matrix(body: Body, point: Point) -> list[str]:
    load = getattr(point.statement, "value", None)
    is_plain = isinstance(load, ast.Call) and load in _calls(point.statement, "tl.load") and len(load.args) == 1
    types = filter(None, map(body.type_of, _typed_target(body, point)))
    return once_if(
        is_plain and "mask" not in ast.unparse(load or ast.Pass()) and any(len(each.shape) == 2 for each in types)
    )


@flow_edit(_plain_load_of_a_matrix)
def other_view(body: Body, point: Point, _: str) -> None:
    """The addresses of a tile are put into another shape or order, and what is loaded is put back."""
    statement, type = point.block[point.at], body.type_of(target_of(point.statement) or "")
    assert isinstance(statement, ast.Assign | ast.AugAssign)
    load = statement.value
    assert isinstance(load, ast.Call)
    assert type
    there, back = body.choices.pick(_VIEWS)
    load.args[0] = expression(there.format(ast.unparse(load.args[0]), *type.shape))
    statement.value = expression(back.format(ast.unparse(load), *type.shape))


def _blocks_of_descriptors(body: Body, point: Point) -> list[ast.List]:
    """Lists the coordinates of each access that has rows, since only the last coordinate must be aligned."""
    names = (
        f"{name}.{access}" for name in point.known if body.kind_of(name) == DESCRIPTOR for access in ("load", "store")
    )
    firsts = (call.args[0] for call in _calls(point.statement, *names) if call.args)
    return [each for each in firsts if isinstance(each, ast.List) and each.elts[1:]]


@flow_edit(lambda body, point: once_if(_blocks_of_descriptors(body, point)))
def overhanging_block(body: Body, point: Point, _: str) -> None:
    """A load is moved by a few rows either way, and a store forwards, which may take part of it out of its tensor."""
    coordinates = body.choices.pick(_blocks_of_descriptors(body, point))
    sign = "+" if ".store(" in ast.unparse(point.block[point.at]) else body.choices.pick("+-")
    coordinates.elts[0] = expression(f"{ast.unparse(coordinates.elts[0])} {sign} {body.three()}")


def _folds_along_an_axis(statement: ast.stmt | None) -> list[ast.Call]:
    calls = _calls(statement, "tl.reduce", *_OTHER_FOLDS) if isinstance(statement, ast.Assign) else []
    return [each for each in calls if each.args[1:] and ast.unparse(each.args[1]).isdecimal()]


@flow_edit(lambda body, point: once_if(_folds_along_an_axis(point.statement)))
def all_axes(body: Body, point: Point, _: str) -> None:
    """A reduction takes the whole tile, and its results are spread to the shapes that they had."""
    body.choices.pick(_folds_along_an_axis(point.statement)).args[1] = ast.Constant(None)
    for name in targets_of(point.statement):
        if type := body.type_of(name):
            point._replace(at=point.at + 1).insert(f"{name} = tl.broadcast_to({name}, {list(type.shape)})")


def _may_return(body: Body, point: Point) -> list[str]:
    loops = (each for each in ast.walk(body.kernel) if isinstance(each, ast.For | ast.While))
    return once_if(point.known and not any(point.block[0] in list(ast.walk(each))[1:] for each in loops))


@flow_edit(_may_return)
def early_return(body: Body, point: Point, _: str) -> None:
    point.insert(f"if {body.three()} {body.choices.pick(('< 0', '< 0', '> 1'))}:\n    return")


@flow_edit(lambda body, point: _typed_target(body, point) if isinstance(point.statement, ast.Assign) else [])
def through_a_call(body: Body, point: Point, name: str) -> None:
    """The function may return early, which keeps it from being inlined as straight code."""
    statement, function = point.block[point.at], body.fresh("function")
    assert isinstance(statement, ast.Assign)
    text, is_early = ast.unparse(statement.value), body.choices.percent(60)
    helper = "@triton.jit\ndef {}(value, test):\n    if test:\n        return value\n    return {}"
    other = "value + value" if is_early and body.kind_of(name) in (FLOAT, INT) else "value"
    body.define(helper.format(function, other))
    statement.value = expression(f"{function}({text}, {body.condition(point.loops)})")


def _assigned_number(body: Body, point: Point) -> list[str]:
    names = _typed_target(body, point) if isinstance(point.statement, ast.Assign) else []
    types = filter(None, map(body.type_of, names))
    return names if any(each.kind in (FLOAT, INT) and "float8" not in each.dtype for each in types) else []


@flow_edit(_assigned_number)
def uninlined_call(body: Body, point: Point, name: str) -> None:
    """The function reduces across warps, so it needs shared memory beside that which its caller holds."""
    statement, function, type = point.block[point.at], body.fresh("function"), body.type_of(name)
    assert isinstance(statement, ast.Assign)
    assert type
    tile = f"tl.load(buffer + tl.arange(0, {body.choices.pick((256, 1024))})).to(tl.int32)"
    helper = f"@triton.jit(noinline=True)\ndef {function}(buffer):\n    return tl.max({tile}) - 7"
    body.define(helper)
    call = f"{function}({body.add_argument('more', '*fp16')}).to({type.dtype})"
    statement.value = expression(f"{call} * ({ast.unparse(statement.value)})")


@flow_edit(lambda body, point: once_if(re.fullmatch(_BARRIER, ast.unparse(point.statement or ast.Pass()))))
def without_barrier(body: Body, point: Point, _: str) -> None:
    """The compiler promises those that shared memory needs. The interpreter turns down a race in global memory."""
    point.block[point.at] = ast.Pass()


@flow_edit(lambda body, point: once_if(point.loops and _calls(point.statement, "tl.load")))
def store_before_the_load(body: Body, point: Point, _: str) -> None:
    """The store comes before the loops, which may load ahead of what they store themselves."""
    load = body.choices.pick(_calls(point.statement, "tl.load"))
    address = body.in_the_first_trip(load.args[0], point, point.loops[0]) if load.args else "None"
    store = body.perhaps_guarded(f"tl.store({address}, 2); tl.debug_barrier()", (), 70)
    body.before(point.loops[0]).insert(f"tl.debug_barrier()\n{store}")
