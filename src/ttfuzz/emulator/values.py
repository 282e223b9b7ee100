"""Changes how a value is held, and not what it is. `llvm/types.py` describes the usual form."""

from functools import cache
from typing import Any

import numpy as np

from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.ir.llvm.types import UNSIGNED, Type
from ttfuzz.numerics.allowed import Array

Value = Any  # an array, a tuple of values, or None
_SIGNED = {size: np.dtype(f"i{size}") for size in (1, 2, 4, 8)}


@cache
def upto(count: int) -> Array:
    (numbers := np.arange(count)).flags.writeable = False
    return numbers


def unsigned(value: Array) -> Array:
    return value if value.dtype.kind in "ubO" else value.view(UNSIGNED[value.itemsize])


def signed(value: Array, bits: int = 0) -> Array:
    """`bits` is for an integer that is narrower than what holds it."""
    if value.dtype.kind == "b":
        return -value.astype(np.int8)
    if value.dtype.kind == "O":
        return value - ((value >> bits - 1) << bits)
    same, spare = value.view(_SIGNED[value.itemsize]), 8 * value.itemsize - bits
    return (same << spare) >> spare if bits and spare else same


def wrapped(value: Array, type: Type) -> Array:
    """Returns an integer's low bits, as a value of this type."""
    if type.bits == 8 * type.dtype.itemsize and "O" not in (value.dtype.kind, type.dtype.kind):
        return value.astype(type.dtype, copy=False)
    wide = value.astype(object if "O" in (value.dtype.kind, type.dtype.kind) else np.uint64)
    return (wide & (1 << type.bits) - 1).astype(type.dtype)


def immediate(value: Array) -> int:
    """Returns an operand that is the same in all threads."""
    if len(value) > 1 and (value != value[0]).any():
        raise UnjudgedError("an operand that must be the same in all threads, and is not")
    return int(value[0])


def raw(value: Array) -> Array:
    """Returns a row of bytes for each thread."""
    return np.ascontiguousarray(value.T if value.ndim == 2 else value[:, None]).view(np.uint8)


def word(rows: Array) -> Array:
    """Returns each row, of 1, 2, 4 or 8 bytes, as one unsigned integer."""
    return np.ascontiguousarray(rows).view(UNSIGNED[rows.shape[1] * rows.itemsize])[:, 0]


def _check_whole_bytes(type: Type) -> None:
    if not type.bits or (type.length and type.bits not in (1, 8, 16, 32, 64)):
        raise UnjudgedError("the bytes of an aggregate, or of a vector with odd elements")


def to_bytes(value: Array, type: Type) -> Array:
    _check_whole_bytes(type)
    if type.length and type.bits == 1:
        return np.packbits(value.T, axis=1, bitorder="little")
    if type.dtype.kind == "O":
        return np.array([list(each.to_bytes(type.size, "little")) for each in value], np.uint8)
    return raw(value)[:, : type.size]


def from_bytes(rows: Array, type: Type) -> Array:
    _check_whole_bytes(type)
    if type.length and type.bits == 1:
        return np.unpackbits(rows, axis=1, count=type.length, bitorder="little").T.astype(bool)
    if type.dtype.kind == "O":
        return wrapped(np.array([int.from_bytes(row.tobytes(), "little") for row in rows], object), type)
    if type.bits != 8 * type.dtype.itemsize:
        return wrapped(word(np.pad(rows, ((0, 0), (0, 8 - type.size)))), type)
    elements = np.ascontiguousarray(rows).view(type.dtype)
    return elements.T if type.length else elements[:, 0]


def filled(type: Type, byte: int) -> Value:
    if not type.bits:
        return tuple(filled(each, byte) for each in type.fields)
    element = np.full(type.dtype.itemsize, byte, np.uint8).view(type.dtype if type.is_float else np.uint8)
    scalar = element if type.is_float else wrapped(word(np.full((1, 8), byte, np.uint8)), type)
    return np.repeat(scalar[None], type.length, 0) if type.length else scalar


def choose(condition: Array, if_true: Value, if_false: Value) -> Value:
    if type(if_true) is tuple:
        return tuple(choose(condition, *pair) for pair in zip(if_true, if_false, strict=True))
    return np.where(condition, if_true, if_false)
