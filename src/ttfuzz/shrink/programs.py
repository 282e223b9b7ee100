"""Smaller programs. Each edit is a draft that the builder repairs with its simplest choices, so all stay valid."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from ttfuzz.compiler.capabilities import measure_capabilities
from ttfuzz.program.builder import rebuild
from ttfuzz.program.choices import ByteChoices
from ttfuzz.program.drafting.edits import edit_node, map_values, replace_uses, slice_of, unused_id
from ttfuzz.program.kernel_file import kernel_source
from ttfuzz.program.profiles import restricted
from ttfuzz.program.spec import Node, ProgramSpec, Region, Type, Value
from ttfuzz.shrink.reducer import Edit, reduce
from ttfuzz.store.profile import Profile

Drafts = Iterator[ProgramSpec]
_PLAIN_DTYPES = ("fp32", "i32", "fp16")


def repaired(draft: ProgramSpec, profile: Profile | None = None) -> ProgramSpec:
    return rebuild(
        draft, ByteChoices(b""), restricted(measure_capabilities(draft.target, draft.language), profile), fuel=0
    )


def _with(spec: ProgramSpec, node: Node, *new: Node) -> ProgramSpec:
    return replace(spec, main=edit_node(spec.main, node, new))


def _nodes(spec: ProgramSpec) -> list[Node]:
    return list(spec.main.walk())[::-1]


def keep_one_node(spec: ProgramSpec) -> Drafts:
    """Keeps only a node, what feeds it, and a store of its result."""
    for node in reversed(_nodes(spec)):
        if node.args or node.regions:
            stores = [Node("store", args=(value.id,)) for value in node.results[:1]]
            yield replace(spec, main=Region(body=(*slice_of(spec.main, node), *stores)))


def plain_attributes(spec: ProgramSpec) -> Drafts:
    def plain(region: Region) -> Region:
        nodes = (replace(node, attrs={}, regions=tuple(map(plain, node.regions))) for node in region.body)
        return replace(region, body=tuple(nodes))

    yield replace(spec, main=plain(spec.main))
    yield from (_with(spec, node, replace(node, attrs={})) for node in _nodes(spec) if node.attrs)


def remove_nodes(spec: ProgramSpec) -> Drafts:
    """A statement goes. A value becomes one of its operands, a plain load, or a constant."""
    types = spec.types
    for node in _nodes(spec):
        if not node.results:
            yield _with(spec, node)
            continue
        if node.op not in ("load", "constant") or node.args:
            yield _with(spec, node, *(Node("load", (value,)) for value in node.results))
        for arg in dict.fromkeys(node.args):
            if types[arg].shape == node.results[0].type.shape:
                yield replace(spec, main=replace_uses(edit_node(spec.main, node, []), {node.results[0].id: arg}))
        if node.op != "constant":
            yield _with(spec, node, *(Node("constant", (value,)) for value in node.results))


def unnest(spec: ProgramSpec) -> Drafts:
    """A region's body takes the place of its node."""
    for node in _nodes(spec):
        for region in node.regions:
            index = [Node("constant", region.params[:1])] if region.params else []
            # Where each region gives only some of the results, as a partition does, those are loaded instead.
            gives_all = len(region.yields) == len(node.results)
            loads = [] if gives_all else [Node("load", (value,)) for value in node.results]
            main = edit_node(spec.main, node, [*index, *region.body, *loads])
            if gives_all:
                main = replace_uses(main, {old.id: new for old, new in zip(node.results, region.yields, strict=True)})
            carried = {old.id: new for old, new in zip(region.params[1:], node.args, strict=False)}
            yield replace(spec, main=replace_uses(main, carried))


def plain_statements(spec: ProgramSpec) -> Drafts:
    for node in _nodes(spec):
        if node.args and not node.results and not node.regions and node.op != "store":
            yield _with(spec, node, Node("store", args=node.args[:1]))
        for value in node.results[:1] if node.args or node.regions else ():  # stored at once, with no other users
            fresh = Value(unused_id(spec.main), value.type)
            main = edit_node(spec.main, node, [node, marker := Node("store", args=(value.id,))])
            main = edit_node(main, marker, [marker, Node("constant", (fresh,))])
            yield replace(spec, main=replace_uses(main, {value.id: fresh.id}, but=marker))


def plain_launch(spec: ProgramSpec) -> Drafts:
    yield replace(spec, grid=(1, 1, 1), options={})
    yield replace(spec, grid=(1, 1, 1))
    for name in spec.options:
        yield replace(spec, options={key: value for key, value in spec.options.items() if key != name})
    yield replace(spec, data_seed=0)


def _retyped(spec: ProgramSpec, change: Callable[[Type], Type]) -> ProgramSpec:
    return replace(spec, main=map_values(spec.main, lambda value: Value(value.id, change(value.type))))


def smaller_types(spec: ProgramSpec) -> Drafts:
    def resized(old: int, new: int, type: Type) -> Type:
        return type.with_shape(tuple(new if size == old else size for size in type.shape))

    def renamed(old: str, new: str, type: Type) -> Type:
        return type.with_dtype(new) if type.dtype == old else type

    def flattened(rank: int, type: Type) -> Type:
        return type.with_shape(type.shape[1:]) if type.rank == rank else type

    types = set(spec.types.values())
    yield _retyped(spec, partial(flattened, max((type.rank for type in types), default=0)))
    for size in sorted({size for type in types for size in type.shape if size > 1}, reverse=True):
        yield from (_retyped(spec, partial(resized, size, new)) for new in (2, 16, size // 2) if new < size)
    for dtype in sorted({type.dtype for type in types if not type.element.is_pointer} - {"i1", *_PLAIN_DTYPES[:2]}):
        yield from (_retyped(spec, partial(renamed, dtype, new)) for new in _PLAIN_DTYPES[:2])


def drop_one_attribute(spec: ProgramSpec) -> Drafts:
    for node in _nodes(spec):
        for name in node.attrs:
            yield _with(spec, node, replace(node, attrs={k: v for k, v in node.attrs.items() if k != name}))


_PASSES = (
    *(keep_one_node, plain_launch, remove_nodes, unnest, plain_attributes),
    *(plain_statements, smaller_types, drop_one_attribute),
)


def _edits(
    drafts: Callable[[ProgramSpec], Drafts], profile: Profile | None, spec: ProgramSpec
) -> Iterator[Edit[ProgramSpec]]:
    return (partial(repaired, draft, profile) for draft in drafts(spec))


def sort_key(spec: ProgramSpec) -> tuple[object, ...]:
    source, types = kernel_source(spec), spec.types.values()
    unusual = sum(type.dtype not in _PLAIN_DTYPES for type in types) + (spec.options.get("num_warps") != 4)
    nodes, elements = sum(1 for _ in spec.main.walk()), sum(type.size for type in types)
    return nodes, source.count("\n"), unusual, len(source), elements, spec.grid, spec.data_seed, source


def neighbours(spec: ProgramSpec) -> Iterator[ProgramSpec]:
    """Yields each program that one edit gives."""
    return (repaired(draft) for drafts in _PASSES for draft in drafts(spec))


def reduce_program(
    spec: ProgramSpec,
    is_interesting: Callable[[ProgramSpec], bool],
    should_stop: Callable[[], bool] = lambda: False,
    profile: Profile | None = None,
) -> ProgramSpec:
    return reduce(spec, [partial(_edits, each, profile) for each in _PASSES], is_interesting, sort_key, should_stop)
