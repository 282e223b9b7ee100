"""Smaller kernel files, by their statements. Nothing here knows whether what is left is still well defined."""

import ast
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from ttfuzz.shrink.reducer import Candidate, ShrinkPass, reduce
from ttfuzz.source import EDITS, Source
from ttfuzz.source.names import unset_names
from ttfuzz.source.simplifying import kernels_in
from ttfuzz.source.text import Assigned

#: Those that take out the most come first.
_EDITS = (
    *("delete_dead_code", "keep_one_effect", "delete_statements", "merge_variables", "simplify_statement"),
    *("plain_value", "drop_keyword", "delete_definition", "drop_arguments", "drop_setting", "inline_temporary"),
)


def statement_count(text: str) -> int:
    """Counts those in the body of `kernel`, at any depth."""
    statements = (each for kernel in kernels_in(ast.parse(text)) for each in kernel.body)
    return sum(isinstance(node, ast.stmt) for each in statements for node in ast.walk(each))


def _tidied(text: str) -> str:
    return EDITS["delete_dead_code"].at(Source(text), None)


def _candidates(
    edit: str, text: str, *, tidies: bool = True, variables: Sequence[Assigned] = ()
) -> Iterator[Candidate[str]]:
    """What an edit leaves dead goes with it, unless the bug has been seen to need dead code."""
    source = Source(text, assigned=variables)
    is_tidy, unset = tidies and _sort_key(_tidied(text))[0] == _sort_key(text)[0], unset_names(source.tree)

    def finished(make: Callable[[], str]) -> str | None:
        edited = _tidied(make()) if is_tidy else make()
        return edited if unset_names(ast.parse(edited)) <= unset else None

    return (partial(finished, make) for make in EDITS[edit].walk(source))


def _sort_key(text: str) -> tuple[int, int, str]:
    nodes = ast.walk(ast.parse(text))
    return sum(isinstance(node, ast.stmt) and not isinstance(node, ast.Pass) for node in nodes), len(text), text


def reduce_source(
    text: str,
    is_interesting: Callable[[str], bool],
    should_stop: Callable[[], bool],
    *,
    is_run: bool = False,
    variables: Sequence[Assigned] = (),
) -> str:
    """With `is_run`, the predicate turns down a kernel that strays, so masks may go too."""
    edits = (*_EDITS, "drop_guards") if is_run else _EDITS
    passes: list[ShrinkPass[str]] = [partial(_candidates, edit, variables=variables) for edit in edits]
    passes.append(partial(_candidates, "delete_statements", tidies=False))  # an early crash needs no store
    return reduce(text, passes, is_interesting, _sort_key, should_stop)
