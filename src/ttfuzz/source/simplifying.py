"""Edits that take something out of a kernel file. Their sites are positions, which hold in each parse of its text."""

import ast
import re
from collections.abc import Callable, Iterator
from functools import wraps
from itertools import pairwise
from typing import Any, NamedTuple

from ttfuzz.catalogue import chunks, whole
from ttfuzz.numerics.dtypes import DTYPES
from ttfuzz.source.names import delete_unneeded
from ttfuzz.source.text import EDITS, FLOAT, INT, Source, unparse

_TABLES = ("SIGNATURE", "CONSTEXPRS", "ATTRS", "OPTIONS")
_KEPT = ("TARGET", "LAUNCH", "PROVENANCE")  # without them it may still fail, but not as it did
_GUARDS = ("mask", "other", "boundary_check", "padding_option")  # a kernel would be undefined without them
_PLAIN_CALLS = {"load", "arange", "full", "zeros", "to"}
_MOST_INLINED = 100  # characters, of both statements


def _in_the_tree(change: Callable[[ast.Module, Any], None]) -> Callable[[Source, Any], str]:
    @wraps(change)
    def edit(source: Source, site: Any) -> str:
        tree = ast.parse(source.text)
        change(tree, site)
        return unparse(tree)

    return edit


def _assigned(node: ast.AST) -> str | None:
    return getattr(node.targets[0], "id", None) if isinstance(node, ast.Assign) and len(node.targets) == 1 else None


def _functions(tree: ast.Module) -> list[ast.FunctionDef]:
    return [node for node in tree.body if isinstance(node, ast.FunctionDef)]


def kernels_in(tree: ast.Module) -> list[ast.FunctionDef]:
    return [each for each in _functions(tree) if each.name == "kernel"]


def _blocks(tree: ast.Module) -> list[list[ast.stmt]]:
    """Looks inside functions only: code at the top level runs, and its guards must stay."""
    inner = (node for function in _functions(tree) for node in ast.walk(function))
    parts = (getattr(node, name, None) for node in inner for name in ("body", "orelse"))
    return [each for each in parts if isinstance(each, list)]


def _calls(tree: ast.Module) -> list[ast.Call]:
    statements = (each for function in _functions(tree) for each in function.body)
    return [node for each in statements for node in ast.walk(each) if isinstance(node, ast.Call)]


def tables_in(tree: ast.Module, names: tuple[str, ...]) -> list[ast.Dict]:
    values = (node.value for node in tree.body if isinstance(node, ast.Assign) and _assigned(node) in names)
    return [value for value in values if isinstance(value, ast.Dict)]


class _Replace(ast.NodeTransformer):
    def __init__(self, is_old: Callable[[ast.AST], bool], new: ast.expr) -> None:
        self._is_old, self._new = is_old, new

    def visit(self, node: ast.AST) -> Any:
        return self._new if self._is_old(node) else self.generic_visit(node)


@EDITS.add(
    lambda source: ((at, chunk) for at, block in enumerate(_blocks(source.tree)) for chunk in chunks(len(block)))
)
@_in_the_tree
def delete_statements(tree: ast.Module, site: tuple[int, range]) -> None:
    block, chunk = site
    del _blocks(tree)[block][chunk.start : chunk.stop]


def _effects(tree: ast.Module) -> list[ast.stmt]:
    return [node for kernel in kernels_in(tree) for node in ast.walk(kernel) if isinstance(node, ast.Expr)]


@EDITS.add(lambda source: range(len(_effects(source.tree))))
@_in_the_tree
def keep_one_effect(tree: ast.Module, kept: int) -> None:
    """All other statements that are only a call go, such as stores."""
    others = [each for at, each in enumerate(_effects(tree)) if at != kept]
    for block in _blocks(tree):
        block[:] = [each for each in block if each not in others]


@EDITS.add(whole)
@_in_the_tree
def delete_dead_code(tree: ast.Module, site: None) -> None:
    for kernel in kernels_in(tree):
        delete_unneeded(kernel)


def _copies(source: Source) -> Iterator[tuple[str, str]]:
    for node in (each for kernel in kernels_in(source.tree) for each in ast.walk(kernel)):
        if isinstance(node, ast.Assign):
            targets, values = (getattr(each, "elts", [each]) for each in (node.targets[0], node.value))
            pairs = zip(targets, values, strict=False)
            yield from (
                (one.id, other.id) for one, other in pairs if isinstance(one, ast.Name) and isinstance(other, ast.Name)
            )


@EDITS.add(_copies)
@_in_the_tree
def merge_variables(tree: ast.Module, site: tuple[str, str]) -> None:
    """A variable that is somewhere set to another one becomes that."""
    old, new = site
    for node in (each for kernel in kernels_in(tree) for each in ast.walk(kernel)):
        if isinstance(node, ast.Name) and node.id == old:
            node.id = new
    for block in _blocks(tree):
        block[:] = [each for each in block if not _changes_nothing(each)]


def _changes_nothing(node: ast.stmt) -> bool:
    return isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == ast.unparse(node.value)


def _definitions(source: Source) -> Iterator[int]:
    for at, node in reversed(list(enumerate(source.tree.body))):
        if _assigned(node) not in _KEPT and not (isinstance(node, ast.Import) and node.names[0].name == "triton"):
            yield at


@EDITS.add(_definitions)
@_in_the_tree
def delete_definition(tree: ast.Module, at: int) -> None:
    del tree.body[at]


def _parts_of(node: ast.stmt) -> Iterator[list[ast.stmt]]:
    if isinstance(node, ast.For | ast.While | ast.If):
        index = ast.parse(f"{ast.unparse(node.target)} = 0").body if isinstance(node, ast.For) else []
        yield from (index + block for block in (node.body, node.orelse) if block)
    elif isinstance(node, ast.Assign | ast.AugAssign):
        value, parts = node.value, [] if isinstance(node, ast.Assign) else [node.value]
        if isinstance(value, ast.BinOp):
            parts += [value.left, value.right]
        elif isinstance(value, ast.Call):
            parts += [each for each in value.args if not isinstance(each, ast.Starred)]
        target = ast.unparse(node.targets[0] if isinstance(node, ast.Assign) else node.target)
        if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Tuple) and isinstance(value, ast.Tuple):
            pairs = zip(node.targets[0].elts, value.elts, strict=False)
            yield from (ast.parse(f"{ast.unparse(one)} = {ast.unparse(part)}").body for one, part in pairs)
        yield from (ast.parse(f"{target} = {ast.unparse(part)}").body for part in parts)


def _statements_with_parts(source: Source) -> Iterator[tuple[int, int, list[ast.stmt]]]:
    for at, block in enumerate(_blocks(source.tree)):
        yield from ((at, line, part) for line, node in enumerate(block) for part in _parts_of(node))


@EDITS.add(_statements_with_parts)
@_in_the_tree
def simplify_statement(tree: ast.Module, site: tuple[int, int, list[ast.stmt]]) -> None:
    """A block takes the place of its statement, and an assignment takes one of its operands."""
    block, line, part = site
    _blocks(tree)[block][line : line + 1] = part


def _computed_values(source: Source) -> Iterator[tuple[int, int, str]]:
    """Leaves out plain loads, whose values tell more than a constant does."""
    types = {each.name: each for each in source.assigned if each.kind in (FLOAT, INT) and each.shape}
    for at, block in enumerate(_blocks(source.tree)):
        for line, node in enumerate(block):
            calls = {ast.unparse(each.func).rpartition(".")[2] for each in ast.walk(node) if isinstance(each, ast.Call)}
            if (type := types.get(_assigned(node) or "")) and calls - _PLAIN_CALLS:
                yield at, line, f"tl.full({list(type.shape)}, {2 + (at + line) % 5}, {type.dtype})"


@EDITS.add(_computed_values)
@_in_the_tree
def plain_value(tree: ast.Module, site: tuple[int, int, str]) -> None:
    block, line, constant = site
    statement = _blocks(tree)[block][line]
    assert isinstance(statement, ast.Assign)
    statement.value = ast.parse(constant, mode="eval").body


def _keywords(source: Source) -> Iterator[tuple[int, int]]:
    for at, call in enumerate(_calls(source.tree)):
        yield from ((at, number) for number, each in enumerate(call.keywords) if each.arg not in _GUARDS)


@EDITS.add(_keywords)
@_in_the_tree
def drop_keyword(tree: ast.Module, site: tuple[int, int]) -> None:
    call, number = site
    del _calls(tree)[call].keywords[number]


def _guarded_calls(source: Source) -> Iterator[int]:
    return (at for at, call in enumerate(_calls(source.tree)) if any(each.arg in _GUARDS for each in call.keywords))


@EDITS.add(_guarded_calls)
@_in_the_tree
def drop_guards(tree: ast.Module, at: int) -> None:
    """Only an oracle that runs the kernel can tell whether it is still defined."""
    call = _calls(tree)[at]
    call.keywords = [each for each in call.keywords if each.arg not in _GUARDS]


class Call(NamedTuple):
    number: int
    name: str


def _calls_with_arguments(source: Source) -> Iterator[Call]:
    calls = enumerate(_calls(source.tree))
    return (Call(at, call.func.attr) for at, call in calls if call.args and isinstance(call.func, ast.Attribute))


@EDITS.add(_calls_with_arguments)
@_in_the_tree
def bypass_call(tree: ast.Module, site: Call) -> None:
    """A call gives way to its first argument."""
    call = _calls(tree)[site.number]
    _Replace(lambda node: node is call, call.args[0]).visit(tree)


def _temporaries(source: Source) -> Iterator[tuple[int, int]]:
    names = [node.id for node in ast.walk(source.tree) if isinstance(node, ast.Name)]
    for at, block in enumerate(_blocks(source.tree)):
        for line, (node, user) in enumerate(pairwise(block)):
            is_short = len(ast.unparse(node)) + len(ast.unparse(user)) <= _MOST_INLINED and "body" not in user._fields
            if is_short and names.count(_assigned(node) or "") == 2:
                yield at, line


@EDITS.add(_temporaries)
@_in_the_tree
def inline_temporary(tree: ast.Module, site: tuple[int, int]) -> None:
    """A short expression that the next statement alone uses moves into it."""
    block, line = _blocks(tree)[site[0]], site[1]
    definition = block.pop(line)
    assert isinstance(definition, ast.Assign)
    name = _assigned(definition)
    _Replace(lambda node: isinstance(node, ast.Name) and node.id == name, definition.value).visit(block[line])


def _drop_key(tables: list[ast.Dict], name: object) -> None:
    for table in tables:
        kept = [pair for pair in zip(table.keys, table.values, strict=True) if getattr(pair[0], "value", 0) != name]
        table.keys, table.values = [key for key, _ in kept], [value for _, value in kept]


def _unused_arguments(source: Source) -> Iterator[list[str]]:
    for kernel in kernels_in(source.tree):
        used = {node.id for node in ast.walk(kernel) if isinstance(node, ast.Name)}
        required = kernel.args.args[: len(kernel.args.args) - len(kernel.args.defaults)]
        unused = [each.arg for each in required if each.arg not in used]
        yield from [unused] if unused[1:] else []
        yield from ([name] for name in unused)


@EDITS.add(_unused_arguments)
@_in_the_tree
def drop_arguments(tree: ast.Module, names: list[str]) -> None:
    for name in names:
        _drop_key(tables_in(tree, _TABLES), name)
    for table in (node.value for node in tree.body if isinstance(node, ast.Assign) and _assigned(node) in _TABLES):
        if isinstance(table, ast.DictComp) and isinstance(keys := table.generators[0].iter, ast.Tuple | ast.List):
            keys.elts = [each for each in keys.elts if getattr(each, "value", None) not in names]
    for kernel in kernels_in(tree):
        kernel.args.args = [each for each in kernel.args.args if each.arg not in names]


def _settings(source: Source) -> Iterator[tuple[str, object]]:
    for name in ("OPTIONS", "ATTRS"):
        keys = (key for table in tables_in(source.tree, (name,)) for key in table.keys)
        yield from ((name, key.value) for key in keys if isinstance(key, ast.Constant))


@EDITS.add(_settings)
@_in_the_tree
def drop_setting(tree: ast.Module, site: tuple[str, object]) -> None:
    """Drops an option, or an argument's attributes."""
    table, key = site
    _drop_key(tables_in(tree, (table,)), key)


def _with_plain_dtype(text: str, name: str) -> str:
    plain = DTYPES["fp32" if DTYPES[name].is_float else "i32"]
    text = re.sub(rf"""(?<=["'*<]){name}(?=["'\[])""", plain.name, text)
    return re.sub(rf"(?<=\.){DTYPES[name].language_name}\b", plain.language_name, text)


@EDITS.add(
    lambda source: (name for name in DTYPES if name != "i1" and _with_plain_dtype(source.text, name) != source.text)
)
def plain_dtype(source: Source, name: str) -> str:
    """Its launch goes, since that holds data of the old type."""
    return re.sub("(?m)^LAUNCH = .*", "", _with_plain_dtype(source.text, name))


@EDITS.add(lambda source: dict.fromkeys(re.findall(r"\b(\w+)=True\b", source.text)))
def clear_flag(source: Source, flag: str) -> str:
    return re.sub(rf"\b{flag}=True\b", f"{flag}=False", source.text)
