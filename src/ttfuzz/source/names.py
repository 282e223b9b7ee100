"""Which names a kernel's statements read and set."""

import ast
import builtins
import re

_HAS_EFFECT = re.compile(r"store|atomic|scatter|barrier|wait|arrive|async|asm")  # in the name of a call
_BLOCKS = ("body", "orelse")


def _names(node: ast.AST, context: type[ast.expr_context]) -> set[str]:
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name) and isinstance(each.ctx, context)}


def targets_of(statement: ast.AST | None) -> list[str]:
    """Lists the variables that an assignment sets."""
    if not isinstance(statement, ast.Assign | ast.AugAssign):
        return []
    target = statement.targets[0] if isinstance(statement, ast.Assign) else statement.target
    return [each.id for each in getattr(target, "elts", [target]) if isinstance(each, ast.Name)]


def _head(statement: ast.stmt) -> list[ast.AST]:
    """Gives its parts but for the statements that it holds."""
    return [each for each in ast.iter_child_nodes(statement) if not isinstance(each, ast.stmt)]


def _inner(statement: ast.stmt) -> list[ast.stmt]:
    return [each for name in _BLOCKS for each in getattr(statement, name, [])]


def _reads(statement: ast.stmt) -> set[str]:
    updated = _names(statement.target, ast.Store) if isinstance(statement, ast.AugAssign) else set()
    return updated.union(*(_names(each, ast.Load) for each in _head(statement)))


def _sets(statement: ast.stmt) -> set[str]:
    return set[str]().union(*(_names(each, ast.Store) for each in _head(statement)))


def _in_order(statements: list[ast.stmt]) -> list[ast.stmt]:
    return [each for statement in statements for each in (statement, *_in_order(_inner(statement)))]


def unset_names(tree: ast.Module) -> set[str]:
    """Finds the names that a function reads before any of its lines has set them."""
    imported = {(each.asname or each.name).partition(".")[0] for each in ast.walk(tree) if isinstance(each, ast.alias)}
    defined = {each.name for each in ast.walk(tree) if isinstance(each, ast.FunctionDef | ast.ClassDef)}
    functions = [each for each in tree.body if isinstance(each, ast.FunctionDef)]
    outside = imported.union(defined, vars(builtins), *(_sets(each) for each in tree.body))
    unset = set[str]()
    for function in functions:
        known = outside | {each.arg for each in ast.walk(function) if isinstance(each, ast.arg)}
        known |= {
            name
            for each in ast.walk(function)
            if isinstance(each, ast.comprehension)
            for name in _names(each.target, ast.Store)
        }
        for statement in _in_order(function.body):
            unset |= _reads(statement) - known
            known |= _sets(statement)
    return unset


def _is_needed(statement: ast.stmt, live: set[str]) -> bool:
    if isinstance(statement, ast.For | ast.If):
        return any(_is_needed(each, live) for each in _inner(statement))
    if isinstance(statement, ast.Assign | ast.AugAssign | ast.AnnAssign):
        calls = (ast.unparse(each.func) for each in ast.walk(statement) if isinstance(each, ast.Call))
        return bool(_sets(statement) & live) or not _sets(statement) or any(map(_HAS_EFFECT.search, calls))
    return not isinstance(statement, ast.Pass)


def delete_unneeded(function: ast.FunctionDef) -> None:
    """Deletes the statements on which no effect depends."""
    statements, live = _in_order(function.body), set[str]()
    while more := set[str]().union(*(_reads(each) for each in statements if _is_needed(each, live))) - live:
        live |= more
    for holder in (function, *statements):
        for block in (getattr(holder, name, []) for name in _BLOCKS):
            block[:] = [each for each in block if _is_needed(each, live)]
