"""Smaller kernel files, by their statements. Nothing here knows whether what is left is still well defined."""

import ast
from collections.abc import Callable, Iterator
from functools import partial

from ttfuzz.shrink.reducer import reduce
from ttfuzz.source import EDITS, Source
from ttfuzz.source.simplifying import kernels_in

_EDITS = (
    *("delete_statements", "delete_definition", "simplify_statement"),
    *("drop_keyword", "drop_argument", "drop_setting", "inline_temporary"),
)


def statement_count(text: str) -> int:
    """Counts those in the body of `kernel`, at any depth."""
    statements = (each for kernel in kernels_in(ast.parse(text)) for each in kernel.body)
    return sum(isinstance(node, ast.stmt) for each in statements for node in ast.walk(each))


def _candidates(edit: str, text: str) -> Iterator[Callable[[], str]]:
    return EDITS[edit].walk(Source(text))


def _sort_key(text: str) -> tuple[int, int, str]:
    nodes = ast.walk(ast.parse(text))
    return sum(isinstance(node, ast.stmt) and not isinstance(node, ast.Pass) for node in nodes), len(text), text


def reduce_source(text: str, is_interesting: Callable[[str], bool], should_stop: Callable[[], bool]) -> str:
    return reduce(text, [partial(_candidates, edit) for edit in _EDITS], is_interesting, _sort_key, should_stop)
