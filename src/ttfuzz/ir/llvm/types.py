"""LLVM's types, and how the emulator holds their values.

A scalar is an array with an element for each thread, or with one element if all threads agree. A vector has a row of
those for each of its elements, and an aggregate is a tuple. Integers and pointers are unsigned.
"""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import ml_dtypes
import numpy as np

UNSIGNED = {size: np.dtype(f"u{size}") for size in (1, 2, 4, 8)}
_FLOATS = {"half": np.float16, "bfloat": ml_dtypes.bfloat16, "float": np.float32, "double": np.float64}
_PYTHON_INTEGERS = np.dtype(object)


@dataclass(frozen=True, eq=False)
class Type:
    size: int  # the bytes that a store writes
    alignment: int = 1
    dtype: np.dtype[Any] = _PYTHON_INTEGERS
    bits: int = 0  # of a scalar, or of a vector's element; 0 for an aggregate
    length: int = 0  # of a vector or an array
    members: tuple["Type", ...] = ()  # a structure's fields, or an array's one element type
    offsets: tuple[int, ...] = ()  # of a structure's fields
    space: int = 0  # of a pointer
    is_float: bool = False
    name: str = ""  # as LLVM writes it, unless it is an aggregate

    @property
    def stride(self) -> int:
        return aligned(self.size, self.alignment)

    @property
    def fields(self) -> tuple["Type", ...]:
        return self.members * (self.length or 1)


def aligned(offset: int, alignment: int) -> int:
    return -(-offset // alignment) * alignment


def _power_of_two_from(size: int) -> int:
    return 1 << (size - 1).bit_length()


@cache
def integer(bits: int, space: int = 0) -> Type:
    size = (bits + 7) // 8
    dtype = np.dtype(bool) if bits == 1 else UNSIGNED.get(_power_of_two_from(size), _PYTHON_INTEGERS)
    return Type(size, min(_power_of_two_from(size), 16), dtype, bits, space=space, name=f"i{bits}")


@cache
def vector(length: int, element: Type) -> Type:
    size = (length * element.bits + 7) // 8
    alignment = _power_of_two_from(size)
    return replace(element, size=size, alignment=alignment, length=length, name=f"<{length} x {element.name}>")


@cache
def pointer(bits: int, space: int) -> Type:
    """AMD's buffer resource, of 128 bits, is held as two words."""
    held_as = vector(2, integer(64, space)) if bits > 64 else integer(bits, space)
    return replace(held_as, name=f"ptr addrspace({space})" if space else "ptr")


@cache
def array(length: int, element: Type) -> Type:
    return Type(length * element.stride, element.alignment, length=length, members=(element,))


@cache
def structure(members: tuple[Type, ...]) -> Type:
    offsets, end, alignment = [], 0, max((each.alignment for each in members), default=1)
    for member in members:
        offsets.append(start := aligned(end, member.alignment))
        end = start + member.stride
    return Type(aligned(end, alignment), alignment, members=members, offsets=tuple(offsets))


VOID = Type(0)
NAMED = {"void": VOID} | {
    name: Type(dtype.itemsize, dtype.itemsize, dtype, 8 * dtype.itemsize, is_float=True, name=name)
    for name, dtype in zip(_FLOATS, map(np.dtype, _FLOATS.values()), strict=True)
}
