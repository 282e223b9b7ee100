"""Draws small edits of a kernel's source, which follow the types that the front end gave its tensors."""

import ast
import math
import re
from collections.abc import Iterator

from ttfuzz.inputs.around import changes
from ttfuzz.inputs.around.changes import Change, Draft
from ttfuzz.inputs.around.original import BOOL, FLOAT, INT, POINTER, Assigned, Original
from ttfuzz.inputs.around.settings import other_type
from ttfuzz.numerics.dtypes import DTYPES
from ttfuzz.program.choices import Choices
from ttfuzz.review.support import BLACKWELL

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
_MOST_SORTED, _MOST_MULTIPLIED, _MOST_SPLICED = 512, 128, 4
_LIBRARIES = ("tl", "libdevice", "tl_math")


def _templates(value: Assigned) -> tuple[str, ...]:
    if value.kind != FLOAT:
        return () if not value.shape else _SAME + _SAME_NUMBERS * (value.kind not in (POINTER, BOOL))
    size, is_matrix = math.prod(value.shape), len(value.shape) == 2 and max(value.shape) <= _MOST_MULTIPLIED
    further = _OF_TENSORS + _OF_SMALL_TENSORS * (size <= _MOST_SORTED) + _OF_MATRICES * 2 * is_matrix
    return _OF_ANY_RANK + (further if size > 1 else ())


def _in_a_statement(statement: str, choices: Choices) -> str:
    keywords = f", {choices.pick(_LOOP_KEYWORDS)}" * choices.below(2)
    return choices.pick(_STATEMENTS).format(s=statement, bit=choices.below(2), keywords=keywords)


def _pick_value(original: Original, choices: Choices) -> Assigned | None:
    if not (values := original.assigned) or original.is_gluon:
        return None
    return choices.weighted(values, [(4 if each.kind == FLOAT else 1) * (1 + len(each.shape)) for each in values])


def insert(draft: Draft, choices: Choices) -> Change | None:
    """Passes a tensor through a further op, and gives it its shape and type again."""
    if not (value := _pick_value(draft.original, choices)) or not (templates := _templates(value)):
        return None
    x, rank = value.name, len(value.shape)
    axis = choices.below(rank or 1)
    spread = ", ".join(":" if at == axis else "None" for at in range(rank))
    type = "i64" if value.kind == INT else other_type("fp32", draft.target, choices)
    expression = choices.pick(templates).format(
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
    return Change(changes.INSERT, str(value.line), _in_a_statement(statement, choices))


def swap(draft: Draft, choices: Choices) -> Change | None:
    """Only a line that computes floats and touches no memory is changed, so addresses stay as they are."""
    lines = ((each.line, draft.lines[each.line].strip()) for each in draft.original.assigned if each.kind == FLOAT)
    found = [(at, line, *pair) for at, line in lines if "load(" not in line for pair in _SWAPS if pair[0] in line]
    if not found or draft.original.is_gluon:
        return None
    at, line, old, new = choices.pick(found)
    return Change(changes.REWRITE, str(at), line.replace(old, new, 1))


def _with_keyword(call: ast.Call, keyword: str) -> None:
    name, _, value = keyword.partition("=")
    replaced = _CACHING if name in _CACHING else (name, "allow_tf32")
    call.keywords = [each for each in call.keywords if each.arg not in replaced]
    call.keywords.append(ast.keyword(name, ast.parse(value, mode="eval").body))


def loop(draft: Draft, choices: Choices) -> Change | None:
    """Warp specialisation is asked for only where Triton documents it."""
    found = [at for at, line in enumerate(draft.lines) if re.match(r" +for \w+ in (tl\.)?range\(.*\):$", line)]
    if not found or draft.original.is_gluon:
        return None
    head, _, rest = draft.lines[at := choices.pick(found)].strip().partition(" in ")
    call = ast.parse("tl." + rest.removeprefix("tl.")[:-1], mode="eval").body
    is_documented = "tl.dot(" in draft.original.code and draft.target in [f"cuda:{each}" for each in BLACKWELL]
    keywords = (*_LOOP_KEYWORDS, "disallow_acc_multi_buffer=True", *["warp_specialize=True"] * 3 * is_documented)
    if not isinstance(call, ast.Call):
        return None
    _with_keyword(call, choices.pick(keywords))
    return Change(changes.REWRITE, str(at), f"{head} in {ast.unparse(call)}:")


def keyword(draft: Draft, choices: Choices) -> Change | None:
    found = [(at, name) for at, line in enumerate(draft.lines) for name in _CALL_KEYWORDS if f"{name}(" in line]
    if not (found := [(at, name) for at, name in found if draft.lines[at][-1] != ":"]) or draft.original.is_gluon:
        return None
    at, name = choices.pick(found)
    statement = ast.parse(draft.lines[at].strip())
    calls = [node for node in ast.walk(statement) if isinstance(node, ast.Call) and ast.unparse(node.func) == name]
    if not calls:
        return None
    _with_keyword(calls[0], choices.pick(_CALL_KEYWORDS[name]))
    return Change(changes.REWRITE, str(at), ast.unparse(statement))


def _pure_statements(donor: Original, rank: int) -> Iterator[tuple[str, ast.expr]]:
    """Yields the lines that make a float from nothing but floats. They fit a tensor of this rank."""
    lines, floats = donor.code.splitlines(), {each.name: each for each in donor.assigned if each.kind == FLOAT}
    for value in (each for each in donor.assigned if each.kind == FLOAT):
        expression = getattr(ast.parse(line := lines[value.line].strip()).body[0], "value", None)
        names = {node.id for node in ast.walk(expression or ast.Pass()) if isinstance(node, ast.Name)} - {*_LIBRARIES}
        is_pure = expression and names and names <= floats.keys() and "load" not in line
        if is_pure and (not re.search(r"\[|axis|dot|trans", line) or max(len(floats[n].shape) for n in names) == rank):
            assert expression
            yield value.name, expression


def splice(draft: Draft, choices: Choices, donor: Original) -> Change | None:
    """Adds to a tensor what a few lines of another kernel make of it."""
    value = _pick_value(draft.original, choices)
    if not value or value.kind != FLOAT or donor.is_gluon:
        return None
    if not (found := list(_pure_statements(donor, len(value.shape)))):
        return None
    start, made, lines = choices.below(len(found)), dict[str, str](), list[str]()
    for name, expression in found[start : start + 1 + choices.below(_MOST_SPLICED)]:
        for node in (node for node in ast.walk(expression) if isinstance(node, ast.Name)):
            node.id = {"tl": "tl", "libdevice": "libdevice", "tl_math": "tl.math", **made}.get(node.id, value.name)
        made[name] = f"spliced_{value.line}_{len(lines)}"
        lines.append(f"{made[name]} = {ast.unparse(expression)}")
    lines.append(f"{value.name} = ({value.name} + {made[name]}).to({value.name}.dtype)")
    return Change(changes.INSERT, str(value.line), "\n".join(lines))
