"""Smaller kernel files, by their statements. Nothing here knows whether what is left is still well defined."""

import ast
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise

from ttfuzz.shrink.reducer import Edit, chunks, reduce

_TABLES = ("SIGNATURE", "CONSTEXPRS", "ATTRS", "OPTIONS")
_KEPT = ("TARGET", "LAUNCH", "PROVENANCE")  # without them it may still fail, but not as it did
_GUARDS = ("mask", "other", "boundary_check", "padding_option")  # a kernel would be undefined without them
Change = Callable[[ast.Module], object]


def _edit(text: str, change: Change) -> str:
    change(tree := ast.parse(text))
    return unparse(tree)


def unparse(tree: ast.Module) -> str:
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.For | ast.While | ast.If | ast.With) and not node.body:
            node.body = [ast.Pass()]
    parts = [
        f"\n\n{ast.unparse(node)}\n\n" if isinstance(node, ast.FunctionDef) else ast.unparse(node) for node in tree.body
    ]
    return "\n".join(parts).replace("\n" * 5, "\n" * 3).strip() + "\n"


def _assigned(node: ast.AST) -> str | None:
    is_simple = isinstance(node, ast.Assign) and len(node.targets) == 1
    return node.targets[0].id if is_simple and isinstance(node.targets[0], ast.Name) else None  # type: ignore[attr-defined]


def _bodies(tree: ast.Module) -> list[list[ast.stmt]]:
    """Works inside functions only: code at the top level runs, and its guards must stay."""
    inner = (node for function in tree.body if isinstance(function, ast.FunctionDef) for node in ast.walk(function))
    return [body for node in inner for name in ("body", "orelse") if isinstance(body := getattr(node, name, 0), list)]


def statement_count(text: str) -> int:
    """Counts those in the body of `kernel`, at any depth."""
    kernels = (node for node in ast.parse(text).body if isinstance(node, ast.FunctionDef) and node.name == "kernel")
    return sum(isinstance(node, ast.stmt) for kernel in kernels for each in kernel.body for node in ast.walk(each))


def delete_statements(tree: ast.Module) -> Iterator[Change]:
    def delete(at: int, chunk: range, tree: ast.Module) -> None:
        del (tree.body if at < 0 else _bodies(tree)[at])[chunk.start : chunk.stop]

    for at, body in enumerate(_bodies(tree)):
        yield from (partial(delete, at, chunk) for chunk in chunks(len(body)))
    for line, node in reversed(list(enumerate(tree.body))):
        if _assigned(node) not in _KEPT and not (isinstance(node, ast.Import) and node.names[0].name == "triton"):
            yield partial(delete, -1, range(line, line + 1))


def simplify_statements(tree: ast.Module) -> Iterator[Change]:
    """A block takes the place of its statement, and an assignment takes one of its operands."""

    def put(at: int, line: int, statements: list[ast.stmt], tree: ast.Module) -> None:
        _bodies(tree)[at][line : line + 1] = statements

    for at, body in enumerate(_bodies(tree)):
        for line, node in enumerate(body):
            if isinstance(node, ast.For | ast.While | ast.If):
                index = ast.parse(f"{ast.unparse(node.target)} = 0").body if isinstance(node, ast.For) else []
                yield from (partial(put, at, line, index + block) for block in (node.body, node.orelse) if block)
            elif isinstance(node, ast.Assign | ast.AugAssign):
                target = ast.unparse(node.targets[0] if isinstance(node, ast.Assign) else node.target)
                value = node.value
                parts = [value.left, value.right] if isinstance(value, ast.BinOp) else getattr(value, "args", [])
                for part in [value] * isinstance(node, ast.AugAssign) + (parts if isinstance(parts, list) else []):
                    if not isinstance(part, ast.Starred):
                        yield partial(put, at, line, ast.parse(f"{target} = {ast.unparse(part)}").body)


def drop_keywords(tree: ast.Module) -> Iterator[Change]:
    """A call loses one keyword argument, such as a loop's option or a load's hint."""

    def calls(tree: ast.Module) -> list[ast.Call]:
        statements = (each for node in tree.body if isinstance(node, ast.FunctionDef) for each in node.body)
        return [node for each in statements for node in ast.walk(each) if isinstance(node, ast.Call)]

    def drop(at: int, number: int, tree: ast.Module) -> None:
        del calls(tree)[at].keywords[number]

    for at, call in enumerate(calls(tree)):
        yield from (partial(drop, at, number) for number, each in enumerate(call.keywords) if each.arg not in _GUARDS)


def inline_temporaries(tree: ast.Module) -> Iterator[Change]:
    """A short expression that the next statement alone uses moves into it."""

    def inline(at: int, line: int, tree: ast.Module) -> None:
        body = _bodies(tree)[at]
        definition = body.pop(line)
        assert isinstance(definition, ast.Assign)
        value = definition.value

        class Substitute(ast.NodeTransformer):
            def visit_Name(self, node: ast.Name) -> ast.expr:
                return value if node.id == _assigned(definition) else node

        body[line] = Substitute().visit(body[line])

    names = [node.id for node in ast.walk(tree) if isinstance(node, ast.Name)]
    for at, body in enumerate(_bodies(tree)):
        for line, (node, user) in enumerate(pairwise(body)):
            is_short = len(ast.unparse(node)) + len(ast.unparse(user)) <= 100 and not hasattr(user, "body")
            if is_short and (name := _assigned(node)) and names.count(name) == 2:
                yield partial(inline, at, line)


def drop_settings(tree: ast.Module) -> Iterator[Change]:
    """Drops an option, an argument's attributes, or an argument that nothing uses."""

    def tables(tree: ast.Module, names: tuple[str, ...]) -> list[ast.Dict]:
        values = (node.value for node in tree.body if isinstance(node, ast.Assign) and _assigned(node) in names)
        return [value for value in values if isinstance(value, ast.Dict)]

    def kernels(tree: ast.Module) -> list[ast.FunctionDef]:
        return [node for node in tree.body if isinstance(node, ast.FunctionDef) and node.name == "kernel"]

    def drop(name: object, names: tuple[str, ...], tree: ast.Module) -> None:
        for table in tables(tree, names):
            kept = [pair for pair in zip(table.keys, table.values, strict=True) if getattr(pair[0], "value", 0) != name]
            table.keys, table.values = [key for key, _ in kept], [value for _, value in kept]
        for kernel in kernels(tree) if names == _TABLES else []:
            kernel.args.args = [arg for arg in kernel.args.args if arg.arg != name]

    for kernel in kernels(tree):
        used = {node.id for node in ast.walk(kernel) if isinstance(node, ast.Name)}
        required = kernel.args.args[: len(kernel.args.args) - len(kernel.args.defaults)]
        yield from (partial(drop, arg.arg, _TABLES) for arg in required if arg.arg not in used)
    for names in (("OPTIONS",), ("ATTRS",)):
        for table in tables(tree, names):
            yield from (partial(drop, key.value, names) for key in table.keys if isinstance(key, ast.Constant))


def _edits(changes: Callable[[ast.Module], Iterator[Change]], text: str) -> Iterator[Edit[str]]:
    return (partial(_edit, text, change) for change in changes(ast.parse(text)))


def _sort_key(text: str) -> tuple[int, int, str]:
    nodes = ast.walk(ast.parse(text))
    return sum(isinstance(node, ast.stmt) and not isinstance(node, ast.Pass) for node in nodes), len(text), text


def reduce_source(text: str, is_interesting: Callable[[str], bool], should_stop: Callable[[], bool]) -> str:
    passes = (delete_statements, simplify_statements, drop_keywords, drop_settings, inline_temporaries)
    return reduce(text, [partial(_edits, each) for each in passes], is_interesting, _sort_key, should_stop)
