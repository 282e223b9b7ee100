"""Structured mutation. A mutator edits a draft with no care for validity; the builder then repairs it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from ttfuzz.program.builder import draw_grid, rebuild
from ttfuzz.program.capabilities import Capabilities, destination
from ttfuzz.program.choices import Choices
from ttfuzz.program.drafting.edits import edit_node, map_values, replace_uses, slice_of, unused_id
from ttfuzz.program.drafting.palette import draw_dtype, draw_extent
from ttfuzz.program.generator import compile_cost, draw_budget, draw_target, generate, is_affordable
from ttfuzz.program.languages import ops_of
from ttfuzz.program.spec import Attr, Node, ProgramSpec, Region, Type, Value

_TRIES = 12
_MOST_WEIGHT = 20  # a higher one only makes up for a narrow guard


@dataclass(frozen=True)
class Mutation:
    """What a mutator has to work with."""

    spec: ProgramSpec
    choices: Choices
    targets: Mapping[str, Capabilities]  # those in the program's language

    def node(self, wanted: Callable[[Node], object] = lambda node: True) -> Node:
        """A node that is `wanted`, or any if none is."""
        nodes = list(self.spec.main.walk())
        return self.choices.pick([node for node in nodes if wanted(node)] or nodes)

    def value(self) -> Value:
        return self.choices.pick(list(self.spec.main.values()))

    def op(self, *, statement: bool = False) -> str:
        ops = [op for op in ops_of(self.spec.language).values() if (op.stands_alone if statement else op.yields)]
        return self.choices.weighted(ops, [min(op.weight, _MOST_WEIGHT) for op in ops]).name

    def with_main(self, main: Region) -> ProgramSpec:
        return replace(self.spec, main=main)

    def feed(self, nodes: Sequence[Node], value_id: int, user: Node) -> ProgramSpec:
        """Puts `nodes` before `user`, and makes the value one of its operands."""
        args = list(user.args or (value_id,))
        args[self.choices.below(len(args))] = value_id
        return self.with_main(edit_node(self.spec.main, user, [*nodes, replace(user, args=tuple(args))]))


def insert(m: Mutation) -> ProgramSpec:
    """A new op between a value and its users."""
    producer = m.node(lambda node: node.results)
    if not producer.results:
        return m.spec
    old = m.choices.pick(producer.results)
    new = Node(m.op(), (Value(unused_id(m.spec.main), old.type),), (old.id,))
    main = edit_node(m.spec.main, producer, [producer, new])
    return m.with_main(replace_uses(main, {old.id: new.results[0].id}, but=new))


def insert_statement(m: Mutation) -> ProgramSpec:
    statement = Node(m.op(statement=True), args=(m.value().id,))
    anchor = m.node()
    return m.with_main(edit_node(m.spec.main, anchor, [anchor, statement]))


def delete(m: Mutation) -> ProgramSpec:
    """Users of the deleted node take one of its operands instead."""
    node = m.node()
    bypass = {value.id: m.choices.pick(node.args) for value in node.results if node.args}
    return m.with_main(replace_uses(edit_node(m.spec.main, node, []), bypass))


def swap_op(m: Mutation) -> ProgramSpec:
    node = m.node()
    other = Node(m.op(statement=not node.results), node.results[:1], node.args)
    return m.with_main(edit_node(m.spec.main, node, [other]))


def redraw_attribute(m: Mutation) -> ProgramSpec:
    node = m.node(lambda node: node.attrs)
    return m.with_main(edit_node(m.spec.main, node, [replace(node, attrs=_without_some(m.choices, node.attrs))]))


def retype(m: Mutation) -> ProgramSpec:
    """Another element type for one value, or for all that share its element type."""
    chosen, everywhere = m.value(), m.choices.percent(60)
    dtype = draw_dtype(m.choices, m.targets[m.spec.target])

    def change(value: Value) -> Value:
        is_alike = value.type.dtype.removeprefix("*") == chosen.type.dtype.removeprefix("*")
        new = value.type.with_dtype("*" * value.type.element.is_pointer + dtype)
        return Value(value.id, new) if (is_alike if everywhere else value.id == chosen.id) else value

    return m.with_main(map_values(m.spec.main, change))


def reshape(m: Mutation) -> ProgramSpec:
    """Another extent wherever one extent appears, or another shape wherever one shape does."""
    chosen, extent = m.value().type.shape, draw_extent(m.choices)
    axis = m.choices.below(len(chosen) + 1)
    reshaped = m.choices.pick([(*chosen[:axis], extent, *chosen[axis + step :]) for step in (1, 0)] + [chosen[1:]])
    everywhere = axis < len(chosen) and m.choices.percent(70)

    def change(value: Value) -> Value:
        shape = value.type.shape
        if everywhere:
            shape = tuple(extent if size == chosen[axis] else size for size in shape)
        elif shape == chosen:
            shape = reshaped
        return Value(value.id, Type(value.type.dtype, shape))

    return m.with_main(map_values(m.spec.main, change))


def rewire(m: Mutation) -> ProgramSpec:
    """An earlier value as an operand. One that turns out not to be in scope is replaced by a new expression."""
    user = m.node(lambda node: node.args)
    return m.feed([], m.choices.below(max(user.args, default=0) + 1), user)


def wrap_in_loop(m: Mutation) -> ProgramSpec:
    """Moves a node and what feeds it into a new loop, which accumulates the node's result."""
    node = m.node()
    body = slice_of(m.spec.main, node)
    index, carried, total, result = range(unused_id(m.spec.main), unused_id(m.spec.main) + 4)
    counter = Value(index, Type("i32"))
    if not node.results:
        loop = Node("for", attrs={"carried": 0}, regions=(Region((counter,), body),))
        return m.with_main(edit_node(m.spec.main, node, [loop]))
    old = node.results[0]
    update = Node(m.choices.pick(("add", "add", m.op())), (Value(total, old.type),), (carried, old.id))
    region = Region((counter, Value(carried, old.type)), (*body, update), (total,))
    loop = Node("for", (Value(result, old.type),), attrs={"carried": 0}, regions=(region,))
    return m.with_main(replace_uses(edit_node(m.spec.main, node, [loop]), {old.id: result}, but=loop))


def wrap_in_branch(m: Mutation) -> ProgramSpec:
    """Moves a node and what feeds it into a new `if` or function."""
    node = m.node()
    body, old = slice_of(m.spec.main, node), node.results[:1]
    results = tuple(Value(unused_id(m.spec.main), value.type) for value in old)
    region = Region(body=body, yields=tuple(value.id for value in old))
    wrapper = Node(m.choices.pick(("if", "if", "if", "call")), results, attrs={"carried": 0}, regions=(region,))
    main = edit_node(m.spec.main, node, [wrapper])
    return m.with_main(replace_uses(main, {a.id: b.id for a, b in zip(old, results, strict=True)}, but=wrapper))


def change_options(m: Mutation) -> ProgramSpec:
    return replace(m.spec, options=_without_some(m.choices, m.spec.options))


def change_launch(m: Mutation) -> ProgramSpec:
    return replace(m.spec, grid=draw_grid(m.choices), data_seed=m.choices.below(2**16))


def change_target(m: Mutation) -> ProgramSpec:
    return replace(m.spec, target=draw_target(m.choices, list(m.targets.values())).target)


def halve(m: Mutation) -> ProgramSpec:
    """Halves the largest tile along one axis, and every axis of that extent."""
    shape = max((value.type for value in m.spec.main.values()), key=lambda type: type.size, default=Type("i32")).shape
    extent = m.choices.pick(shape or (1,))

    def change(value: Value) -> Value:
        sizes = (max(size // 2, 1) if size == extent else size for size in value.type.shape)
        return Value(value.id, value.type.with_shape(tuple(sizes)))

    return m.with_main(map_values(m.spec.main, change))


def keep_one_statement(m: Mutation) -> ProgramSpec:
    return m.with_main(Region(body=slice_of(m.spec.main, m.node(lambda node: not node.results))))


def splice(m: Mutation, donor: ProgramSpec) -> ProgramSpec:
    """Brings over one of the donor's nodes, with the nodes that feed it."""
    shift = unused_id(m.spec.main)
    main = map_values(donor.main, lambda value: Value(value.id + shift, value.type))
    main = replace_uses(main, {value.id: value.id + shift for value in donor.main.values()})
    root = m.choices.pick([node for node in main.walk() if node.args or node.regions] or main.body)
    nodes, user = slice_of(main, root), m.node(lambda node: node.args)
    if root.results:
        return m.feed(nodes, root.results[0].id, user)
    return m.with_main(edit_node(m.spec.main, user, [user, *nodes]))


def _without_some(choices: Choices, attrs: Mapping[str, Attr]) -> dict[str, Attr]:
    dropped = [choices.pick(list(attrs)) for _ in range(1 + choices.below(3))] if attrs else []
    return {name: value for name, value in attrs.items() if name not in dropped}


Mutator = Callable[[Mutation], ProgramSpec]
MUTATORS: dict[Mutator, int] = {
    insert: 8,
    insert_statement: 3,
    delete: 5,
    swap_op: 5,
    redraw_attribute: 8,
    retype: 6,
    reshape: 6,
    rewire: 4,
    wrap_in_loop: 3,
    wrap_in_branch: 2,
    change_options: 4,
    change_launch: 1,
    change_target: 3,
}
_BY_NAME = {mutator.__name__: mutator for mutator in MUTATORS}
_WEIGHTS = {mutator.__name__: weight for mutator, weight in MUTATORS.items()}


def apply(mutator: Mutator, spec: ProgramSpec, choices: Choices, targets: Sequence[Capabilities]) -> ProgramSpec:
    """A valid and affordable program other than `spec`, or `spec` if the mutator finds none."""
    start = spec
    if destination(spec) not in map(destination, targets):
        start = rebuild(spec, choices, choices.pick(targets))
    by_name = {each.target: each for each in targets if each.language == start.language}
    budget = max(compile_cost(start, by_name[start.target]) * 9 // 8, draw_budget(choices))  # or sizes only drift up
    for _ in range(_TRIES):
        draft = mutator(Mutation(start, choices, by_name))
        mutant = rebuild(draft, choices, by_name[draft.target])
        if mutant != spec and is_affordable(mutant, by_name[draft.target], budget):
            return mutant
    return spec


def mutate(spec: ProgramSpec, choices: Choices, targets: Sequence[Capabilities]) -> ProgramSpec:
    mutant = spec
    for _ in range(choices.pick((1, 1, 2, 2, 3, 4))):
        mutant = neighbour(mutant, choices, targets)
    return generate(choices, targets) if mutant == spec else mutant


def neighbour(spec: ProgramSpec, choices: Choices, targets: Sequence[Capabilities]) -> ProgramSpec:
    """One step away, or `spec` if the step that was drawn leads nowhere."""
    return apply(_BY_NAME[choices.favoured(_WEIGHTS)], spec, choices, targets)


def smaller(spec: ProgramSpec, choices: Choices, targets: Sequence[Capabilities]) -> ProgramSpec:
    """Mostly with less in it, since the builder may have to replace what was taken out."""
    return apply(choices.pick((delete, delete, halve, keep_one_statement)), spec, choices, targets)


def crossover(spec: ProgramSpec, donor: ProgramSpec, choices: Choices, targets: Sequence[Capabilities]) -> ProgramSpec:
    child = apply(lambda mutation: splice(mutation, donor), spec, choices, targets)
    return mutate(spec, choices, targets) if child == spec else child
