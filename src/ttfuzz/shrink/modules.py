"""Smaller MLIR modules. Edits keep types and dominance; Triton's verifier turns down those that break more."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from ttfuzz.catalogue import chunks
from ttfuzz.ir import mlir, mlir_parser
from ttfuzz.ir.mlir import Operation, Value
from ttfuzz.ir.places import FUNCTION, Place, add_argument, places
from ttfuzz.ir.syntax import split_commas
from ttfuzz.ir.types import FLOATS, INTEGERS, tile_of
from ttfuzz.shrink.reducer import Candidate, reduce

Change = Callable[[Operation], object]
#: Without these a module is no longer what a stage would be given.
_ESSENTIAL_ATTRIBUTES = re.compile(r'"?ttg\.(num-warps|num-ctas|threads-per-warp|target)')
_FIXED_OPERANDS = {"scf.for": 3, "scf.if": 1}  # before the carried ones


def _used(root: Operation) -> set[Value]:
    return {operand for op in root.walk() for operand in op.operands}


def _is_called(root: Operation, function: Operation) -> bool:
    name = "@" + (function.properties.get("sym_name") or "").strip('"')
    return any((op.properties.get("callee") or "").replace('"', "") == name for op in root.walk())


def _stand_in(root: Operation, place: Place, type: str) -> Value:
    """A new argument, or where the function cannot take one, a poison value."""
    if (function := place.function) and not _is_called(root, function):
        return add_argument(function, type)
    poison = Operation("ub.poison", results=[Value(type)], properties={"value": "#ub.poison"})
    place.insert_before(poison)
    return poison.results[0]


def _removable(root: Operation) -> list[Place]:
    return [place for place in places(root) if not place.is_terminator]


def delete_ops(root: Operation) -> Iterator[Change]:
    """Whatever still uses a deleted op's result gets an argument."""

    def delete(chunk: range, root: Operation) -> None:
        everything = _removable(root)
        spared = {ancestor.op for place in everything[chunk.stop :][:1] for ancestor in _ancestors(place)}
        for place in reversed(everything[chunk.start : chunk.stop]):
            if place.op not in spared or len(chunk) == 1:
                for result in [result for result in place.op.results if result in _used(root)]:
                    root.replace_uses(result, _stand_in(root, place, result.type))
                place.block.ops.remove(place.op)

    return (partial(delete, chunk) for chunk in chunks(len(_removable(root))))


def _ancestors(place: Place) -> Iterator[Place]:
    while place.parent:
        yield (place := place.parent)


def _sweep(root: Operation, start: list[Value]) -> None:
    """Deletes the ops that only fed these values."""
    orphans = set(start)
    for place in reversed(_removable(root)):
        if orphans.intersection(place.op.results) and not _used(root).intersection(place.op.results):
            place.block.ops.remove(place.op)
            orphans.update(operand for op in place.op.walk() for operand in op.operands)


def cut_chains(root: Operation) -> Iterator[Change]:
    """An op goes with all that only fed it. Its users get an argument, one of its operands, or a constant."""

    def cut(at: int, source: int | str, root: Operation) -> None:
        place = _removable(root)[at]
        for result in [result for result in place.op.results if result in _used(root)]:
            if isinstance(source, int) and place.op.operands[source].type == result.type:
                new = place.op.operands[source]
            elif source == "constant" and (constant := _constant(result.type)):
                place.insert_before(constant)
                new = constant.results[0]
            else:
                new = _stand_in(root, place, result.type)
            root.replace_uses(result, new)
        place.block.ops.remove(place.op)
        _sweep(root, [operand for op in place.op.walk() for operand in op.operands])

    for at, place in reversed(list(enumerate(_removable(root)))):
        op = place.op
        if op.operands or op.regions:
            alike = [n for n, each in enumerate(op.operands) if op.results and each.type == op.results[0].type]
            sources: list[int | str] = ["argument", *alike[:2], *(["constant"] if op.results else [])]
            yield from (partial(cut, at, source) for source in sources)


def _constant(type: str) -> Operation | None:
    tile = tile_of(type)
    if tile.element not in FLOATS + INTEGERS:
        return None
    one = "1.0" if tile.element in FLOATS else "1"
    value = f"dense<{one}> : {type}" if tile.shape else f"{one} : {type}"
    return Operation("arith.constant", results=[Value(type)], properties={"value": value})


def flatten_regions(root: Operation) -> Iterator[Change]:
    """A loop's body or a branch takes the place of its op, or the op loses one result."""

    def inline(at: int, branch: int, root: Operation) -> None:
        place = _removable(root)[at]
        op, block = place.op, place.op.regions[branch][0]
        for arg, value in zip(block.args, op.operands[:1] + op.operands[3:], strict=False):
            root.replace_uses(arg, value)
        for result, value in zip(op.results, block.ops[-1].operands, strict=True):
            root.replace_uses(result, value)
        place.insert_before(*block.ops[:-1])
        place.block.ops.remove(op)

    def drop_result(at: int, number: int, root: Operation) -> None:
        place = _removable(root)[at]
        op, result = place.op, place.op.results.pop(number)
        orphans = [region[0].ops[-1].operands.pop(number) for region in op.regions]
        if op.name == "scf.for":
            orphans.append(initial := op.operands.pop(3 + number))
            root.replace_uses(op.regions[0][0].args.pop(1 + number), initial)
            root.replace_uses(result, initial)
        elif result in _used(root):
            root.replace_uses(result, _stand_in(root, place, result.type))
        _sweep(root, orphans)

    for at, place in enumerate(_removable(root)):
        if place.op.name in _FIXED_OPERANDS:
            yield from (partial(inline, at, branch) for branch, region in enumerate(place.op.regions) if region)
            yield from (partial(drop_result, at, number) for number in reversed(range(len(place.op.results))))


def drop_functions_and_arguments(root: Operation) -> Iterator[Change]:
    def top_level(root: Operation) -> list[Operation]:
        return [op for region in root.regions for block in region for op in block.ops]

    def drop_op(at: int, root: Operation) -> None:
        del root.regions[0][0].ops[at]

    def drop_arguments(at: int, numbers: list[int], root: Operation) -> None:
        function = top_level(root)[at]
        entry, properties = function.regions[0][0], function.properties
        entry.args = [arg for number, arg in enumerate(entry.args) if number not in numbers]
        results = (properties["function_type"] or "").rpartition(") -> ")[2]
        properties["function_type"] = f"({', '.join(arg.type for arg in entry.args)}) -> {results}"
        if hints := properties.pop("arg_attrs", None):
            kept = [hint for number, hint in enumerate(split_commas(hints[1:-1])) if number not in numbers]
            properties.update({"arg_attrs": f"[{', '.join(kept)}]"} if kept else {})

    used = _used(root)
    for at, op in enumerate(top_level(root)):
        yield partial(drop_op, at)
        if op.name == FUNCTION and op.regions[0] and not _is_called(root, op):
            unused = [number for number, arg in enumerate(op.regions[0][0].args) if arg not in used]
            yield partial(drop_arguments, at, unused)
            yield from (partial(drop_arguments, at, [number]) for number in unused[-8:])


def drop_attributes(root: Operation) -> Iterator[Change]:
    def drop(name: str, root: Operation) -> None:
        for op in root.walk():
            (op.properties if name == "arg_attrs" else op.attributes).pop(name, None)

    names = dict.fromkeys(name for op in root.walk() for name in ("arg_attrs", *op.attributes))
    return (partial(drop, name) for name in names if not _ESSENTIAL_ATTRIBUTES.match(name))


def shrink_shapes(root: Operation) -> Iterator[Change]:
    def resize(old: int, new: int, root: Operation) -> None:
        root.rewrite_text(partial(re.sub, rf"(?<=[<x]){old}(?=x)", str(new)))
        for op in root.walk():
            if op.name == "tt.make_range":
                start = int((op.properties.get("start") or "0").split()[0])
                op.properties["end"] = f"{start + tile_of(op.results[0].type).size} : i32"

    for size in sorted({size for value in root.defined_values() for size in tile_of(value.type).shape}, reverse=True):
        yield from (partial(resize, size, new) for new in (2, 16, size // 2) if 0 < new < size)


def op_count(root: Operation) -> int:
    """Counts all ops but the module itself."""
    return sum(1 for _ in root.walk()) - 1


def _edits(changes: Callable[[Operation], Iterator[Change]], module: mlir.Module) -> Iterator[Candidate[mlir.Module]]:
    def edit(change: Change) -> mlir.Module:
        change(root := module.root.clone())
        return mlir.Module(root, module.aliases)

    return (partial(edit, change) for change in changes(module.root))


def _sort_key(module: mlir.Module) -> tuple[int, int, str]:
    text = mlir.print_module(module)
    return op_count(module.root), len(text), text


def reduce_module(text: str, is_interesting: Callable[[str], bool], should_stop: Callable[[], bool]) -> str:
    """The text must be in generic form."""
    passes = (cut_chains, drop_functions_and_arguments, flatten_regions, delete_ops, drop_attributes, shrink_shapes)
    edits = [partial(_edits, each) for each in passes]
    start = mlir_parser.parse_module(text)
    best = reduce(start, edits, lambda module: is_interesting(mlir.print_module(module)), _sort_key, should_stop)
    return mlir.print_module(best)
