"""Writes a lifted test's arrays as code: from a seed where that gives the very same bytes, and else spelled out."""

import textwrap

import numpy as np

from ttfuzz.launch.arguments import Memory
from ttfuzz.numerics.allowed import Array
from ttfuzz.program.spec import ProgramSpec
from ttfuzz.store.packing import pack

_MOST_SPELLED_OUT, _WIDTH = 16, 96
_TABLE_SIZES = (2, 5, 8, 9, 128)  # of the data styles that draw from a few values
_FLOATS = (np.float16, np.float32, np.float64)  # NumPy has no others
_INDENT = " " * 20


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


def _drawn(values: Array, seed: list[int]) -> str | None:
    """Mirrors the test's own `drawn`."""
    values = values if values.dtype.kind in "biu" or values.dtype in _FLOATS else values.view(f"u{values.itemsize}")
    bits, call = np.random.PCG64(seed).random_raw(values.size), f'drawn({seed}, {values.size}, "{_code(values)}"'
    for size in _TABLE_SIZES if np.isfinite(values).all() else ():
        table = np.zeros(size, values.dtype)
        table[bits % size] = values
        if table[bits % size].tobytes() == values.tobytes():
            return f"{call}, {_wrapped(str(table.tolist()))})"
    dense = (bits.view(np.int64) / 2.0**60 if values.dtype.kind == "f" else bits).astype(values.dtype)
    return f"{call})" if dense.tobytes() == values.tobytes() else None


def bytes_of(name: str, memory: Memory, spec: ProgramSpec | None, data_sets: int) -> str:
    """`spec` is the program that the data may have come from, under one of its first data seeds."""
    if spec and name in spec.params and memory.array.size > _MOST_SPELLED_OUT:
        for step in range(data_sets):
            if code := _drawn(memory.array, [spec.data_seed + step, list(spec.params).index(name)]):
                return code
    return spelled_out(np.frombuffer(memory.data, np.uint8))
