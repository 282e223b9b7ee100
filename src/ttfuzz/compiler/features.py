"""Feedback from the IR itself, since a table-driven lowering takes one branch for many behaviours."""

import re

_LAYOUT_ALIAS = re.compile(r"^(#\w+) = #([\w.]+)", re.MULTILINE)
_OP = re.compile(r'^ +(?:%\S+ = )?"?([a-z_]+\.[\w.]+)(.*)', re.MULTILINE)
_SHAPED_TYPE = re.compile(r"<(?:\d+x)+(!?[\w.]+)(?:<\w+>)?(?:, (#[\w.]+))?")
_OPCODE = re.compile(r"(?:^| ::)\s+(?:@!?%\w+\s+)?([a-z][\w.:]+)[\s;]", re.MULTILINE)


def ttgir_features(text: str) -> set[str]:
    """Op × element type × kind of layout."""
    kinds = dict(_LAYOUT_ALIAS.findall(text))
    return {
        f"{op} {element} {kinds.get(layout, layout)}"
        for op, rest in _OP.findall(text)
        for element, layout in _SHAPED_TYPE.findall(rest) or [("", "")]
    }


def opcodes(text: str) -> list[str]:
    """Gives that of each instruction in PTX or AMDGCN, with its modifiers."""
    return _OPCODE.findall(text)


def assembly_features(text: str) -> set[str]:
    return set(opcodes(text))
