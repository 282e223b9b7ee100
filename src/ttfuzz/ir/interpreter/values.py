"""The interpreter's values, and how to read types and attributes."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from ttfuzz.ir.mlir import Operation, Value
from ttfuzz.ir.syntax import split_commas
from ttfuzz.numerics import casts
from ttfuzz.numerics.allowed import Allowed, Array
from ttfuzz.numerics.dtypes import DTYPES, DType

ADDRESS = DTYPES["i64"]
#: Integers have no sign in the IR, and are held as signed.
ELEMENTS = {
    **{name: DTYPES[name] for name in ("i1", "i8", "i16", "i32", "i64", "bf16")},
    **{f"f{bits}": DTYPES[f"fp{bits}"] for bits in (16, 32, 64)},
    **{f"{sign}i{bits}": DTYPES[f"i{bits}"] for sign in "su" for bits in (8, 16, 32, 64)},
    "f8E4M3FN": DTYPES["fp8e4nv"],
    "f8E5M2": DTYPES["fp8e5"],
    "f8E4M3FNUZ": DTYPES["fp8e4b8"],
    "f8E5M2FNUZ": DTYPES["fp8e5b16"],
    "index": ADDRESS,
}
_ELEMENT = re.compile(r"(?:^|[x<])([a-z]+\d\w*)(?:,|>|$)")
_SHAPED = re.compile(
    r"(?:!tt\.ptr<(?=tensor))?(?:!tt\.tensordesc<)?(?:tensor<|!ttg\.memdesc<)?((?:\d+x)*)(!tt\.ptr<)?(\w+)"
)


class UnjudgedError(Exception):
    """Nothing can be said of this input. The message is a short reason, by which such inputs are counted."""


class OutsideError(UnjudgedError):
    """An op has used a buffer on the chip whose index lies outside its allocation."""

    op: Operation | None = None


class Poison:
    """In place of a descriptor, a block pointer or shared memory. Loops may carry it, but no op may look at it."""

    def __getattr__(self, name: str) -> Any:
        raise UnjudgedError("a descriptor, block pointer or buffer that is poison")


class Kind(NamedTuple):
    """Of a tensor, a scalar, shared memory, or the block of a descriptor or a block pointer."""

    shape: tuple[int, ...]
    element: DType  # what is pointed to, for pointers
    is_pointer: bool

    @property
    def dtype(self) -> DType:
        return ADDRESS if self.is_pointer else self.element


@lru_cache(maxsize=4096)
def _kind(type: str) -> Kind:
    match = _SHAPED.match(type)
    if not match or match[3] not in ELEMENTS:
        raise UnjudgedError(f"the type {type.partition('<')[0]}")
    return Kind(tuple(map(int, match[1].split("x")[:-1])), ELEMENTS[match[3]], bool(match[2]))


def kind_of(value: Value) -> Kind:
    return _kind(value.type)


def number(op: Operation, name: str, default: int = 0) -> int:
    text = op.properties.get(name) or op.attributes.get(name)
    return default if text is None else {"true": 1, "false": 0}.get(text) or int(text.split()[0].replace("false", "0"))


def is_a_cluster(module: Operation) -> bool:
    return number(module, '"ttg.num-ctas"', 1) > 1


def element_name(value: Value) -> str:
    """Gives its element type as the IR spells it, such as `f16`."""
    return next(iter(_ELEMENT.findall(value.type)), "")


def numbers(op: Operation, name: str) -> list[int]:
    """Reads an `array<i32: 1, 2>`."""
    return [int(each) for each in split_commas((op.properties.get(name) or "").partition(":")[2].rstrip(">"))]


def segments(op: Operation, args: tuple[Any, ...]) -> list[tuple[Any, ...]]:
    ends = np.cumsum([0, *numbers(op, "operandSegmentSizes")])
    return [args[start:stop] for start, stop in pairwise(ends)]


def optionals(op: Operation, args: tuple[Any, ...], count: int | None = None) -> list[Any]:
    """Gives one operand or None for each segment. A fork may add segments to the `count` that upstream's op has."""
    operands = [group[0] if group else None for group in segments(op, args)]
    if count is not None and (len(operands) < count or any(each is not None for each in operands[count:])):
        raise UnjudgedError(f"a form of {op.name}")
    return operands[:count]


def unknown(dtype: DType, shape: tuple[int, ...]) -> Allowed:
    return Allowed.exactly(dtype, np.zeros(shape), False)


def decide(scalar: Allowed) -> int:
    if scalar.shape or not scalar.exact:
        raise UnjudgedError("control flow on a value that is not exact")
    return int(scalar.low)


def reinterpreted(value: Allowed, dtype: DType) -> Allowed:
    """The same bits. A boolean takes a byte in memory."""
    if value.dtype == dtype:
        return value
    if value.dtype.storage.itemsize != dtype.storage.itemsize:
        raise UnjudgedError("memory that is accessed in two widths")
    if value.dtype.is_float or dtype.is_float:
        return casts.bitcast(value, dtype)
    return Allowed.exactly(dtype, value.low, value.known)


@dataclass(frozen=True)
class Shared:
    """A view of shared or tensor memory."""

    content: Allowed  # flat, and changed in place
    allocation: Operation
    inside: Array  # its places in the content
    outside: str | None = None  # says which index is wrong. Such a view does no harm until it is used

    @property
    def places(self) -> Array:
        if self.outside:
            raise OutsideError(self.outside)
        return self.inside

    def load(self) -> Allowed:
        return self.content.rearrange(lambda part: part[self.places])

    def store(self, value: Allowed) -> None:
        if value.low.size not in (1, self.places.size):
            raise UnjudgedError("a copy with another size than its buffer")
        self.content.assign(self.places.ravel(), value.rearrange(np.ravel))


class Descriptor(NamedTuple):
    """A tensor descriptor, or with offsets a block pointer."""

    base: int
    shape: tuple[int, ...]
    strides: tuple[int, ...]  # in elements
    pads_with_nan: bool = False
    offsets: tuple[int, ...] = ()
    rounds_to_tf32: bool = False
    is_on: bool = True  # AMD's may be switched off, so that a copy does nothing
