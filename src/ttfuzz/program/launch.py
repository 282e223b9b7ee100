"""The grid, arguments and memory with which to run a kernel, whether a program's own or captured from a script."""

import base64
import binascii
import re
import zlib

import msgspec
import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from ttfuzz.numerics.allowed import Array
from ttfuzz.numerics.dtypes import DTYPES
from ttfuzz.program.data import arguments
from ttfuzz.program.kernel_file import embedded_spec, is_constexpr, pack_spec, unpack_spec
from ttfuzz.program.spec import Buffer, ProgramSpec, View, sibling_name

MOST_LAUNCH_BYTES = 2**26
_LAUNCH_LINE = re.compile(r"""^LAUNCH = ["']((?:data|tiled):[\w=-]+)["']""", re.MULTILINE)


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


def launch_of(spec: ProgramSpec) -> Launch:
    memories, args = {}, dict[str, Pointer | Number]()
    for (name, value), param in zip(arguments(spec).items(), spec.params.values(), strict=True):
        if not isinstance(param, Buffer):
            args |= {} if is_constexpr(param) else {name: Number(param.dtype, param.value)}
        elif param.alias_of:
            args[name] = Pointer(sibling_name(name, param.alias_of))
        else:
            memories[name] = Memory(param.dtype, np.asarray(value).tobytes(), param.aligned)
            args[name] = Pointer(name, view=param.view)
    return Launch(spec.grid, memories, args)


def data_origin(launch: Launch | TiledLaunch) -> str:
    """An origin is one word from which a launch can be had again: `data:`, `tiled:` or `spec:`, and what it names."""
    prefix, effort = ("data:", zlib.Z_BEST_SPEED) if isinstance(launch, Launch) else ("tiled:", -1)
    return prefix + base64.urlsafe_b64encode(zlib.compress(msgspec.msgpack.encode(launch), effort)).decode()


def spec_origin(spec: ProgramSpec) -> str:
    return f"spec:{pack_spec(spec)}"


def origin_in(kernel_text: str) -> str | None:
    if spec := embedded_spec(kernel_text):
        return spec_origin(spec)
    return match[1] if (match := _LAUNCH_LINE.search(kernel_text)) else None


def spec_from(origin: str | None) -> ProgramSpec | None:
    return unpack_spec(origin[5:]) if origin and origin.startswith("spec:") else None


def launch_from(origin: str | None) -> Launch | None:
    """None if there is no origin, or it is damaged."""
    if spec := spec_from(origin):
        return launch_of(spec)
    try:
        form, _, packed = (origin or "").rpartition(":")
        data = zlib.decompressobj().decompress(base64.urlsafe_b64decode(packed), 2 * MOST_LAUNCH_BYTES)
        if form == "tiled":
            return msgspec.msgpack.decode(data, type=TiledLaunch).whole()
        return msgspec.msgpack.decode(data, type=Launch)
    except (binascii.Error, zlib.error, ValueError, KeyError):
        return None
