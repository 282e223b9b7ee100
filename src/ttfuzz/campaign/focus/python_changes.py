"""Finds the statements of the installed Triton's Python that a diff has changed, and those around them."""

import ast
import re
from collections.abc import Collection, Iterator

from ttfuzz.compiler.versions import triton_folder
from ttfuzz.search.plan import Statement

#: Where the files of a checkout are in Triton's package.
_HOMES = {
    r"python/triton/(.*\.py)": r"\1",
    r"third_party/(\w+)/backend/(.*\.py)": r"backends/\1/\2",
    r"third_party/\w+/language/(.*\.py)": r"language/extra/\1",
}


def module_of(name: str) -> str | None:
    found = (match.expand(home) for pattern, home in _HOMES.items() if (match := re.fullmatch(pattern, name)))
    return next(found, None)


def functions_in(node: ast.Module | ast.ClassDef) -> Iterator[ast.FunctionDef]:
    """Leaves out those inside other functions."""
    for each in node.body:
        if isinstance(each, ast.FunctionDef):
            yield each
        elif isinstance(each, ast.ClassDef):
            yield from functions_in(each)


def lines_of(function: ast.FunctionDef) -> range:
    first = min([function.lineno, *(each.lineno for each in function.decorator_list)])
    return range(first, (function.end_lineno or first) + 1)


def _spans(function: ast.FunctionDef) -> list[tuple[int, int]]:
    """Gives the first and last line of each statement, less the statements inside it."""
    spans = {}
    for node in (each for statement in function.body for each in ast.walk(statement) if isinstance(each, ast.stmt)):
        if not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
            inner = getattr(node, "body", None)
            spans[node.lineno] = max(inner[0].lineno - 1, node.lineno) if inner else node.end_lineno or node.lineno
    return sorted(spans.items())


def statements_around(name: str, changed: Collection[int]) -> list[Statement]:
    """A change between two statements counts for the later one, and one right after a function for its last."""
    if not (module := module_of(name)) or not (path := triton_folder() / module).is_file():
        return []
    statements = []
    for function in functions_in(ast.parse(path.read_bytes())):
        lines, spans = lines_of(function), _spans(function)
        inside = [line for line in changed if line in lines or line == lines.stop] if spans else []
        touched = {next((span for span in spans if span[1] >= line), spans[-1]) for line in inside}
        statements += [Statement(name, module, *span, span in touched) for span in spans if inside]
    return statements
