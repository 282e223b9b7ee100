"""Writes a lifted test's arrays as code: from a seed where that gives the very same bytes, and else spelled out."""

import textwrap
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from ttfuzz.inputs.program import DATA_SETS
from ttfuzz.launch.arguments import Memory
from ttfuzz.numerics.allowed import Array
from ttfuzz.numerics.dtypes import DTYPES
from ttfuzz.program.spec import ProgramSpec
from ttfuzz.store.packing import pack

_MOST_SPELLED_OUT, _WIDTH = 16, 96
_TABLE_SIZES = (2, 5, 8, 9, 128)  # of the data styles that draw from a few values
_FLOATS = (np.float16, np.float32, np.float64)  # NumPy has no others
_INDENT = " " * 20
_MOST_INVENTED_ARGUMENTS, _FIRST_TRIED = 40, 512
_TORCH_NAMES = {"i1": "bool", "fp8e4nv": "float8_e4m3fn", "fp8e4b15": "float8_e4m3fn", "fp8e5": "float8_e5m2"}
_TORCH_NAMES |= {"fp8e4b8": "float8_e4m3fnuz", "fp8e5b16": "float8_e5m2fnuz"}


def _wrapped(text: str, quote: str = "") -> str:
    lines = textwrap.wrap(text, _WIDTH, break_on_hyphens=False)
    if len(lines) == 1:
        return f"{quote}{text}{quote}"
    return "".join(f"\n{_INDENT}{quote}{line}{quote}" for line in lines) + f"\n{_INDENT[4:]}"


def _code(values: Array) -> str:
    return values.dtype.str[1:]


def spelled_out(values: Array) -> str:
    if values.size > 1 and values.tobytes() == values[:1].tobytes() * values.size and np.isfinite(values[0]):
        return f'np.full({values.size}, {values[0].item()}, "{_code(values)}")'
    if values.size <= _MOST_SPELLED_OUT and np.isfinite(values).all():
        return f'np.array({_wrapped(str(values.tolist()))}, "{_code(values)}")'
    text = _wrapped(pack(values.tobytes(), level=9), '"')
    return f'packed({text}, "{_code(values)}")'


class Drawn(NamedTuple):
    """Values as PCG64's raw bits choose them from a table, or without one as those bits themselves."""

    seed: list[int]
    size: int
    code: str  # of a NumPy type that has the same bytes
    table: list[Any] | None = None


def _drawn_with(values: Array, seed: list[int]) -> Drawn | None:
    """Mirrors the test's own `drawn`."""
    bits = np.random.PCG64(seed).random_raw(values.size)
    for size in _TABLE_SIZES if np.isfinite(values).all() else ():
        table = np.zeros(size, values.dtype)
        table[bits % size] = values
        if table[bits % size].tobytes() == values.tobytes():
            return Drawn(seed, values.size, _code(values), table.tolist())
    dense = (bits.view(np.int64) / 2.0**60 if values.dtype.kind == "f" else bits).astype(values.dtype)
    return Drawn(seed, values.size, _code(values)) if dense.tobytes() == values.tobytes() else None


def seeds_of(name: str, spec: ProgramSpec | None) -> list[list[int]]:
    """Lists those that a buffer's data may have come from: a program's first data seeds, or an invented launch's."""
    if spec and name in spec.params:
        return [[spec.data_seed + step, list(spec.params).index(name)] for step in range(DATA_SETS)]
    return [[0, at] for at in range(_MOST_INVENTED_ARGUMENTS)]


def in_numpys_types(values: Array) -> Array:
    return values if values.dtype.kind in "biu" or values.dtype in _FLOATS else values.view(f"u{values.itemsize}")


def as_drawn(values: Array, seeds: Sequence[list[int]]) -> Drawn | None:
    values = in_numpys_types(values)
    likely = (seed for seed in seeds if values.size and _drawn_with(values[:_FIRST_TRIED], seed))
    return next(filter(None, (_drawn_with(values, seed) for seed in likely)), None)


def bytes_of(name: str, memory: Memory, spec: ProgramSpec | None) -> str:
    """`spec` is the program that the data may have come from."""
    if memory.array.size > _MOST_SPELLED_OUT and (drawn := as_drawn(memory.array, seeds_of(name, spec))):
        table = f", {_wrapped(str(drawn.table))}" if drawn.table else ""
        return f'drawn({drawn.seed}, {drawn.size}, "{drawn.code}"{table})'
    return spelled_out(np.frombuffer(memory.data, np.uint8))


def torch_type(dtype: str) -> str:
    return _TORCH_NAMES.get(dtype, DTYPES[dtype].language_name)
