"""Edits that test what the compiler believes of an integer: its range, its type and its hints."""

import ast

from ttfuzz.source.flow.body import (
    Body,
    Point,
    code,
    expression,
    flow_edit,
    index_of,
    offset_sums,
    once_if,
    range_of,
    uses_in,
)
from ttfuzz.source.names import targets_of
from ttfuzz.source.text import INT, POINTER

_INDEX_TYPES = ("tl.int64", "tl.int64", "tl.int16", "tl.int8", "tl.uint8", "tl.uint32")
_NARROW_TYPES, _ORDERS, _MOST_COMPARISONS = ("tl.int8", "tl.uint8", "tl.int16"), ("<", ">", "<=", ">="), 8
_BY_THE_COUNT = ("({0} + 1) % {1}", "4 * {0} // {1}", "{1} - 1 - {0}")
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
    """A pass that bounds a value wrongly folds a comparison near the bound. Several cost no more than one."""
    choices, seen = body.choices, _seen(body, name)
    beyond = (seen[-1] + 1, 3 * seen[-1] // 2, 2 * seen[-1], 3 * seen[-1])  # other edits may have made it grow
    tests = [(name, literal) for literal in dict.fromkeys((*seen, *beyond))]
    tests += [(f"{name}.to({each})", choices.pick((0, 0, *seen)) % 128) for each in _NARROW_TYPES]
    point.insert(body.showing(name, point.loops, _as_bits(body, tests)))


def _as_bits(body: Body, tests: list[tuple[str, int]]) -> str:
    """Writes a number with one bit for each of a few comparisons of a value with a literal."""
    picked = enumerate(body.choices.shuffled(tests)[:_MOST_COMPARISONS])
    return " + ".join(
        f"tl.where({value} {body.choices.pick(_ORDERS)} {literal}, {2**at}, 0)" for at, (value, literal) in picked
    )


@flow_edit(lambda body, point: once_if(range_of(point.statement)))
def counted_trips(body: Body, point: Point, _: str) -> None:
    """A counter goes up in this loop and in those that follow it, and is compared inside the last and after it."""
    count = body.fresh("trips")
    loops = [each for each in point.block[point.at :] if isinstance(each, ast.For) and range_of(each)]
    tests = [(count, literal) for literal in (0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12)]
    loops[-1].body += code(body.showing(count, (*point.loops, loops[-1]), _as_bits(body, tests)))
    for loop in loops:
        loop.body += code(f"{count} += 1")
    point._replace(at=len(point.block)).insert(body.showing(count, point.loops, _as_bits(body, tests)))
    point.insert(f"{count} = 0")


@flow_edit(_scalars)
def assumption(body: Body, point: Point, name: str) -> None:
    """A claim that is false stands where it does not run, or the interpreter turns the kernel down."""
    low, *_, high = _seen(body, name) * 2
    if body.choices.percent(50):
        point.insert(f"tl.assume({name} {body.choices.pick((f'>= {low}', f'<= {high}', '>= 0'))})")
    else:
        claim = body.choices.pick((f"< {low}", f"> {high}", f"<= {low}", f">= {high}"))
        point.insert(f"if {body.condition(point.loops)}:\n    tl.assume({name} {claim})")


def _with_hints(body: Body, point: Point) -> list[str]:
    """Lists the integers that have just been set, and of which some hint is true."""
    earlier = targets_of(point.block[point.at - 1]) if point.at else []
    return [name for name in earlier if (type := body.type_of(name)) and type.hints]


@flow_edit(_with_hints)
def hint(body: Body, point: Point, name: str) -> None:
    """Half of the other integers get one too. The interpreter turns down one that another edit has made false."""
    others = [(each, other) for each in body.points() for other in _with_hints(body, each)]
    others = [(each, other) for each, other in others if other != name and body.choices.percent(50)]
    for place, own in sorted([(point, name), *others], key=lambda each: -each[0].at):
        type = body.type_of(own)
        assert type
        function, size = body.choices.pick(type.hints)
        place.insert(f"{own} = tl.{function}({own}, {[*(1 for _ in type.shape[1:]), size] if type.shape else size})")


@flow_edit(lambda body, point: _INDEX_TYPES if offset_sums(point.statement) else [])
def index_type(body: Body, point: Point, dtype: str) -> None:
    """It changes the last term of an offset, or the sum of them all."""
    address, is_whole = body.choices.pick(offset_sums(point.statement)), body.choices.percent(50)
    while is_whole and isinstance(inner := address.left, ast.BinOp) and isinstance(inner.op, ast.Add):
        address.left, address.right = inner.left, ast.BinOp(inner.right, ast.Add(), address.right)
    address.right = expression(f"tl.cast({ast.unparse(address.right)}, {dtype})")


def _products_in_addresses(statement: ast.stmt | None) -> list[ast.BinOp]:
    """Lists those with a literal factor."""
    nodes = (node for address in offset_sums(statement) for node in ast.walk(address))
    products = (node for node in nodes if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult))
    return [each for each in products if isinstance(each.left, ast.Constant) != isinstance(each.right, ast.Constant)]


@flow_edit(lambda body, point: once_if(_products_in_addresses(point.statement)))
def cancelling_terms(body: Body, point: Point, _: str) -> None:
    """An index becomes the sum of a large and a negative number. A pass that regroups the address may overflow."""
    product, bits = body.choices.pick(_products_in_addresses(point.statement)), body.choices.pick((16, 16, 32))
    side, far = "right" if isinstance(product.left, ast.Constant) else "left", 2 ** (bits - 2 - body.choices.below(6))
    index, back = f"tl.cast({ast.unparse(getattr(product, side))}, tl.int{bits})", f"{body.three()} // 4 - {far}"
    setattr(product, side, expression(f"({index} | {far}) + tl.cast({back}, tl.int{bits})"))


@flow_edit(lambda body, point: once_if(offset_sums(point.statement)))
def unaligned_address(body: Body, point: Point, _: str) -> None:
    """Such a load cannot be copied asynchronously, and so takes another way through the pipeliner."""
    address = body.choices.pick(offset_sums(point.statement))
    address.right = expression(f"{ast.unparse(address.right)} + {body.three()}")


@flow_edit(lambda body, point: once_if(point.loops and uses_in(point.statement, index_of(point.loops[-1]))))
def true_of_every_trip(body: Body, point: Point, _: str) -> None:
    """A statement relies on its loop making a trip. The loop may make none, and whether it does is stored after it."""
    loop, count = point.loops[-1], body.fresh("count")
    assert isinstance(loop.iter, ast.Call)
    if body.choices.percent(60):
        use, index = body.choices.pick(uses_in(point.statement, index_of(loop))), body.fresh("index")
        use.id = index
        point.insert(f"{index} = {body.choices.pick(_BY_THE_COUNT).format(index_of(loop), count)}")
    else:
        point.insert(f"tl.assume({body.choices.pick((f'{index_of(loop)} < {count}', f'{count} > 0'))})")
    loop.iter.args, outside = [ast.Name(count, ast.Load())], body.before(loop)
    outside._replace(at=outside.at + 1).insert(body.showing(count, outside.loops, f"tl.where({count} == 0, 100, 200)"))
    outside.insert(f"{count} = {body.three()} - {body.choices.pick((3, 3, 0))}")


def _guarded_operands(body: Body, point: Point) -> list[str]:
    used = {node.id for node in uses_in(point.statement)} if point.block is not body.kernel.body else set()
    return [name for name in point.known if name in used and body.kind_of(name) in (INT, POINTER)]


@flow_edit(_guarded_operands)
def valid_only_if_run(body: Body, point: Point, name: str) -> None:
    """An operand is set before the loops, so that its user can be hoisted. It is far off where they are empty."""
    other, outside = body.fresh(name), body.before(point.loops[0]) if point.loops else point
    start = body.in_the_first_trip(ast.Name(name, ast.Load()), point, point.loops[0]) if point.loops else name
    body.choices.pick(uses_in(point.statement, name)).id = other
    outside.insert(f"{other} = {start} + ({body.three()} < 0) * {_FAR}")


@flow_edit(_integers)
def undefined_if_run(body: Body, point: Point, name: str) -> None:
    """An op that has no defined result stands under a condition that no launch meets."""
    type = body.type_of(name)
    assert type
    constant = f"tl.full({list(type.shape)}, {{}}, {type.dtype})".format
    sign, operand = body.choices.pick((("//", 0), ("%", 0), ("<<", 99), (">>", 99)))
    left = name if type.layout or body.choices.percent(50) else constant(12)
    point.insert(f"if {body.three()} > 99:\n    {name} = {left} {sign} {constant(operand)}")
