"""Puts users' and the compiler's text into Markdown, where it stays text."""

import re

from ttfuzz.store.text import without_colours

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def fenced(text: str, language: str = "") -> str:
    """No text can close the fence."""
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence}{language}\n{text.rstrip()}\n{fence}"


def without_control_characters(text: str) -> str:
    """Colours go. The others become escapes, which mean the same inside a script's strings."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], without_colours(text).replace("\r\n", "\n"))


def plain(text: str) -> str:
    return re.sub(r"[\\`*_<>\[\]#@&~$|]", r"\\\g<0>", " ".join(without_colours(text).split()))


def link(address: str) -> str:
    return f"<{address}>" if re.fullmatch(r"https://[\w./#?=%&-]+", address) else plain(address)
