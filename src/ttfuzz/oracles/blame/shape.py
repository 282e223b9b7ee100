"""Describes a failing kernel by its def-use facts, which tell two bugs of one pass apart."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress

from ttfuzz.compiler.targets import vendor_of
from ttfuzz.execution.input import Input
from ttfuzz.inputs.roles import Launchable
from ttfuzz.ir.dataflow import FOR, IF, WHILE, Dataflow, Hop, Source
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.ir.interpreter.expectation import Expectation
from ttfuzz.ir.interpreter.values import element_name, is_a_cluster
from ttfuzz.ir.interpreter.verdict import short_name, with_article
from ttfuzz.ir.mlir import Operation, Value
from ttfuzz.launch.hints import AXIS_HINTS
from ttfuzz.oracles.blame.tracing import Element, last_writer
from ttfuzz.store.records import Shape

#: Nearly every kernel has these, and a reducer cannot take them out or make one of another.
_PLAIN = re.compile(
    r"(builtin|scf|cf|ub|math)\..*|arith\.(?!(div|rem|ceildiv|floordiv)\w*i$|sh).*"
    r"|tt\.(func|return|load|store|addptr|make_range|splat|broadcast|expand_dims|trans|fp_to_fp|bitcast|get_\w+"
    r"|\w+\.return|descriptor_load|descriptor_store|make_tensor_descriptor)"
    r"|(ttg|gluon)\.(convert_layout|set_auto_layout|local_(alloc|load|store|dealloc)|memdesc_index)"
)
_THROUGH_AN_IF, _AFTER_A_LOOP = "through an if", "a loop that goes on from another"
#: By these marks, what an analysis believes of a value's range reaches its users.
_WAYS_OF_A_RANGE = {"assume", _AFTER_A_LOOP}
#: The first trip and a loop's invariants are part of any loop, so they tell nothing.
_WAYS = {
    **dict.fromkeys((Hop.INTO_IF, Hop.OUT_OF_IF), _THROUGH_AN_IF),
    **{hop: hop.value for hop in (Hop.NEXT_TRIP, Hop.SWAPPED, Hop.OUT_OF_LOOP)},
}
_SHARED_LAYOUT = re.compile(r"#tt\w+\.(\w+_shared|shared_linear|tensor_memory\w*)<")
_LOADS = ("tt.load", "tt.descriptor_load")
_HUGE, _TENSOR_MEMORY = 2**24, ("in tensor memory",)


def _is_loop(op: Operation) -> bool:
    return op.name in (FOR, WHILE)


def _name(op: Operation) -> str:
    """A fold is named with its combiner, and an access through a descriptor like any other."""
    inner = [] if op.name.startswith(("scf.", "tt.func")) else list(op.walk())[1:-1]
    return " ".join([short_name(op).removeprefix("descriptor_"), *sorted({short_name(each) for each in inner})])


def _data_operands(op: Operation) -> list[Value]:
    """Leaves out addresses, masks and coordinates, which two kernels with one bug compute in any way."""
    if op.name.startswith(("scf.", "tt.func")):
        return []
    addresses = [each for each in op.operands if "!tt.ptr" in each.type or "tensordesc" in each.type]
    if not addresses:
        return op.operands
    kinds = {element_name(each) for each in addresses}
    return [each for each in op.operands if "!tt.ptr" not in each.type and element_name(each) in kinds]


def _slice(
    flow: Dataflow, starts: Iterable[Operation], operands_of: Callable[[Operation], list[Value]] = _data_operands
) -> Iterator[tuple[Source, Operation, int]]:
    """Yields each edge on which data flows towards these ops, with its user and the operand's number."""
    waiting, seen = list(starts), set[Operation]()
    while waiting:
        if (user := waiting.pop()) not in seen:
            seen.add(user)
            for operand in operands_of(user):
                for source in flow.sources(user, operand):
                    waiting.append(source.op)
                    yield source, user, user.operands.index(operand)


def _edge(source: Source, user: Operation, at: int) -> str:
    is_addend = "dot" in user.name and user.operands[at].type in (each.type for each in user.results)
    role = " accumulator" if is_addend else ""
    return ", ".join([f"{_name(source.op)} to {_name(user)}{role}", *sorted(source.hops)])


def _constant_marks(op: Operation) -> Iterator[str]:
    literal = (op.properties.get("value") or "").partition(" : ")[0].removeprefix("dense<").removesuffix(">")
    if literal.startswith("0x"):  # as MLIR prints a float that is not finite
        yield "a constant that is not finite"
    elif literal.lstrip("-").isdecimal() and abs(int(literal)) >= _HUGE:
        yield "a huge constant"


def _loop_marks(flow: Dataflow, loop: Operation) -> Iterator[str]:
    outer = [each for each in flow.around(loop) if _is_loop(each) and "tt.flatten" not in each.attributes]
    yield from (f"loops {depth + 2} deep" for depth in range(len(outer)))
    if loop.name == FOR and loop.operands[0].type != "i32":
        yield f"a loop over {loop.operands[0].type}"
    starts = (source for operand in loop.operands for source in flow.sources(loop, operand))
    if any(each.hops & {Hop.OUT_OF_LOOP, Hop.NEXT_TRIP, Hop.FIRST_TRIP} == {Hop.OUT_OF_LOOP} for each in starts):
        yield _AFTER_A_LOOP


def _marks(flow: Dataflow, op: Operation) -> Iterator[str]:
    """Yields what is unusual about an op."""
    is_scalar = all("tensor" not in each.type for each in op.results)
    if not _PLAIN.fullmatch(op.name) and not (op.name.startswith("arith.") and is_scalar):
        yield short_name(op)
    if op.name == "arith.constant":
        yield from _constant_marks(op)
    elif _is_loop(op):
        yield from _loop_marks(flow, op)
    elif op.name == "tt.load" and any(each.name == IF for each in flow.around(op)):
        yield _THROUGH_AN_IF
    elif op.name.startswith("tt.descriptor_"):
        sources = flow.sources(op, op.operands[0])
        if any(each.hops - {Hop.INTO_LOOP} and any(map(_is_loop, flow.around(each.op))) for each in sources):
            yield "a descriptor that is made in a loop and used elsewhere"
    if any(name in op.attributes for name in AXIS_HINTS):
        yield "a hint"


def _is_data(source: Source) -> bool:
    return "tensordesc" not in source.value.type


def _ways(edges: Iterable[tuple[Source, Operation, int]]) -> set[str]:
    return {_WAYS[hop] for source, _, _ in edges for hop in source.hops if hop in _WAYS}


def _ways_of_offsets(flow: Dataflow, ops: Iterable[Operation]) -> Iterator[str]:
    """Says how the offsets that are not of 32 bits are computed, which is what tells two stray accesses apart."""
    for op in (each for each in ops if each.name == "tt.addptr" and element_name(each.operands[1]) != "i32"):
        width = "wide" if element_name(op.operands[1]) == "i64" else "narrow"
        makers = (source.op for source in flow.sources(op, op.operands[1]))
        yield from (f"a {width} offset from {with_article(short_name(each))}" for each in makers)


def shape_of_addresses(module: Operation) -> Shape:
    """A pipeliner gives a load its stage by what the address needs, which thus tells two late tiles apart."""
    loads = [op for op in module.walk() if op.name in _LOADS]
    sources = [source for source, _, _ in _slice(Dataflow(module), loads, lambda op: op.operands)]
    marks = {"an address that is loaded" for each in sources if each.op.name in _LOADS}
    marks |= {"an address out of an if" for each in sources if Hop.OUT_OF_IF in each.hops}
    return Shape(marks=tuple(sorted(marks)))


def shape_of_hazard(ops: Sequence[Operation]) -> Shape | None:
    """A pass manages tensor memory and shared memory in different code. `ops` end with the one that came too early."""
    types = (each.type for op in ops[1:] for each in (*op.operands, *op.results))
    return Shape(ways=_TENSOR_MEMORY, marks=_TENSOR_MEMORY) if any("tensor_memory" in each for each in types) else None


def shape_of_accesses(ops: Iterable[Operation], module: Operation, target: str) -> Shape:
    """What the lowering makes of an access depends on its layouts, and not on the kernel around it."""
    types = [each.type for op in ops for each in (*op.operands, *op.results)]
    marks = {layout for type in types if "memdesc" in type for layout in _SHARED_LAYOUT.findall(type)}
    if any("!tt.ptr" in type for type in types):  # each back end has its own code for global memory
        marks.add(f"the {vendor_of(target)} back end")
    return Shape(marks=tuple(sorted(marks | ({"a cluster"} if is_a_cluster(module) else set()))))


def shape_of(subject: Input, module: Operation, expected: Expectation, element: Element | None) -> Shape | None:
    """`element` is the wrong one, if the failure is a wrong value. IR has no shape, since any pass may have made it."""
    if not subject.is_source:
        return None
    flow, ops, writer = Dataflow(module), list(module.walk()), None
    with suppress(UnjudgedError):
        writer = last_writer(module, expected, element) if element else None
    path, marks = list(_slice(flow, [writer] if writer else [])), {op: set(_marks(flow, op)) for op in ops}
    ways = _ways(path)
    # Where plain arithmetic takes an unusual op's result tells nothing of what a pass does with that op.
    unusual = {op for op in ops if marks[op] - {_THROUGH_AN_IF}}
    # A pass makes the other term of a sum with a product that product's accumulator.
    unusual |= {user for source, user, _ in path if "dot" in source.op.name and user.name.startswith("arith.add")}
    telling = [edge for edge in path if (edge[0].op in unusual and edge[0].op.operands) or edge[1] in unusual]
    telling_ways = _ways(telling) | (ways & {Hop.SWAPPED.value}) if telling else ways
    offsets = set() if element else set(_ways_of_offsets(flow, ops))
    effects = [op for op in ops if not op.results and not op.name.startswith("scf.") and "return" not in op.name]
    edges = list(_slice(flow, effects))
    details = {_edge(*each) for each in edges if _is_data(each[0])} | {
        f"wrong: {_edge(*each)}" for each in path if _is_data(each[0])
    }
    details |= {f"type {element_name(source.value)}" for source, _, _ in edges}
    return Shape(
        buffer=element[0] if element and not Launchable.of(subject).program() else "",
        ways=tuple(sorted(ways.union(offsets, *(each & _WAYS_OF_A_RANGE for each in marks.values())))),
        marks=tuple(sorted(telling_ways.union(offsets, *marks.values()))),
        details=tuple(sorted(details)),
    )
