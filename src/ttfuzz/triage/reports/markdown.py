"""Puts users' and the compiler's text into Markdown, where it stays text."""

import re

from ttfuzz.store.text import without_colours

#: Inside a word `_` is text, and so is `>` between blanks.
_MARKUP = re.compile(r"[\\`*<\[\]#@&~$|]|(?<![A-Za-z\d])_|_(?![A-Za-z\d])|(?<! )>|>(?! )")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def fenced(text: str, language: str = "") -> str:
    """No text can close the fence."""
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence}{language}\n{text.rstrip()}\n{fence}"


def without_control_characters(text: str) -> str:
    """Colours go. The others become escapes, which mean the same inside a script's strings."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], without_colours(text).replace("\r\n", "\n"))


def plain(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(without_colours(text).split()))


def plain_with_code(text: str) -> str:
    """What stands between backticks stays code, inside which nothing is markup either."""
    parts = re.split(r"(`[^`]+`)", " ".join(without_colours(text).split()))
    return "".join(part if at % 2 else _MARKUP.sub(r"\\\g<0>", part) for at, part in enumerate(parts))


def link(address: str) -> str:
    return f"<{address}>" if re.fullmatch(r"https://[\w./#?=%&-]+", address) else plain(address)
