"""The grid, arguments and memory with which to run a kernel."""

import msgspec
import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from ttfuzz.numerics.allowed import Array
from ttfuzz.numerics.dtypes import DTYPES
from ttfuzz.store.packing import pack, unpack

MOST_LAUNCH_BYTES = 2**26
Shape = tuple[int, ...]


class View(Struct, frozen=True, array_like=True):
    """What the host puts in a tensor descriptor."""

    shape: Shape
    strides: Shape
    block: Shape


class Memory(Struct, frozen=True, array_like=True):
    dtype: str
    data: bytes
    aligned: bool = True  # otherwise it starts one element past a 16-byte boundary

    @property
    def array(self) -> Array:
        return np.frombuffer(self.data, DTYPES[self.dtype].storage)


class Pointer(Struct, frozen=True, array_like=True, tag="pointer"):
    memory: str
    offset: int = 0  # in elements
    view: View | None = None  # if the argument is a tensor descriptor, as for the next two
    pads_with_nan: bool = False
    rounds_to_tf32: bool = False


class Number(Struct, frozen=True, array_like=True, tag="number"):
    dtype: str
    value: int | float


class Launch(Struct, frozen=True, array_like=True):
    grid: tuple[int, int, int]
    memories: dict[str, Memory]
    args: dict[str, Pointer | Number]  # in order, and without the constexprs


class Tile(Struct, frozen=True, array_like=True):
    """Memory that is filled with repeats of its first elements."""

    first: Memory
    count: int  # of all its elements


class TiledLaunch(Struct, frozen=True, array_like=True):
    grid: tuple[int, int, int]
    tiles: dict[str, Tile]
    args: dict[str, Pointer | Number]

    def whole(self) -> Launch:
        if sum(each.count * each.first.array.itemsize for each in self.tiles.values()) > 8 * MOST_LAUNCH_BYTES:
            raise ValueError("too large a launch")
        memories = {
            name: replace(each.first, data=np.resize(each.first.array, each.count).tobytes())
            for name, each in self.tiles.items()
        }
        return Launch(self.grid, memories, self.args)


def data_origin(launch: Launch | TiledLaunch) -> str:
    """An origin is one word from which a launch can be had again: `data:`, `tiled:` or `spec:`, and what it names."""
    data = msgspec.msgpack.encode(launch)
    return f"data:{pack(data, level=1)}" if isinstance(launch, Launch) else f"tiled:{pack(data)}"


def launch_in(origin: str) -> Launch | None:
    """Reads what `data_origin` wrote. Returns None if it is damaged."""
    form, _, packed = origin.rpartition(":")
    try:
        data = unpack(packed, 2 * MOST_LAUNCH_BYTES)
        if form == "tiled":
            return msgspec.msgpack.decode(data, type=TiledLaunch).whole()
        return msgspec.msgpack.decode(data, type=Launch)
    except (ValueError, KeyError):
        return None
