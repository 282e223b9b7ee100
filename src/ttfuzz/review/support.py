"""Tells whether a kernel uses Triton in a way that Triton's own documentation rules out."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress

HOPPER, BLACKWELL = 90, range(100, 120)
_WARP_SPECIALISATION = "`tl.range` documents `warp_specialize` as supported only on Blackwell, for simple matmul loops"


def _statements(node: ast.AST) -> Iterator[ast.stmt]:
    """Walking the expressions too would be most of the time that a long list of findings takes."""
    for child in (child for child in ast.iter_child_nodes(node) if isinstance(child, ast.stmt)):
        yield child
        yield from _statements(child)


def _specialised_loops(text: str) -> list[str]:
    with suppress(SyntaxError, ValueError):
        lines = text.split("\n")
        loops = (node for node in _statements(ast.parse(text)) if isinstance(node, ast.For))
        asking = (loop for loop in loops if "warp_specialize=True" in ast.unparse(loop.iter))
        return ["\n".join(lines[loop.lineno - 1 : loop.end_lineno]) for loop in asking]
    return []


def broken_rule(text: str, target: str | None) -> str | None:
    """Takes a kernel file. Other targets ignore the request for warp specialisation."""
    backend, _, arch = (target or "").partition(":")
    if not re.search(r"warp_specialize *= *True", text) or backend != "cuda" or int(arch) < HOPPER:
        return None
    loops = _specialised_loops(text)
    if loops and int(arch) not in BLACKWELL:
        return f"{_WARP_SPECIALISATION}, and this is {target}"
    if any(not re.search(r"\.dot(_scaled)?\(", loop) for loop in loops):
        return f"{_WARP_SPECIALISATION}, and this loop has no matmul"
    return None
