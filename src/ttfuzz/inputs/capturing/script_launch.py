"""Reads a launch from a script's tensors, and writes its results back to them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch

from ttfuzz.host.arguments import element_type, number_of, pointer_of
from ttfuzz.host.tensors import tensors_among
from ttfuzz.inputs.capturing.lineage import LINEAGE, Source
from ttfuzz.ir.interpreter import Execution, UnjudgedError
from ttfuzz.launch.arguments import MOST_LAUNCH_BYTES, Launch, Memory, Number, Pointer
from ttfuzz.numerics.allowed import Array
from ttfuzz.numerics.dtypes import DTYPES

#: `torch.empty` repeats this word, so copies and partial writes keep track of it. As floats it is next to zero.
_UNWRITTEN = np.array([0x019302A7], np.uint32)


def _bytes_of(tensor: Any) -> Array:
    with torch._C.DisableTorchFunction():
        return np.asarray(torch.empty(0, dtype=torch.uint8, device="cpu").set_(tensor.untyped_storage()).numpy())


def mark_unwritten(tensor: Any) -> None:
    data = _bytes_of(tensor)
    data[:] = np.tile(_UNWRITTEN.view(np.uint8), len(data) // 4 + 1)[: len(data)]
    LINEAGE.set(tensor, Source(is_from_empty=True))


def _unwritten_elements(data: Array, width: int) -> Array:
    """A narrow element counts only if its whole word is untouched, since real data may match a byte or two."""
    words = len(data) // 4
    is_unwritten = np.repeat(data[: 4 * words].view(np.uint32) == _UNWRITTEN, 4)
    tail = data[4 * words :]
    is_tail_unwritten = (tail == _UNWRITTEN.view(np.uint8)[: len(tail)]).all() and (
        len(tail) > 1 or is_unwritten[-1:].any()
    )
    return np.asarray(np.append(is_unwritten, [is_tail_unwritten] * len(tail)).reshape(-1, width).all(1))


@dataclass
class ScriptLaunch:
    launch: Launch  # in which a buffer that is too large has no data
    tensors: dict[str, Any]  # one for each buffer
    too_large: dict[str, int]  # how many elements those have
    unwritten: dict[str, Array]

    def doubts(self) -> dict[str, str]:
        """Says of each buffer without real values why that is."""
        return {name: doubt for name, tensor in self.tensors.items() if (doubt := LINEAGE.of(tensor).doubt)}

    def write_back(self, results: Execution, number: int, doubt: str, opaque: Sequence[str]) -> None:
        """`doubt` goes to each buffer that gets a value which is not known."""
        for name, tensor in self.tensors.items():
            content, written, source = results.contents[name], results.written[name], LINEAGE.of(tensor)
            if written.any():
                with np.errstate(all="ignore"):
                    values = content.dtype.encode(np.where(content.known, content.low, np.zeros_like(content.low)))
                np.copyto(_bytes_of(tensor).view(content.dtype.storage), values, where=written)
                is_partial = name in self.unwritten and bool((self.unwritten[name] & ~written).any())
                LINEAGE.set(tensor, Source(number, doubt if (written & ~content.known).any() else None, is_partial))
            elif name in opaque:
                LINEAGE.set(tensor, source._replace(launch=number, doubt=source.doubt or doubt))


def read_launch(arguments: dict[str, Any], signature: dict[str, Any], grid: Sequence[int]) -> ScriptLaunch:
    """Raises UnjudgedError for an argument that no launch can hold."""
    args, owners = dict[str, Pointer | Number](), dict[int, str]()
    tensors, dtypes = dict[str, Any](), dict[str, str]()
    for name, value in arguments.items():
        if (type_name := signature[name]) == "constexpr":
            continue
        dtype = element_type(name, type_name)
        if not type_name.startswith(("*", "tensordesc")):
            args[name] = number_of(dtype, value)
            continue
        if not (found := tensors_among(value)):
            raise UnjudgedError(f"its argument {name} is no tensor")
        tensor, width = found[0], DTYPES[dtype].storage.itemsize
        owner = owners.setdefault(id(tensor.untyped_storage()), name)
        tensors.setdefault(owner, tensor)
        if DTYPES[dtypes.setdefault(owner, dtype)].storage.itemsize != width or len(_bytes_of(tensor)) % width:
            raise UnjudgedError(f"the memory of its argument {name} holds elements of two widths")
        offset = tensor.storage_offset() * tensor.element_size() // width
        args[name] = pointer_of(type_name, value, owner, offset)
    x, y, z = (*map(int, grid), 1, 1)[:3]
    read = ScriptLaunch(Launch((x, y, z), {}, args), tensors, {}, {})
    _read_memories(read, dtypes)
    return read


def _read_memories(read: ScriptLaunch, dtypes: dict[str, str]) -> None:
    """The smallest are kept first, since those are the ones that hold indices."""
    contents, room = {name: _bytes_of(each) for name, each in read.tensors.items()}, MOST_LAUNCH_BYTES
    for name in sorted(contents, key=lambda name: len(contents[name])):
        data, width = contents[name], DTYPES[dtypes[name]].storage.itemsize
        room -= len(data)
        if room < 0:
            read.too_large[name], contents[name] = len(data) // width, data[:0]
        elif LINEAGE.of(read.tensors[name]).is_from_empty and (found := _unwritten_elements(data, width)).any():
            read.unwritten[name], contents[name] = found, np.where(np.repeat(found, width), np.uint8(0), data)
    read.launch.memories.update({name: Memory(dtypes[name], data.tobytes()) for name, data in contents.items()})
