"""Gives a parent another size of tile or another type of element. Its variables then have to be typed anew."""

import ast
import re

from msgspec.structs import replace

from ttfuzz.choices import Choices
from ttfuzz.inputs.near.parents import Parent, table_in
from ttfuzz.numerics.dtypes import DTYPES
from ttfuzz.source.flow.body import LEAST_DOT_SIDE
from ttfuzz.source.text import unparse

#: Each of these holds the numbers from 1 to 8 of an invented buffer.
_OTHER_TYPES = {
    "fp16": ("bf16", "fp32", "fp8e5", "fp8e4nv", "fp64", "i8"),
    "fp32": ("fp16", "bf16", "fp64", "i32"),
    "i32": ("i64", "i16", "u8", "u32"),
    "fp8e4nv": ("fp8e5", "fp16", "bf16"),
    "i8": ("u8", "i16", "i32"),
}
_FORMATS = {"fp8e4nv": "e4m3", "fp8e5": "e5m2"}  # as `dot_scaled` calls them
_SIZES = (2, 4, 8, 16, 32, 64, 128, 256)
_MOST_GROWTH = 4


def _resized(code: str, choices: Choices) -> tuple[str, str] | None:
    """Every literal of that value changes, since the strides of a tile mostly equal its sizes."""
    if not (sizes := sorted({int(each) for each in re.findall(r"arange\(0, (\d+)\)", code)})):
        return None
    old, least = choices.pick(sizes), LEAST_DOT_SIDE if "dot" in code else 0
    new = choices.pick([each for each in _SIZES if each != old and least <= each <= _MOST_GROWTH * old] or [old])
    tree = ast.parse(code)
    for node in (node for each in tree.body if isinstance(each, ast.FunctionDef) for node in ast.walk(each)):
        if isinstance(node, ast.Constant) and node.value == old and type(node.value) is int:
            node.value = new
    return unparse(tree), f"another size ({new} for {old})"


def _retyped(code: str, choices: Choices) -> tuple[str, str] | None:
    """Changes all the buffers of one type, or only the first of them."""
    buffers = {type[1:] for type in table_in(code, "SIGNATURE").values() if type[0] == "*"}
    if not (types := sorted(buffers & _OTHER_TYPES.keys())):
        return None
    new, count = choices.pick(_OTHER_TYPES[old := choices.pick(types)]), choices.pick((0, 0, 1))
    code = re.sub(rf"'\*{old}'", f"'*{new}'", code, count=count)
    if old in _FORMATS:
        code = re.sub(f"'{_FORMATS[old]}'", f"'{_FORMATS.get(new, new)}'", code, count=count)
    if not count:
        code = re.sub(rf"\b([tg]l)\.{DTYPES[old].language_name}\b", rf"\1.{DTYPES[new].language_name}", code)
    if new == "fp64" and not count:
        code = re.sub(r"\b([tg]l)\.float32\b", r"\1.float64", code)
    return code, f"another type ({new} for {old})"


def reshaped(parent: Parent, choices: Choices) -> Parent:
    """The front end may refuse the result. A parent must have no launch, which would not fit it."""
    if not (made := choices.pick((_resized, _retyped))(parent.code, choices)):
        return parent
    changes = (*(parent.provenance.changes or ()), made[1])
    return parent._replace(code=made[0], provenance=replace(parent.provenance, changes=changes))
