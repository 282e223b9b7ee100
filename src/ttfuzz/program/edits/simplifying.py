"""Edits that take ops and attributes out of a program."""

from collections.abc import Iterator

from msgspec.structs import replace

from ttfuzz.catalogue import whole
from ttfuzz.program.drafting.tree import edit_node, map_nodes, replace_uses, slice_of, unused_id
from ttfuzz.program.edits.editing import EDITS, Editing, computes, nodes, without
from ttfuzz.program.spec import Node, ProgramSpec, Region, Value


@EDITS.add(nodes())
def delete(e: Editing, node: Node) -> ProgramSpec:
    """Its users take any of its operands instead."""
    operands = {value.id: e.choices.pick(node.args) for value in node.results if node.args}
    return e.with_main(replace_uses(edit_node(e.spec.main, node, []), operands))


@EDITS.add(lambda e: nodes(computes)(e)[::-1])
def keep_one_node(e: Editing, node: Node) -> ProgramSpec:
    """Keeps only a node, what feeds it, and a store of its result."""
    stores = [Node("store", args=(value.id,)) for value in node.results[:1]]
    return e.with_main(Region(body=(*slice_of(e.spec.main, node), *stores)))


@EDITS.add(nodes(lambda node: not node.results))
def keep_one_statement(e: Editing, node: Node) -> ProgramSpec:
    return keep_one_node.at(e, node)


@EDITS.add(nodes(lambda node: node.args or node.op not in ("load", "constant")))
def load_instead(e: Editing, node: Node) -> ProgramSpec:
    """A statement has no result to load, and so it just goes."""
    return e.with_nodes(node, *(Node("load", (value,)) for value in node.results))


@EDITS.add(nodes(lambda node: node.results and node.op != "constant"))
def constant_instead(e: Editing, node: Node) -> ProgramSpec:
    return e.with_nodes(node, *(Node("constant", (value,)) for value in node.results))


def _operands_of_the_results_shape(e: Editing) -> Iterator[tuple[Node, int]]:
    types = e.spec.types
    for node in nodes(lambda node: node.results)(e):
        yield from ((node, arg) for arg in dict.fromkeys(node.args) if types[arg].shape == node.results[0].type.shape)


@EDITS.add(_operands_of_the_results_shape)
def bypass(e: Editing, site: tuple[Node, int]) -> ProgramSpec:
    node, operand = site
    return e.with_main(replace_uses(edit_node(e.spec.main, node, []), {node.results[0].id: operand}))


@EDITS.add(lambda e: ((node, region) for node in nodes()(e) for region in node.regions))
def unnest(e: Editing, site: tuple[Node, Region]) -> ProgramSpec:
    """A region's body takes the place of its node."""
    node, region = site
    index = [Node("constant", region.params[:1])] if region.params else []
    # Where each region gives only some of the results, as a partition does, those are loaded instead.
    gives_all = len(region.yields) == len(node.results)
    loads = [] if gives_all else [Node("load", (value,)) for value in node.results]
    main = edit_node(e.spec.main, node, [*index, *region.body, *loads])
    if gives_all:
        main = replace_uses(main, {old.id: new for old, new in zip(node.results, region.yields, strict=True)})
    carried = {old.id: new for old, new in zip(region.params[1:], node.args, strict=False)}
    return e.with_main(replace_uses(main, carried))


@EDITS.add(nodes(lambda node: node.args and not (node.results or node.regions or node.op == "store")))
def store_instead(e: Editing, node: Node) -> ProgramSpec:
    return e.with_nodes(node, Node("store", args=node.args[:1]))


@EDITS.add(nodes(lambda node: node.results and computes(node)))
def store_at_once(e: Editing, node: Node) -> ProgramSpec:
    """Its other users get a constant."""
    value = node.results[0]
    store, constant = Node("store", args=(value.id,)), Value(unused_id(e.spec.main), value.type)
    main = edit_node(e.spec.main, node, [node, store, Node("constant", (constant,))])
    return e.with_main(replace_uses(main, {value.id: constant.id}, but=store))


@EDITS.add(whole)
def drop_all_attributes(e: Editing, _: None) -> ProgramSpec:
    return e.with_main(map_nodes(e.spec.main, lambda node: replace(node, attrs={})))


@EDITS.add(nodes(lambda node: node.attrs))
def drop_attributes(e: Editing, node: Node) -> ProgramSpec:
    return e.with_nodes(node, replace(node, attrs={}))


@EDITS.add(lambda e: ((node, name) for node in nodes()(e) for name in node.attrs))
def drop_attribute(e: Editing, site: tuple[Node, str]) -> ProgramSpec:
    node, name = site
    return e.with_nodes(node, replace(node, attrs=without(node.attrs, [name])))


def _flags_of_regions(e: Editing) -> Iterator[tuple[Node, str]]:
    owners = (node for node in e.spec.main.walk() if node.regions)
    return ((node, name) for node in owners for name, value in node.attrs.items() if value is True)


@EDITS.add(_flags_of_regions)
def clear_flag(e: Editing, site: tuple[Node, str]) -> ProgramSpec:
    node, name = site
    return e.with_nodes(node, replace(node, attrs={**node.attrs, name: False}))
