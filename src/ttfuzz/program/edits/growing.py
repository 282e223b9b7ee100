"""Edits that add ops to a program, or change its data flow."""

from collections.abc import Sequence

from msgspec.structs import replace

from ttfuzz.catalogue import whole
from ttfuzz.program.drafting.tree import edit_node, replace_uses, take_out, unused_id
from ttfuzz.program.edits.editing import EDITS, Editing, nodes
from ttfuzz.program.languages import ops_of
from ttfuzz.program.spec import Attr, Node, ProgramSpec, Region, Type, Value

_MOST_WEIGHT = 20  # a higher one only makes up for a narrow guard


def _draw_op(e: Editing, *, is_statement: bool = False) -> str:
    ops = [op for op in ops_of(e.spec.language).values() if (op.stands_alone if is_statement else op.yields)]
    return e.choices.weighted(ops, [min(op.weight, _MOST_WEIGHT) for op in ops]).name


def _feed(e: Editing, new: Sequence[Node], value_id: int, user: Node) -> ProgramSpec:
    """Puts nodes before `user`, and makes the value one of its operands."""
    args = list(user.args)
    args[e.choices.below(len(args))] = value_id
    return e.with_nodes(user, *new, replace(user, args=tuple(args)))


@EDITS.add(nodes(lambda node: node.results))
def insert(e: Editing, producer: Node) -> ProgramSpec:
    return e.with_op_after(producer, e.choices.pick(producer.results), _draw_op(e))


@EDITS.add(nodes())
def insert_statement(e: Editing, anchor: Node) -> ProgramSpec:
    values = [value.id for value in e.spec.main.values()]
    args = (e.choices.pick(values),) if values else ()
    return e.with_nodes(anchor, anchor, Node(_draw_op(e, is_statement=True), args=args))


@EDITS.add(nodes())
def swap_op(e: Editing, node: Node) -> ProgramSpec:
    return e.with_nodes(node, Node(_draw_op(e, is_statement=not node.results), node.results[:1], node.args))


@EDITS.add(nodes(lambda node: node.attrs))
def redraw_attribute(e: Editing, node: Node) -> ProgramSpec:
    return e.with_nodes(node, replace(node, attrs=e.without_some(node.attrs)))


@EDITS.add(nodes(lambda node: node.args))
def rewire(e: Editing, user: Node) -> ProgramSpec:
    """An earlier value becomes an operand. If it is not in scope, a new expression does."""
    return _feed(e, [], e.choices.below(max(user.args) + 1), user)


def _wrapped(e: Editing, node: Node, moved: Sequence[Node], wrapper: Node) -> ProgramSpec:
    """The wrapper takes the node's place, and its results those of the node."""
    main = edit_node(e.spec.main, node, [wrapper], dropped=moved)
    new_ids = {old.id: new.id for old, new in zip(node.results, wrapper.results, strict=True)}
    return e.with_main(replace_uses(main, new_ids, but=wrapper))


@EDITS.add(nodes(lambda node: len(node.results) <= 1))
def wrap_in_loop(e: Editing, node: Node) -> ProgramSpec:
    """Moves a node, and what feeds it alone, into a new loop that accumulates its result."""
    body, fresh = take_out(e.spec.main, node), unused_id(e.spec.main)
    index = Value(fresh, Type("i32"))
    loop = Node("for", attrs={"carried": 0}, regions=(Region((index,), body),))
    if node.results:
        carried, total, result = (Value(fresh + step, node.results[0].type) for step in (1, 2, 3))
        update = Node(e.choices.pick(("add", "add", _draw_op(e))), (total,), (carried.id, node.results[0].id))
        loop = replace(loop, results=(result,), regions=(Region((index, carried), (*body, update), (total.id,)),))
    return _wrapped(e, node, body, loop)


@EDITS.add(nodes(lambda node: len(node.results) <= 1))
def wrap_in_branch(e: Editing, node: Node) -> ProgramSpec:
    """Moves a node, and what feeds it alone, into a new `if` or function."""
    body, types = take_out(e.spec.main, node), e.spec.types
    region = Region(body=body, yields=tuple(value.id for value in node.results))
    attrs: dict[str, Attr] = {"carried": 0}
    if any(types[each].shape for each in region.uses() - {value.id for value in region.values()}):
        attrs["noinline"] = False  # such a function could not take tensors from outside
    results = tuple(Value(unused_id(e.spec.main), value.type) for value in node.results)
    wrapper = Node(e.choices.pick(("if", "if", "if", "call")), results, attrs=attrs, regions=(region,))
    return _wrapped(e, node, body, wrapper)


@EDITS.add(whole)
def add_dead_code(e: Editing, _: None) -> ProgramSpec:
    """Copies up to three pure nodes. The result is valid, and the builder would take them out again."""
    body, fresh, ops = list(e.spec.main.body), unused_id(e.spec.main), ops_of(e.spec.language)
    plain = (node for node in body if len(node.results) == 1 and node.args and not node.params and not node.regions)
    for offset, node in enumerate(e.choices.shuffled(node for node in plain if not ops[node.op].has_effect)[:3]):
        body.insert(body.index(node) + 1, replace(node, results=(Value(fresh + offset, node.results[0].type),)))
    return e.with_main(replace(e.spec.main, body=tuple(body)))
