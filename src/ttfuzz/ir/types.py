"""Looks inside the text of a value's type."""

import math
import re
from functools import lru_cache
from typing import NamedTuple

_TENSOR = re.compile(r"tensor<((?:\d{1,9}x)+)(!tt\.ptr<[^<>]*>|\w+)(?:, (.+))?>")
FLOATS = ("f16", "bf16", "f32", "f64")
INTEGERS = ("i8", "i16", "i32", "i64")


class Tile(NamedTuple):
    """A tensor type, or with no shape any other type."""

    shape: tuple[int, ...]
    element: str
    layout: str | None = None

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    def __str__(self) -> str:
        if not self.shape:
            return self.element
        return f"tensor<{''.join(f'{n}x' for n in self.shape)}{self.element}{f', {self.layout}' * bool(self.layout)}>"


@lru_cache(maxsize=4096)
def tile_of(type: str) -> Tile:
    match = _TENSOR.fullmatch(type)
    return Tile(tuple(map(int, match[1].split("x")[:-1])), match[2], match[3]) if match else Tile((), type)


def element_bits(element: str) -> int:
    digits = re.match(r"b?[if](\d+)", element)
    return int(digits[1]) if digits else 64
