"""Token-level mutation of MLIR text, for the parser."""

import re
from collections.abc import Sequence
from functools import lru_cache

from ttfuzz.choices import Choices

_TOKEN = re.compile(rb'\d+|[#!%^@]?[A-Za-z_][\w.]*|[%^]\d+|"[^"\n]*"|->|\s+|.', re.DOTALL)
_NUMBERS = b"0 0 1 1 1 2 2 2 3 4 4 8 8 16 16 32 32 64 128 256 5 7 -1 65536 2147483648 4294967296".split()
_ELEMENTS = b"i1 i8 i16 i32 i64 f16 bf16 f32 f64 f8E5M2 f8E4M3FN index i0 i128 ui8 !tt.ptr<f32>".split()
_ELEMENT = re.compile(rb"(?<![a-wyz])(?:bf16|[if]\d+)\b")
_CLOSERS = {b"<": b">", b"[": b"]", b"{": b"}", b"(": b")"}


@lru_cache(maxsize=4096)
def _tokens(text: bytes) -> tuple[tuple[bytes, ...], tuple[int, ...], tuple[int, ...], tuple[int, ...]]:
    """The tokens, and the positions of the numbers, the words and the opening brackets among them."""
    tokens = tuple(_TOKEN.findall(text)) or (b"",)
    numbers = tuple(at for at, token in enumerate(tokens) if token.isdigit())
    words = tuple(at for at, token in enumerate(tokens) if token[-1:].isalpha() or token[:1] == b"%")
    openers = tuple(at for at, token in enumerate(tokens) if token in _CLOSERS)
    return tokens, numbers or (0,), words or (0,), openers or (0,)


def _group_end(tokens: Sequence[bytes], start: int) -> int:
    depth = 0
    for at in range(start, len(tokens)):
        depth += (tokens[at] == tokens[start]) - (tokens[at] == _CLOSERS.get(tokens[start]))
        if depth == 0:
            return at + 1
    return start + 1


class TextMutator:
    def __init__(self, dictionary: Sequence[bytes]) -> None:
        self._words: dict[bytes, list[bytes]] = {}
        for word in dictionary:
            self._words.setdefault(self._kind(word), []).append(word)
        self._dictionary = dictionary or [b"module"]

    @staticmethod
    def _kind(word: bytes) -> bytes:
        """Ops, attributes, types and plain keywords stand in different places."""
        return word[:1] if word[:1] in b"#!%" else (b"." if b"." in word else b"")

    def mutate(self, text: bytes, donor: bytes | None, choices: Choices) -> bytes:
        tokens, numbers, words, openers = _tokens(text)
        draw = choices.below(100)
        if donor is not None:
            start, other = choices.pick(openers), _tokens(donor)
            source = choices.pick([at for at in other[3] if other[0][at] == tokens[start]] or other[3])
            end, new = _group_end(tokens, start), b"".join(other[0][source : _group_end(other[0], source)])
        elif draw < 30:
            start = choices.pick(numbers)
            end, new = start + 1, choices.pick(_NUMBERS)
        elif draw < 50:  # everywhere, so that types still agree
            old, new = tokens[choices.pick(numbers)], choices.pick(_NUMBERS)
            return b"".join([new if token == old else token for token in tokens])
        elif draw < 68:
            old, new = choices.pick(_ELEMENT.findall(text) or _ELEMENTS), choices.pick(_ELEMENTS)
            return _ELEMENT.sub(lambda match: new if match[0] == old else match[0], text)
        elif draw < 80:
            start = choices.pick(words)
            similar = self._words.get(self._kind(tokens[start])) if choices.percent(70) else None
            end, new = start + 1, choices.pick(similar) if similar else tokens[choices.pick(words)]
        elif draw < 90:  # a list loses or gains an element
            start = choices.pick(openers)
            end = _group_end(tokens, start)
            items = b"".join(tokens[start + 1 : end - 1]).split(b", ")
            at = choices.below(len(items))
            items[at : at + 1] = [items[at]] * choices.pick((0, 2))
            start, end, new = start + 1, end - 1, b", ".join(items)
        elif draw < 96:
            lines = text.split(b"\n")
            at = choices.below(len(lines))
            lines[at : at + 1] = choices.pick(([], [lines[at], choices.pick(lines)]))
            return b"\n".join(lines)
        else:
            start = choices.below(len(tokens))
            end = start + choices.below(3)
            new = choices.pick((b"", b"?", bytes([choices.below(256)]), choices.pick(self._dictionary)))
        return b"".join((*tokens[:start], new, *tokens[end:]))
