"""Brings a program to its canonical form: no dead nodes, and values and arguments numbered in order."""

from collections.abc import Mapping
from itertools import count

from msgspec.structs import replace

from ttfuzz.program.op import Op
from ttfuzz.program.ops import OPS
from ttfuzz.program.spec import Node, Region, Value, param_name


def tidy(main: Region, ops: Mapping[str, Op] = OPS) -> Region:
    return _renumber(_without_dead_nodes(main, set(), ops))


def _without_dead_nodes(region: Region, used: set[int], ops: Mapping[str, Op]) -> Region:
    used.update(region.yields)
    live = []
    for node in reversed(region.body):
        has_effect = any(ops[inner.op].has_effect for inner in Region(body=(node,)).walk())
        if has_effect or any(value.id in used for value in node.results):
            used.update(node.args)
            live.append(replace(node, regions=tuple(_without_dead_nodes(inner, used, ops) for inner in node.regions)))
    return replace(region, body=tuple(reversed(live)))


def _renumber(main: Region) -> Region:
    new_ids = {value.id: new_id for new_id, value in enumerate(main.values())}
    ordinals = count()

    def values(old: tuple[Value, ...]) -> tuple[Value, ...]:
        return tuple(Value(new_ids[value.id], value.type) for value in old)

    def node(old: Node) -> Node:
        ordinal = next(ordinals) if old.params else 0
        params = {param_name(key, ordinal): param for key, param in old.params.items()}
        args = tuple(new_ids[arg] for arg in old.args)
        return Node(old.op, values(old.results), args, old.attrs, params, tuple(map(region, old.regions)))

    def region(old: Region) -> Region:
        return Region(values(old.params), tuple(map(node, old.body)), tuple(new_ids[each] for each in old.yields))

    return region(main)
