"""An immutable, typed SSA program, with everything needed to compile and launch it."""

import math
from collections.abc import Iterator, Mapping

from msgspec import Struct

from ttfuzz.launch.arguments import View
from ttfuzz.numerics.dtypes import ELEMENTS, DType
from ttfuzz.store.records import Language

Shape = tuple[int, ...]
Attr = bool | int | float | str | tuple[int, ...] | None


class Type(Struct, frozen=True, array_like=True, cache_hash=True):
    dtype: str
    shape: Shape = ()

    @property
    def element(self) -> DType:
        return ELEMENTS[self.dtype]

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
    data: str  # a style of `launch.data`
    aligned: bool  # whether the compiler is told that the pointer is 16-byte aligned
    small: bool  # whether an AMD compiler is told that 32-bit offsets are enough
    view: View | None = None  # if the argument is a tensor descriptor, and no pointer
    alias_of: str | None = None  # the key of this node's argument that points to the same memory


class Scalar(Struct, frozen=True, array_like=True, tag="scalar"):
    """An integer argument."""

    value: int
    hinted: bool  # whether the compiler is told, as the JIT would, when the value is 1 or a multiple of 16
    dtype: str = "i32"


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
        """Yields every node at any depth, each before those inside it."""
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

    def uses(self) -> set[int]:
        """Gives each value that is an operand or is yielded, at any depth."""
        used = set(self.yields)
        for node in self.walk():
            used.update(node.args, *(region.yields for region in node.regions))
        return used


class ProgramSpec(Struct, frozen=True, array_like=True):
    target: str
    options: Mapping[str, Attr]
    grid: tuple[int, int, int]
    data_seed: int
    main: Region
    language: Language = Language.TRITON

    @property
    def params(self) -> dict[str, Param]:
        """Gives the kernel's arguments, in order."""
        return {name: param for node in self.main.walk() for name, param in node.params.items()}

    @property
    def ops(self) -> set[str]:
        return {node.op for node in self.main.walk()}

    @property
    def types(self) -> dict[int, Type]:
        return {value.id: value.type for value in self.main.values()}


def param_name(key: str, ordinal: int) -> str:
    """Makes a node's own name for an argument unique in the kernel."""
    return f"{key}_{ordinal}"


def sibling_name(name: str, key: str) -> str:
    """Names another argument of the same node."""
    return f"{key}_{name.rpartition('_')[2]}"


def param_key(name: str) -> str:
    return name.rpartition("_")[0]
