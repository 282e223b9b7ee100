"""Edits that test what the compiler believes of an integer: its range, its type and its hints."""

import ast

from ttfuzz.source.flow.body import Body, Point, expression, flow_edit, index_of, uses_in
from ttfuzz.source.text import INT, POINTER

_INDEX_TYPES = ("tl.int64", "tl.int64", "tl.int16", "tl.int8", "tl.uint8", "tl.uint32")
_LITERALS = (0, 1, 2, 3, 5)  # for a value that has not been seen
_FAR = 2**18  # elements, which leads out of any buffer that is invented


def _integers(body: Body, point: Point) -> list[str]:
    return [name for name in point.known if body.kind_of(name) == INT]


def _scalars(body: Body, point: Point) -> list[str]:
    scalars = [name for name in _integers(body, point) if (type := body.type_of(name)) and not type.shape]
    return scalars + [index_of(loop) for loop in point.loops]


def _seen(body: Body, name: str) -> tuple[int, ...]:
    variable = body.type_of(name)
    return variable.seen if variable and variable.seen else _LITERALS


def _comparable(body: Body, point: Point) -> list[str]:
    """The range of a value that a loop changes is the hardest to tell."""
    carried = [name for name in _scalars(body, point) if name in body.set_in_loops]
    return [*filter(body.is_showable, _integers(body, point)), *carried * 3, *map(index_of, point.loops)]


@flow_edit(_comparable)
def comparison(body: Body, point: Point, name: str) -> None:
    """A pass that bounds a value too tightly folds a comparison that is near the bound."""
    choices, seen, value = body.choices, _seen(body, name), name
    literal = choices.pick((*seen, seen[-1], seen[-1] + 1, 2 * seen[-1]))
    if choices.percent(25):
        value, literal = f"{name}.to({choices.pick(_INDEX_TYPES)})", choices.pick((0, *seen[:2])) % 128
    test = f"{value} {choices.pick(('<', '>', '<=', '>='))} {literal}"
    point.insert(body.showing(name, point.loops, f"tl.where({test}, 1, 2)"))


@flow_edit(_scalars)
def assumption(body: Body, point: Point, name: str) -> None:
    """A claim that is false stands where it does not run, or the interpreter turns the kernel down."""
    low, *_, high = _seen(body, name) * 2
    if body.choices.percent(50):
        point.insert(f"tl.assume({name} {body.choices.pick((f'>= {low}', f'<= {high}', '>= 0'))})")
    else:
        claim = body.choices.pick((f"< {low}", f"> {high}", f"<= {low}", f">= {high}"))
        point.insert(f"if {body.condition(point.loops)}:\n    tl.assume({name} {claim})")


def _just_set(body: Body, point: Point) -> list[str]:
    earlier = ast.unparse(point.block[point.at - 1]).partition(" = ")[0] if point.at else ""
    return [name for name in _integers(body, point) if name in earlier.split(", ")]


@flow_edit(_just_set)
def hint(body: Body, point: Point, name: str) -> None:
    """The interpreter turns down one that is false."""
    type = body.type_of(name)
    assert type
    function, size = "multiple_of", type.divisor
    if type.divisor == 1 and type.shape:
        function = body.choices.pick(("multiple_of", "max_contiguous", "max_constancy"))
        size = min(body.choices.pick((2, 4, 16)), max(type.shape))
    sizes = [size if type.divisor > 1 else min(size, side) for side in type.shape] or size
    point.insert(f"{name} = tl.{function}({name}, {sizes})")


def _offset_sums(statement: ast.stmt | None) -> list[ast.BinOp]:
    calls = (node for node in (ast.walk(statement) if statement else ()) if isinstance(node, ast.Call))
    pointers = (call.args[0] for call in calls if ast.unparse(call.func) in ("tl.load", "tl.store") and call.args)
    return [each for each in pointers if isinstance(each, ast.BinOp) and isinstance(each.op, ast.Add)]


@flow_edit(lambda body, point: _INDEX_TYPES if uses_in(point.statement) and _offset_sums(point.statement) else [])
def index_type(body: Body, point: Point, dtype: str) -> None:
    address = body.choices.pick(_offset_sums(point.statement))
    address.right = expression(f"tl.cast({ast.unparse(address.right)}, {dtype})")


def _guarded_operands(body: Body, point: Point) -> list[str]:
    used = {node.id for node in uses_in(point.statement)} if point.block is not body.kernel.body else set()
    return [name for name in point.known if name in used and body.kind_of(name) in (INT, POINTER)]


@flow_edit(_guarded_operands)
def valid_only_if_run(body: Body, point: Point, name: str) -> None:
    """An operand keeps its value under the usual launch, and is far off under those in which loops are empty."""
    other, outside = body.fresh(name), body.before(point.loops[0]) if point.loops else point
    body.choices.pick(uses_in(point.statement, name)).id = other
    (outside if name in outside.known else point).insert(f"{other} = {name} + ({body.three()} < 0) * {_FAR}")
