"""Helpers that change a program's tree. Their results are drafts, which only the builder makes valid."""

from collections.abc import Callable, Mapping, Sequence

from msgspec.structs import replace

from ttfuzz.program.spec import Node, Region, Value


def unused_id(main: Region) -> int:
    return 1 + max((value.id for value in main.values()), default=0)


def edit_node(region: Region, old: Node, new: Sequence[Node], dropped: Sequence[Node] = ()) -> Region:
    """Puts any number of nodes in the place of one, and leaves out those that are `dropped`."""
    body: list[Node] = []
    for node in region.body:
        if node is old:
            body += new
        elif not any(node is each for each in dropped):
            inner = tuple(edit_node(each, old, new, dropped) for each in node.regions)
            body.append(replace(node, regions=inner) if inner else node)
    return replace(region, body=tuple(body))


def map_values(region: Region, change: Callable[[Value], Value]) -> Region:
    """Changes definitions and leaves uses alone."""
    body = tuple(
        replace(
            node,
            results=tuple(map(change, node.results)),
            regions=tuple(map_values(inner, change) for inner in node.regions),
        )
        for node in region.body
    )
    return Region(tuple(map(change, region.params)), body, region.yields)


def replace_uses(region: Region, new_ids: Mapping[int, int], but: Node | None = None) -> Region:
    def renamed(ids: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(new_ids.get(each, each) for each in ids)

    def edit(node: Node) -> Node:
        regions = tuple(replace_uses(inner, new_ids, but) for inner in node.regions)
        return replace(node, args=renamed(node.args), regions=regions)

    body = tuple(node if node is but else edit(node) for node in region.body)
    return Region(region.params, body, renamed(region.yields))


def slice_of(main: Region, root: Node) -> tuple[Node, ...]:
    """Returns `root`, after the nodes of its own region that it depends on."""
    regions = [main, *(region for node in main.walk() for region in node.regions)]
    siblings = next(region.body for region in regions if any(node is root for node in region.body))
    needed: set[int] = set()
    nodes = []
    for node in reversed(siblings):
        if node is root or any(value.id in needed for value in node.results):
            nodes.append(node)
            needed |= Region(body=(node,)).uses()
    return tuple(reversed(nodes))


def take_out(main: Region, root: Node) -> tuple[Node, ...]:
    """Returns the part of its slice that can move into a region with `root`, since nothing else uses it."""
    taken = [root]
    for node in reversed(slice_of(main, root)[:-1]):
        used_elsewhere = edit_node(main, root, [], dropped=taken).uses()
        if not any(value.id in used_elsewhere for value in node.results):
            taken.insert(0, node)
    return tuple(taken)


def map_nodes(region: Region, change: Callable[[Node], Node]) -> Region:
    """Inner nodes come first. One that has no regions is passed as it is."""

    def changed(node: Node) -> Node:
        inner = tuple(map_nodes(each, change) for each in node.regions)
        return change(replace(node, regions=inner) if inner else node)

    return replace(region, body=tuple(map(changed, region.body)))
