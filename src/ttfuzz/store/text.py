"""Turns users' files and other programs' output into plain text."""

import io
import json
import re

_COLOUR = re.compile(r"(?:\x1b|\^\[)\[[\d;]{0,32}[A-Za-z]")  # some logs spell the escape character out


def decode_text(data: bytes) -> str:
    """Reads UTF-8 or UTF-16, with any line endings. Pasting from a web page leaves no-break spaces behind."""
    text = io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data), errors="replace").read()
    return text.replace("\xa0", " ").rstrip("\x1a\0")


def without_colours(text: str) -> str:
    return _COLOUR.sub("", text)
