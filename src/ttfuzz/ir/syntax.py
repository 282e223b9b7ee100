"""Regular expressions for the bracketed text that attributes and types are made of."""

import re

MOST_BRACKET_DEPTH = 32
STRING = r'"(?:[^"\\\n]++|\\.)*+"'
_PLAIN = r'[^"<>(){}\[\]-]++|->?|>=(?= )'


def _group(depth: int) -> str:
    inner = f"|{_group(depth - 1)}" if depth > 1 else ""
    return rf"[<({{\[](?:{_PLAIN}|{STRING}{inner})*+[>)}}\]]"


#: One bracket and all up to its partner.
GROUP = _group(MOST_BRACKET_DEPTH)
_ITEM = re.compile(rf'(?:[^"<>(){{}}\[\],-]++|->?|{STRING}|{GROUP})++')


def split_commas(text: str) -> list[str]:
    """Splits at the commas that are inside no bracket or string."""
    return [item for match in _ITEM.finditer(text) if (item := match[0].strip())]
