"""Edits that leave a program's ops alone: of its options, its target, its launch and its memory."""

from collections.abc import Iterator

from msgspec.structs import replace

from ttfuzz.catalogue import whole
from ttfuzz.program.builder import draw_grid
from ttfuzz.program.capabilities import draw_target
from ttfuzz.program.drafting.tree import map_nodes
from ttfuzz.program.edits.editing import EDITS, Editing, without
from ttfuzz.program.spec import Attr, Buffer, Node, ProgramSpec

_USUAL_OPTIONS = {"num_warps": (4, 8, 2, 1), "num_stages": (1, 2, 3, 4), "num_ctas": (None, 2)}
_PLAIN_ACCESSES = ("load", "store")


@EDITS.add(lambda e: [None] if e.spec.options else [])
def change_options(e: Editing, _: None) -> ProgramSpec:
    return replace(e.spec, options=e.without_some(e.spec.options))


@EDITS.add(lambda e: e.spec.options)
def drop_option(e: Editing, name: str) -> ProgramSpec:
    return replace(e.spec, options=without(e.spec.options, [name]))


def _other_usual_options(e: Editing) -> Iterator[tuple[str, Attr]]:
    allowed = e.targets[e.spec.target].options
    for name, values in _USUAL_OPTIONS.items():
        yield from (
            (name, each) for each in values if each != e.spec.options.get(name) and each in allowed.get(name, ())
        )


@EDITS.add(_other_usual_options)
def set_option(e: Editing, site: tuple[str, Attr]) -> ProgramSpec:
    name, value = site
    return replace(e.spec, options={**e.spec.options, name: value})


@EDITS.add(whole)
def change_target(e: Editing, _: None) -> ProgramSpec:
    return replace(e.spec, target=draw_target(e.choices, list(e.targets.values())).target)


@EDITS.add(whole)
def change_launch(e: Editing, _: None) -> ProgramSpec:
    return replace(e.spec, grid=draw_grid(e.choices), data_seed=e.choices.below(2**16))


@EDITS.add(lambda e: ({"grid": (1, 1, 1), "options": {}}, {"grid": (1, 1, 1)}, {"data_seed": 0}))
def plain_launch(e: Editing, fields: dict[str, object]) -> ProgramSpec:
    return replace(e.spec, **fields)


@EDITS.add(whole)
def redraw_accesses(e: Editing, _: None) -> ProgramSpec:
    """The builder then draws each load's and store's strides, offsets and masks anew."""
    return e.with_main(
        map_nodes(e.spec.main, lambda node: replace(node, attrs={}) if node.op in _PLAIN_ACCESSES else node)
    )


@EDITS.add(lambda e: [] if any("descriptor" in node.op for node in e.spec.main.walk()) else [None])
def drop_hints(e: Editing, _: None) -> ProgramSpec:
    """Telling the compiler less is always true. The result is valid, and the builder would put the hints back."""

    def plain(node: Node) -> Node:
        buffers = {name: each for name, each in node.params.items() if isinstance(each, Buffer)}
        if node.op in _PLAIN_ACCESSES and not any(each.alias_of for each in buffers.values()):
            buffers = {name: replace(each, aligned=False) for name, each in buffers.items()}
        params = {name: buffers.get(name) or replace(each, hinted=False) for name, each in node.params.items()}
        return replace(node, params=params)

    return e.with_main(map_nodes(e.spec.main, plain))
