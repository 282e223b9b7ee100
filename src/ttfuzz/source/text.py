"""What an edit of source has to work with."""

import ast
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from textwrap import indent

from msgspec import Struct

from ttfuzz.catalogue import Catalogue
from ttfuzz.choices import ByteChoices, Choices

FLOAT, INT, BOOL, POINTER = "float", "int", "bool", "pointer"
DESCRIPTOR = "descriptor"  # whose shape is that of its block
SHARED = "shared"  # a view of shared memory, in Gluon


class Assigned(Struct, frozen=True, array_like=True):
    """A tensor that one line of the code gives a name."""

    line: int  # from 0
    name: str
    kind: str
    shape: tuple[int, ...]
    dtype: str = ""  # as a kernel spells it
    layout: str = ""  # in Gluon, where it is part of the type
    seen: tuple[int, ...] = ()  # a few of the values that an integer has had under this name, in order
    hints: tuple[tuple[str, int], ...] = ()  # that were true of it: a function, and its size for the last axis


@dataclass(frozen=True)
class Source:
    text: str  # the edits that work by lines take one statement a line, as `unparse` writes them
    choices: Choices = field(default_factory=lambda: ByteChoices(b""))  # by default the simplest
    target: str = ""
    assigned: Sequence[Assigned] = ()  # as the front end has typed them; without these, some edits have no sites
    donor: "Source | None" = None
    has_launch: bool = False  # or else all its arguments are invented

    @cached_property
    def lines(self) -> list[str]:
        return self.text.splitlines()

    @cached_property
    def tree(self) -> ast.Module:
        """This one serves to list sites. An edit parses a tree of its own."""
        return ast.parse(self.text)

    def with_line(self, at: int, code: str) -> str:
        return "\n".join([*self.lines[:at], indent(code, margin(self.lines[at])), *self.lines[at + 1 :]])

    def with_code_after(self, at: int, code: str) -> str:
        return self.with_line(at, f"{self.lines[at].lstrip()}\n{code}")


EDITS = Catalogue[Source, str]()


def margin(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def unparse(tree: ast.Module) -> str:
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.For | ast.While | ast.If | ast.With) and not node.body:
            node.body = [ast.Pass()]
    parts = [
        f"\n\n{ast.unparse(node)}\n\n" if isinstance(node, ast.FunctionDef) else ast.unparse(node) for node in tree.body
    ]
    return "\n".join(parts).replace("\n" * 5, "\n" * 3).strip() + "\n"
