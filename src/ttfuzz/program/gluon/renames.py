"""Gluon renames things between releases. A stored program is worded anew for the one that compiles it."""

from collections.abc import Callable

from msgspec.structs import replace

from ttfuzz.program.drafting.tree import map_nodes
from ttfuzz.program.spec import Attr, Node, ProgramSpec

#: An attribute, the trial that decides it, and its values where that fails and where it passes.
_RENAMES: tuple[tuple[str, str, tuple[Attr, Attr]], ...] = (
    ("function", "cp_async_load", ("async_copy_global_to_shared", "async_load")),
    ("has_short_names", "tma_async_load", (False, True)),
    ("is_private", "reinterpret", (True, False)),
    ("asks_buffer", "get_reg_layout", (False, True)),
)


def reworded(spec: ProgramSpec, passes: Callable[[str], bool]) -> ProgramSpec:
    def reword(node: Node) -> Node:
        new = {name: values[passes(trial)] for name, trial, values in _RENAMES if node.attrs.get(name) in values}
        return replace(node, attrs={**node.attrs, **new})

    return replace(spec, main=map_nodes(spec.main, reword))
