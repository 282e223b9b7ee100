"""Edits that leave a pattern nearly what a rewrite matches.

Rewrites guard on an op's kind, on its operands' order and origin, and on its attributes.
"""

from msgspec.structs import replace

from ttfuzz.program.drafting.palette import is_supported
from ttfuzz.program.edits.editing import EDITS, Editing, nodes, without
from ttfuzz.program.languages import ops_of
from ttfuzz.program.ops.common import numbers, wide_floats
from ttfuzz.program.spec import Node, ProgramSpec

#: Ops of one group take the same operands. A rewrite that forgets to tell them apart is wrong for all but one.
_SIBLINGS = (
    ("add", "multiply", "subtract", "maximum", "minimum"),
    ("reduce_sum", "reduce_max", "reduce_min"),
    ("exp", "exp2", "sigmoid", "abs", "negate"),
    ("divide", "multiply", "fdiv"),
    ("rsqrt", "sqrt", "abs"),
)
_OF_WIDE_FLOATS = ("exp", "exp2", "sigmoid", "divide", "fdiv", "rsqrt", "sqrt")


def _is_expression(node: Node) -> bool:
    return len(node.results) == 1 and not node.regions


def _with_alike_operands(e: Editing) -> list[Node]:
    types = e.spec.types
    return nodes(lambda node: _is_expression(node) and node.args[1:] and types[node.args[0]] == types[node.args[1]])(e)


@EDITS.add(nodes(_is_expression))
def swap_sibling(e: Editing, node: Node) -> ProgramSpec:
    def can_yield(name: str) -> bool:
        op, kinds = ops_of(e.spec.language).get(name), wide_floats if name in _OF_WIDE_FLOATS else numbers
        return bool(op and is_supported(op, e.targets[e.spec.target]) and kinds(node.results[0].type.element))

    group = next((each for each in _SIBLINGS if node.op in each), ())
    return e.with_nodes(node, replace(node, op=e.choices.pick(list(filter(can_yield, group)) or [node.op])))


@EDITS.add(_with_alike_operands)
def swap_operands(e: Editing, node: Node) -> ProgramSpec:
    first, second, *rest = node.args
    return e.with_nodes(node, replace(node, args=(second, first, *rest)))


@EDITS.add(nodes(lambda node: _is_expression(node) and node.attrs and node.op != "cast"))
def forget_attribute(e: Editing, node: Node) -> ProgramSpec:
    return e.with_nodes(node, replace(node, attrs=without(node.attrs, [e.choices.pick(list(node.attrs))])))


@EDITS.add(nodes(lambda node: _is_expression(node) and numbers(node.results[0].type.element)))
def hide_origin(e: Editing, node: Node) -> ProgramSpec:
    return e.with_op_after(node, node.results[0], e.choices.pick(("negate", "abs", "add", "multiply")))


@EDITS.add(nodes(lambda node: node.op == "for" and node.regions[0].yields[1:]))
def swap_yields(e: Editing, loop: Node) -> ProgramSpec:
    """Each of two updates then reads one carried value and gives the other."""
    *rest, first, second = loop.regions[0].yields
    return e.with_nodes(loop, replace(loop, regions=(replace(loop.regions[0], yields=(*rest, second, first)),)))
