"""An immutable, typed SSA program, with everything needed to compile and launch it."""

import math
from collections.abc import Iterator, Mapping

from msgspec import Struct

from ttfuzz.numerics.dtypes import DTYPES, DType

Shape = tuple[int, ...]
Attr = bool | int | float | str | tuple[int, ...] | None


class Type(Struct, frozen=True, array_like=True, cache_hash=True):
    dtype: str
    shape: Shape = ()

    @property
    def element(self) -> DType:
        return DTYPES[self.dtype]

    @property
    def rank(self) -> int:
        return len(self.shape)

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    def with_dtype(self, dtype: str) -> "Type":
        return Type(dtype, self.shape)

    def with_shape(self, shape: Shape) -> "Type":
        return Type(self.dtype, shape)

    def with_extent(self, axis: int, extent: int) -> "Type":
        return Type(self.dtype, (*self.shape[:axis], extent, *self.shape[axis + 1 :]))


class Value(Struct, frozen=True, array_like=True):
    id: int
    type: Type


class Buffer(Struct, frozen=True, array_like=True, tag="buffer"):
    """A pointer argument and the memory behind it."""

    dtype: str
    size: int
    written: bool
    data: str  # a style of `program.data`
    aligned: bool  # whether the compiler is told that the pointer is 16-byte aligned
    small: bool  # whether an AMD compiler is told that 32-bit offsets are enough


class Scalar(Struct, frozen=True, array_like=True, tag="scalar"):
    """An `i32` argument."""

    value: int
    hinted: bool  # whether the compiler is told, as the JIT would, when the value is a multiple of 16


Param = Buffer | Scalar


class Node(Struct, frozen=True, array_like=True):
    op: str
    results: tuple[Value, ...] = ()
    args: tuple[int, ...] = ()
    attrs: Mapping[str, Attr] = {}
    params: Mapping[str, Param] = {}  # the kernel arguments that this node brings, by name
    regions: tuple["Region", ...] = ()


class Region(Struct, frozen=True, array_like=True):
    params: tuple[Value, ...] = ()
    body: tuple[Node, ...] = ()
    yields: tuple[int, ...] = ()

    def walk(self) -> Iterator[Node]:
        """Every node at any depth, each before those inside it."""
        for node in self.body:
            yield node
            for region in node.regions:
                yield from region.walk()

    def values(self) -> Iterator[Value]:
        yield from self.params
        for node in self.body:
            for region in node.regions:
                yield from region.values()
            yield from node.results


class ProgramSpec(Struct, frozen=True, array_like=True):
    target: str
    options: Mapping[str, Attr]
    grid: tuple[int, int, int]
    data_seed: int
    main: Region

    @property
    def params(self) -> dict[str, Param]:
        """The kernel's arguments, in order."""
        return {name: param for node in self.main.walk() for name, param in node.params.items()}

    @property
    def types(self) -> dict[int, Type]:
        return {value.id: value.type for value in self.main.values()}


def param_name(key: str, ordinal: int) -> str:
    """Makes a node's own name for an argument unique in the kernel."""
    return f"{key}_{ordinal}"


def param_key(name: str) -> str:
    return name.rpartition("_")[0]
