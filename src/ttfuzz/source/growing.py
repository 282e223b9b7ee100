"""Edits that add to a kernel's source, or change an op. They follow the types that the front end gave its tensors."""

import ast
import math
import re
from collections.abc import Iterator

from ttfuzz.choices import Choices
from ttfuzz.numerics.dtypes import DTYPES
from ttfuzz.review.support import BLACKWELL
from ttfuzz.source.text import BOOL, DESCRIPTOR, EDITS, FLOAT, INT, POINTER, SHARED, Assigned, Source

#: These keep the value, so that they may follow an index, a mask or a pointer.
_SAME = (
    "tl.reshape(tl.reshape({x}, ({x}.numel,)), {x}.shape)",
    "tl.split(tl.join({x}, {x}))[{bit}]",
    "tl.where(tl.program_id(0) >= 0, {x}, tl.broadcast_to({x}, {x}.shape))",
)
_SAME_NUMBERS = (
    "tl.flip(tl.flip({x}, {axis}), {axis})",
    "tl.max(tl.join({x}, {x}), {rank})",
    "tl.gather({x}, {along}, {axis})",
)
_OF_ANY_RANK = (
    "{x}.to({type})",
    "{x}.to({type}) + {x}.to({type})",
    "tl.where({x} > 0, {x}, {x} * 0.5)",
    "tl.clamp({x}, -2.0, 2.0)",
    "tl.maximum({x}.to({type}), {x}.to({type}))",
    "tl.fma({x}, {x}, {x})",
    "{x} > 0",
    "{x} * 32768.0",
)
_OF_TENSORS = (
    "{x} + tl.{fold}({x}, {axis}, keep_dims=True)",
    "{x} + tl.{fold}({x}.to({type}), {axis}, keep_dims=True)",
    "{x} + tl.{fold}({x}, None)",
    "tl.{scan}({x}, {axis}, reverse={flag})",
    "tl.{scan}({x}.to({type}), {axis}, reverse={flag})",
    "tl.flip({x}, {axis})",
    "tl.gather({x}, {x}.shape[{axis}] - 1 - {along}, {axis})",
    "tl.gather({x}.to({type}), {along} // 2, {axis})",
    "tl.reshape(tl.trans(tl.reshape({x}, ({x}.numel // {side}, {side}))), {x}.shape)",
    "tl.reshape(tl.sum(tl.join({x}, -{x} * 0.5), {rank}), {x}.shape)",
    "tl.reshape(tl.join(*tl.split(tl.reshape({x}, ({x}.numel // 2, 2)))), {x}.shape)",
    "{x} + tl.max(tl.histogram(tl.ravel({x} > 0).to(tl.int32), {side}))",
)
_OF_SMALL_TENSORS = ("tl.sort({x}, descending={flag})",)
_OF_MATRICES = (
    "tl.trans(tl.{scan}(tl.trans({x}), {axis}))",
    "tl.dot({x}.to({type}), tl.full(({x}.shape[1], {x}.shape[1]), 1, tl.float32).to({type}))",
    "tl.dot(tl.dot({x}.to({type}), tl.trans({x}.to({type}))).to({type}), {x}.to({type}))",
    "tl.trans(tl.dot(tl.dot(tl.trans({x}.to({type})), {x}.to({type})).to({type}), tl.trans({x}.to({type}))))",
)
_STATEMENTS = (
    "{s}",
    "{s}",
    "{s}",
    "if tl.program_id(0) % 2 == {bit}:\n    {s}",
    "for _ in tl.range(0, tl.num_programs(0) % 3 + 1{keywords}):\n    {s}",
)
_FOLDS = ("sum", "sum", "max", "min", "argmax", "argmin")
_SWAPS = (
    (" + ", " - "),
    (" - ", " + "),
    (" * ", " + "),
    (" / ", " * "),
    (" += ", " -= "),
    (" += ", " = "),
    ("tl.sum(", "tl.max("),
    ("tl.max(", "tl.min("),
    ("tl.max(", "tl.sum("),
    ("tl.maximum(", "tl.minimum("),
    ("tl.cumsum(", "tl.cumprod("),
)
_LOOP_KEYWORDS = ("num_stages=2", "num_stages=3", "num_stages=4", "loop_unroll_factor=2", "flatten=True")
_CALL_KEYWORDS = {
    "tl.load": ("cache_modifier='.cg'", "eviction_policy='evict_last'", "volatile=True", "other=1"),
    "tl.store": ("cache_modifier='.cs'", "eviction_policy='evict_first'"),
    "tl.dot": (
        "input_precision='ieee'",
        "input_precision='tf32x3'",
        "input_precision='bf16x3'",
        "out_dtype=tl.float16",
    ),
}
_CACHING = ("cache_modifier", "eviction_policy", "volatile")  # PTX takes one of these at a time
_LOOP = r" +for \w+ in (tl\.)?range\(.*\):$"
_MOST_SORTED, _MOST_MULTIPLIED, _MOST_SPLICED = 512, 128, 4
_LIBRARIES = ("tl", "libdevice", "tl_math")
FLOATS = ("fp16", "bf16", "fp32", "fp64", "fp8e4nv", "fp8e5")
_AMD_FLOATS = ("fp8e4b8", "fp8e5b16")
_INTS = ("i8", "u8", "i16", "i32", "u32", "i64", "i1")
_OTHER_CLASS_PERCENT = 15


def other_type(old: str, target: str, choices: Choices) -> str:
    floats = FLOATS + _AMD_FLOATS * (target == "hip:gfx942")
    return choices.pick(floats if DTYPES[old].is_float != choices.percent(_OTHER_CLASS_PERCENT) else _INTS)


def _templates(value: Assigned) -> list[str]:
    if value.kind != FLOAT:
        return [*_SAME, *(() if value.kind in (POINTER, BOOL) else _SAME_NUMBERS)]
    templates, size = [*_OF_ANY_RANK], math.prod(value.shape)
    if size > 1:
        templates += _OF_TENSORS
    if 1 < size <= _MOST_SORTED:
        templates += _OF_SMALL_TENSORS
    if size > 1 and len(value.shape) == 2 and max(value.shape) <= _MOST_MULTIPLIED:
        templates += _OF_MATRICES * 2
    return templates


def _in_a_statement(statement: str, choices: Choices) -> str:
    keywords = f", {choices.pick(_LOOP_KEYWORDS)}" if choices.percent(50) else ""
    return choices.pick(_STATEMENTS).format(s=statement, bit=choices.below(2), keywords=keywords)


def _floats(source: Source) -> list[Assigned]:
    return [each for each in source.assigned if each.kind == FLOAT]


def _weight(value: Assigned) -> int:
    return (4 if value.kind == FLOAT else 1) * (1 + len(value.shape))


def _tensors(source: Source) -> list[Assigned]:
    """A descriptor and a view of shared memory have a shape too, but no op takes them as a value."""
    values = (each for each in source.assigned if each.kind not in (DESCRIPTOR, SHARED))
    return [each for each in values if each.kind == FLOAT or each.shape]


@EDITS.add(_tensors, _weight)
def insert(source: Source, value: Assigned) -> str:
    """Passes a tensor through a further op, and gives it its shape and type again."""
    choices, x, rank = source.choices, value.name, len(value.shape)
    axis = choices.below(rank or 1)
    spread = ", ".join(":" if at == axis else "None" for at in range(rank))
    type = "i64" if value.kind == INT else other_type("fp32", source.target, choices)
    expression = choices.pick(_templates(value)).format(
        x=x,
        axis=axis,
        rank=rank,
        along=f"tl.broadcast_to(tl.arange(0, {x}.shape[{axis}])[{spread}], {x}.shape)",
        type=f"tl.{DTYPES[type].language_name}",
        fold=choices.pick(_FOLDS),
        scan=choices.pick(("cumsum", "cumsum", "cumprod")),
        side=choices.pick((2, 4, 8, 16, 32)),
        flag=choices.percent(50),
        bit=choices.below(2),
    )
    statement = f"{x} = {expression}" if value.kind == POINTER else f"{x} = ({expression}).to({x}.dtype)"
    return source.with_code_after(value.line, _in_a_statement(statement, choices))


def _swappable(source: Source) -> Iterator[tuple[int, str, str]]:
    """Takes only lines that compute floats and touch no memory, so that addresses stay as they are."""
    for at in (each.line for each in _floats(source) if "load(" not in source.lines[each.line]):
        yield from ((at, old, new) for old, new in _SWAPS if old in source.lines[at])


@EDITS.add(_swappable)
def swap(source: Source, site: tuple[int, str, str]) -> str:
    at, old, new = site
    return source.with_line(at, source.lines[at].strip().replace(old, new, 1))


def _with_keyword(call: ast.Call, keyword: str) -> None:
    name, _, value = keyword.partition("=")
    replaced = _CACHING if name in _CACHING else (name, "allow_tf32")
    call.keywords = [each for each in call.keywords if each.arg not in replaced]
    call.keywords.append(ast.keyword(name, ast.parse(value, mode="eval").body))


@EDITS.add(lambda source: (at for at, line in enumerate(source.lines) if re.match(_LOOP, line)))
def loop(source: Source, at: int) -> str:
    """Gives a loop an option. Warp specialisation is asked for only where Triton documents it."""
    head, _, rest = source.lines[at].strip().partition(" in ")
    call = ast.parse("tl." + rest.removeprefix("tl.")[:-1], mode="eval").body
    keywords = [*_LOOP_KEYWORDS, "disallow_acc_multi_buffer=True", "loop_unroll_factor=3", "num_stages=1"]
    if "tl.dot(" in source.text and source.target in [f"cuda:{each}" for each in BLACKWELL]:
        keywords += ["warp_specialize=True"] * 3
    if not isinstance(call, ast.Call):
        return source.text
    _with_keyword(call, source.choices.pick(keywords))
    return source.with_line(at, f"{head} in {ast.unparse(call)}:")


def _calls_with_keywords(source: Source) -> Iterator[tuple[int, str]]:
    lines = ((at, line) for at, line in enumerate(source.lines) if not line.endswith(":"))
    return ((at, name) for at, line in lines for name in _CALL_KEYWORDS if f"{name}(" in line)


@EDITS.add(_calls_with_keywords)
def keyword(source: Source, site: tuple[int, str]) -> str:
    at, name = site
    statement = ast.parse(source.lines[at].strip())
    calls = [node for node in ast.walk(statement) if isinstance(node, ast.Call) and ast.unparse(node.func) == name]
    if calls:
        _with_keyword(calls[0], source.choices.pick(_CALL_KEYWORDS[name]))
    return source.with_line(at, ast.unparse(statement))


def _pure_statements(donor: Source, rank: int) -> Iterator[tuple[str, ast.expr]]:
    """Yields the lines that make a float from nothing but floats. They fit a tensor of this rank."""
    ranks = {each.name: len(each.shape) for each in _floats(donor)}
    for value in _floats(donor):
        line = donor.lines[value.line].strip()
        expression = getattr(ast.parse(line).body[0], "value", None)
        names = {node.id for node in ast.walk(expression or ast.Pass()) if isinstance(node, ast.Name)} - {*_LIBRARIES}
        if not expression or not names or not names <= ranks.keys() or "load" in line:
            continue
        if not re.search(r"\[|axis|dot|trans", line) or max(ranks[name] for name in names) == rank:
            yield value.name, expression


@EDITS.add(lambda source: _floats(source) if source.donor else (), _weight)
def splice(source: Source, value: Assigned) -> str:
    """Adds to a tensor what a few lines of another kernel make of it."""
    assert source.donor
    found, choices = list(_pure_statements(source.donor, len(value.shape))), source.choices
    if not found:
        return source.text
    start, made, lines = choices.below(len(found)), dict[str, str](), list[str]()
    for name, expression in found[start : start + 1 + choices.below(_MOST_SPLICED)]:
        for node in (node for node in ast.walk(expression) if isinstance(node, ast.Name)):
            node.id = {"tl": "tl", "libdevice": "libdevice", "tl_math": "tl.math", **made}.get(node.id, value.name)
        made[name] = f"spliced_{value.line}_{len(lines)}"
        lines.append(f"{made[name]} = {ast.unparse(expression)}")
    lines.append(f"{value.name} = ({value.name} + {made[name]}).to({value.name}.dtype)")
    return source.with_code_after(value.line, "\n".join(lines))
