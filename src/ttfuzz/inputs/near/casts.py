"""Kernels that cast all bit patterns of a small type, and the ties of a large one, to each other type."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ttfuzz.inputs.near.near_miss import NearMiss
from ttfuzz.inputs.near.parents import Parent, written_code
from ttfuzz.launch.arguments import Memory, Pointer, Tile, TiledLaunch, data_origin
from ttfuzz.launch.provenance import Provenance
from ttfuzz.numerics.dtypes import DTYPES, DType

_COLUMNS, _MOST_ROWS, _ROWS_A_TRIP = 256, 256, 8  # a pattern is the `or` of a row's bits and a column's
_FLOATS = tuple(name for name, dtype in DTYPES.items() if dtype.is_float)
_INTEGERS = tuple(name for name, dtype in DTYPES.items() if not dtype.is_float)
_WIDE_FLOATS = tuple(name for name in _FLOATS if not DTYPES[name].is_fp8)
_BODY = """columns = tl.arange(0, {columns})[None, :]
for first in range(0, {rows}, {step}):
    rows = first + tl.arange(0, {step})[:, None]
    x = (tl.load(high + rows) | tl.load(low + columns)).to(tl.{source}, bitcast=True)
"""


class Cast(NamedTuple):
    target: str
    source: str
    results: tuple[str, ...]  # one refusal would take the others with it, so only the plain casts share a kernel
    rounding: str | None = None

    @property
    def name(self) -> str:
        return " ".join((self.target, self.source, *self.results, self.rounding or ""))


def casts_on(target: str) -> Iterator[Cast]:
    for source in _FLOATS:
        yield Cast(target, source, _INTEGERS)
        for result in (each for each in _FLOATS if each != source):
            yield Cast(target, source, (result,))
            if DTYPES[result].bits < DTYPES[source].bits:
                yield Cast(target, source, (result,), "rtz")
    for source in _INTEGERS:
        yield Cast(target, source, tuple(each for each in _WIDE_FLOATS + _INTEGERS if each != source))
        yield from (Cast(target, source, (each,)) for each in _FLOATS if DTYPES[each].is_fp8)


def _near_ties(bits: int) -> list[int]:
    """Lists patterns that are a tie, or just beside one, wherever a narrower type cuts them off."""
    ones = 2**bits - 1
    forms = (each for at in range(bits) for each in (1 << at, (1 << at) + 1, (1 << at) - 1, 3 << at, ones << at))
    return list(dict.fromkeys(each & ones for each in forms))


def patterns(source: DType) -> tuple[list[int], list[int]]:
    """Returns the high bits of each row, and the low bits of each column."""
    if source.is_bool:
        return [0], [0, 1]
    if source.bits <= 16:
        return [each << 8 for each in range(2 ** (source.bits - 8))], list(range(_COLUMNS))
    if not source.is_float:
        powers = [1 << at for at in range(source.bits)]
        return [0, *powers[1:], *(2**source.bits - each for each in powers)], _near_ties(min(source.bits, 50))
    fraction = source.precision - 1
    top = 2 ** (source.bits - 1 - fraction) - 1
    # These are where a narrower type starts or ends, and all those of the types that have five bits for it.
    unbiased = (*range(-26, 18), *range(-151, -147), *range(-135, -124), 31, 32, 63, 64, 126, 127, 128)
    exponents = sorted({0, 1, top - 1, top, *(each + top // 2 for each in unbiased if 0 <= each + top // 2 <= top)})
    heads = [(sign << source.bits - 1) | each << fraction for sign in (0, 1) for each in exponents]
    return heads, _near_ties(fraction)


def _table(values: list[int], dtype: str, count: int) -> Tile:
    return Tile(Memory(dtype, np.array(values[:count], DTYPES[dtype].storage).tobytes()), count)


def kernel_of(cast: Cast) -> NearMiss:
    source = DTYPES[cast.source]
    word, (high, low) = source.name if source.is_bool else f"u{source.bits}", patterns(source)
    rows = min(-(-len(high) // _ROWS_A_TRIP) * _ROWS_A_TRIP, _MOST_ROWS)
    body = _BODY.format(columns=_COLUMNS, rows=rows, step=_ROWS_A_TRIP, source=source.language_name)
    tiles = {"high": _table(high, word, rows), "low": _table(low, word, _COLUMNS)}
    for name in cast.results:
        rounding = f", fp_downcast_rounding={cast.rounding!r}" if cast.rounding else ""
        value = f"x.to(tl.{DTYPES[name].language_name}{rounding})"
        body += f"    tl.store(as_{name} + rows * {_COLUMNS} + columns, {value})\n"
        tiles[f"as_{name}"] = _table([0], name, rows * _COLUMNS)
    code = written_code({name: f"*{each.first.dtype}" for name, each in tiles.items()}, body)
    origin = data_origin(TiledLaunch((1, 1, 1), tiles, {name: Pointer(name) for name in tiles}))
    provenance = Provenance(f"the casts from {cast.source}", "ttfuzz's sweep", 0, changes=())
    return NearMiss(Parent(code, provenance, cast.target, {"num_warps": 8, "num_stages": 1}, origin).text())
