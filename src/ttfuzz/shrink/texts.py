"""Smaller text that need not parse: by lines, then by tokens."""

import re
from collections.abc import Callable

from ttfuzz.shrink.reducer import shortest_sublist

_PIECES = (rb"[^\n]*\n|[^\n]+", rb"[^,]*,\s*|[^,]+", rb"\s*(?:[\w.]+|\S)|\s+")


def reduce_text(text: bytes, is_interesting: Callable[[bytes], bool], should_stop: Callable[[], bool]) -> bytes:
    for pattern in _PIECES:
        pieces = re.findall(pattern, text)
        text = b"".join(shortest_sublist(pieces, lambda kept: is_interesting(b"".join(kept)), should_stop))
    return text
