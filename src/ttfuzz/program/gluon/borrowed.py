"""Triton's ops that Gluon has too. Each keeps its type rule, text and meaning, and gets a rule for its layouts."""

import dataclasses
from collections.abc import Callable, Sequence

from ttfuzz.program.gluon import layouts
from ttfuzz.program.gluon.placing import (
    LAYOUT,
    build_layout,
    converted,
    describe,
    layout_name,
    move_operand,
    named,
    place,
)
from ttfuzz.program.op import FeatureTest, Line, Op, Site
from ttfuzz.program.ops import OPS as TRITON
from ttfuzz.program.ops import arithmetic, atomics, folds, indexed, indices
from ttfuzz.program.ops.common import full, movable, of_kind

_AUTO, _COALESCED = "gl.AutoLayout()", "gl.CoalescedLayout()"


def _changed(
    op: Op,
    before: Callable[[Site], object] | None,
    after: Callable[[Site], object] | None,
    prepare: Callable[[Line], object] | None,
) -> Op:
    def build(site: Site) -> None:
        for step in filter(None, (before, op.build, after)):
            step(site)

    def text(line: Line) -> str | None:
        if prepare:
            prepare(line)
        return op.text(line)

    return dataclasses.replace(op, build=build, text=text)


def tiled(op: Op, kinds: Sequence[str] = ()) -> Op:
    """It works in a layout of its own."""

    def lay_out(site: Site) -> None:
        build_layout(site, (site.type if site.result_types else site.args[0].type).shape, kinds=kinds)

    return _changed(op, None, lay_out, place)


def _align(line: Line) -> None:
    tensors = [at for at, type in enumerate(line.arg_types) if type.rank]
    if tensors:
        anchor = line.args[max(tensors, key=lambda at: line.arg_types[at].size)]
        for at in tensors:
            move_operand(line, at, f"{anchor}.type.layout", layout_name(line, anchor))
        if (
            line.result_types
            and line.type.rank == line.arg_types[tensors[0]].rank
            and not line.node.op.startswith("reduce")
        ):
            line.layout_names.update(dict.fromkeys(line.results, layout_name(line, anchor)))


def uniform(op: Op) -> Op:
    """It works in the layout of its largest operand."""
    return _changed(op, None, None, _align)


def inferring(op: Op, percent: int, kinds: Sequence[str] = (_AUTO,)) -> Op:
    """It may leave the compiler to infer its layouts, backwards from that of its result."""

    def lay_out(site: Site) -> None:
        if (
            site.type.rank
            and all(each.type.rank == site.type.rank for each in site.args if op.is_leaf)
            and site.flag("infers", percent)
        ):
            site.pick("inferred", kinds)
            if f"{LAYOUT}_text" not in site.attrs:
                build_layout(site, site.type.shape, kinds=("blocked",))

    def text(line: Line) -> str | None:
        if not line.attrs.get("infers"):
            return op.text(line)
        line.layout = inferred = line.attrs["inferred"]
        for at in (at for at, type in enumerate(line.arg_types) if type.rank):
            move_operand(line, at, inferred)
        if expression := TRITON[op.name].text(line):
            line.assign(line.results, [expression])
        pin = "gl.set_auto_layout" if inferred == _AUTO else "gl.convert_layout"
        line.assign(line.results, [f"{pin}({each}, {named(line)})" for each in line.results])
        line.layout_names.update(dict.fromkeys(line.results, named(line)))
        return None

    return dataclasses.replace(_changed(op, None, lay_out, None), text=text)


def _fold(op: Op) -> Op:
    def restrict(site: Site) -> None:
        if site.type.rank == 1:  # a scalar has no layout that an axis could be added to
            site.fix(keep_dims=False)
        if op.name.startswith("scan") and not site.builder.supports("cumsum"):
            site.fix(custom=True)

    op = _changed(op, restrict, None, None)
    return tiled(op, ("blocked",)) if op.name.startswith("scan") else uniform(op)


def _expand_text(line: Line) -> str:
    line.layout_names[line.results[0]] = line.layout = named(line)
    if not line.arg_types[0].rank:
        return full(line, line.args[0])
    axis = line.attrs["axis"]
    return f"gl.expand_dims({converted(line, line.args[0], f'gl.SliceLayout({axis}, {line.layout})')}, {axis})"


def _lay_out_pairs(site: Site) -> None:
    """Both of a pair must be in one thread."""
    describe(site, "pairs", lambda c: layouts.blocked(c, site.builder, site.args[0].type.shape, vector=2, whole=True))


def _histogram_text(line: Line) -> str:
    line.layout = named(line, "samples")
    for at in range(len(line.args)):
        move_operand(line, at, line.layout)
    return f"{str(TRITON['histogram'].text(line)).removesuffix(')')}, layout={named(line)})"


def _lay_out_histogram(site: Site) -> None:
    build_layout(site, site.type.shape, kinds=("blocked",))
    build_layout(site, site.args[0].type.shape, "samples", ("blocked",))


def _carry(line: Line) -> None:
    """A loop's values keep the layouts that they come in with."""
    names = [layout_name(line, each) for each in line.args]
    line.layout_names.update(zip(line.results, names, strict=True))
    line.conform = lambda values: [
        converted(line, value, f"{result}.type.layout", name) if type.rank else value
        for value, result, name, type in zip(values, line.results, names, line.result_types, strict=True)
    ]


def _lay_out_branches(site: Site) -> None:
    for at, type in enumerate(site.result_types):
        build_layout(site, type.shape, f"{LAYOUT}{at}")


def _merge(line: Line) -> None:
    """Both branches of an `if` must yield the same layouts."""
    names = [named(line, f"{LAYOUT}{at}") if type.rank else "" for at, type in enumerate(line.result_types)]
    line.layout_names.update(zip(line.results, names, strict=True))
    line.conform = lambda values: [
        converted(line, each, name) if name else each for each, name in zip(values, names, strict=True)
    ]


def _lay_out_gather(site: Site) -> None:
    if site.flag("alike"):  # so that it may stay within each warp
        build_layout(site, site.type.shape)


def _build_conversion(site: Site) -> None:
    site.operand(site.type)
    build_layout(site, site.type.shape)


def _conversion_text(line: Line) -> str:
    line.layout_names[line.results[0]] = named(line)
    return f"gl.convert_layout({line.args[0]}, {named(line)})"


def _needing(op: Op, function: str) -> Op:
    return dataclasses.replace(op, trials={function: FeatureTest(f"gl.{function}")})


#: Gluon has no function for these.
_LEFT_OUT = ("sigmoid", "argmax", "argmin", "reduce_reordered", "index", "clamp")
_ELEMENTWISE = [
    *(op for op in (*arithmetic.OPS, *indices.OPS) if op.name not in _LEFT_OUT),
    *(TRITON[name] for name in ("cast", "bitcast", "libdevice", "inline_asm", "map_elementwise")),
]
_CLAMP = _changed(TRITON["clamp"], lambda site: site.fix(symmetric=True), None, None)
_FOLDS = [_fold(op) for op in folds.OPS if op.name not in _LEFT_OUT]

OPS = [
    inferring(tiled(TRITON["load"]), 8, (_AUTO, _COALESCED)),
    *(tiled(op) for op in (TRITON["store"], TRITON["exchange"], *atomics.OPS, *indexed.OPS)),
    *(inferring(tiled(TRITON[name]), 10) for name in ("constant", "arange", "index", "broadcast")),
    *(TRITON[name] for name in ("program_id", "num_programs", "argument", "item")),
    *(inferring(uniform(op), 2) for op in _ELEMENTWISE),
    _needing(uniform(_CLAMP), "clamp"),
    *_FOLDS,
    *(inferring(TRITON[name], 10) for name in ("permute", "reshape")),
    dataclasses.replace(tiled(TRITON["expand_dims"]), text=_expand_text),
    dataclasses.replace(uniform(TRITON["join"]), yields=lambda builder, type: type.rank > 1 and type.shape[-1] == 2),
    dataclasses.replace(
        inferring(
            _changed(TRITON["split"], None, _lay_out_pairs, lambda line: move_operand(line, 0, named(line, "pairs"))),
            10,
        ),
        yields=lambda builder, type: bool(type.rank) and builder.allows(type.with_shape((*type.shape, 2))),
    ),
    _changed(TRITON["gather"], None, _lay_out_gather, place),
    dataclasses.replace(_changed(TRITON["histogram"], None, _lay_out_histogram, None), text=_histogram_text),
    *(_changed(TRITON[name], None, None, _carry) for name in ("for", "while")),
    _changed(TRITON["if"], None, _lay_out_branches, _merge),
    *(TRITON[name] for name in ("return", "call", "barrier", "device_assert", "device_print")),
    Op(
        name="convert_layout",
        weight=30,
        yields=of_kind(movable, least_rank=1),
        build=_build_conversion,
        text=_conversion_text,
        meaning=lambda step: step.args[0],
        spellings={"cumsum": FeatureTest("gl.cumsum"), **layouts.SPELLINGS},
        cost=4,
    ),
]
