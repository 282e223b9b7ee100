"""The tensor data mover of gfx1250, which copies tiles between global memory and LDS for a whole wave.

No manual of it was at hand, so the fields of a descriptor are as Triton's launcher fills them.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from ttfuzz.emulator.clocks import Agent
from ttfuzz.emulator.machine import Call, Intrinsic
from ttfuzz.emulator.races import Access
from ttfuzz.emulator.values import immediate, upto
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.launch.arguments import View
from ttfuzz.numerics.allowed import Array

_AGENT = Agent.TENSOR_STORE  # whose accesses keep their order within one wave
_BYTES = 80
Field = tuple[int, int]  # the first bit and the width, through all four groups of a descriptor
_IS_VALID, _HAS_WIDE_INDICES, _GATHERS = (0, 2), (30, 1), (31, 1)
_LDS_ADDRESS, _ADDRESS, _TYPE = (32, 32), (64, 57), (126, 2)
_MULTICAST, _SIZE, _SIGNALS_OR_ITERATES = (128, 16), (144, 2), (146, 2)
_PADS, _PAD_INTERVAL, _PAD_AMOUNT = (148, 1), (150, 3), (153, 7)
#: These start with the innermost axis, which has no stride.
_EXTENTS = ((176, 32), (208, 32), (384, 32), (416, 32), (560, 32))
_SIDES = ((240, 16), (256, 16), (272, 16), (496, 16), (592, 16))
_STRIDES = ((288, 48), (336, 48), (448, 48), (512, 48))
_INDICES_START = 384


def _share_of_a_wave(block: Sequence[int], waves: int) -> Iterator[int]:
    """The waves split the outer axes first."""
    for side in block:
        parts = min(side, waves)
        waves //= parts
        yield side // parts


def encode_descriptor(encoding: Mapping[str, Any], waves: int, view: View, address: int) -> bytes:
    """Does what Triton's launcher does for a descriptor that the host makes."""
    size = encoding["elem_bits"] // 8
    fields = {_IS_VALID: 1, _ADDRESS: address, _TYPE: 2, _SIZE: size.bit_length() - 1}
    for interval, amount in encoding.get("interval_padding_pairs", ()):
        if (words := interval * size // 4) and amount * size // 4:
            fields |= {_PADS: 1, _PAD_INTERVAL: words.bit_length() - 2, _PAD_AMOUNT: amount * size // 4 - 1}
    fields |= zip(_EXTENTS, view.shape[::-1], strict=False)
    fields |= zip(_SIDES, [*_share_of_a_wave(encoding["block_size"], waves)][::-1], strict=False)
    fields |= zip(_STRIDES, view.strides[-2::-1], strict=False)
    return sum(value % 2**width << start for (start, width), value in fields.items()).to_bytes(_BYTES, "little")


class _Tile(NamedTuple):
    offsets: Array  # in global memory, of the elements that are inside the tensor
    is_inside: Array  # for each element
    places: Array  # in LDS, of each element
    owners: Array
    size: int


def _tile(call: Call, descriptor: int, thread: int, *, is_load: bool) -> _Tile:
    def read(field: Field) -> int:
        return descriptor >> field[0] & (1 << field[1]) - 1

    if read(_SIGNALS_OR_ITERATES) or read(_MULTICAST):
        raise UnjudgedError("a TDM copy that signals, iterates or multicasts")
    size, memory = 1 << read(_SIZE), call.machine.memory
    axes = [upto(max(read(each), 1)) for each in _SIDES]
    if read(_GATHERS):
        width = 32 if read(_HAS_WIDE_INDICES) else 16
        axes = [axes[0], np.array([read((_INDICES_START + at * width, width)) for at in axes[1].tolist()])]
    addresses, is_inside = np.array(read(_ADDRESS)), np.array(True)
    for axis, (along, stride) in enumerate(zip(axes, (1, *map(read, _STRIDES)), strict=False)):
        if read(_SIDES[axis]):
            along = along.reshape(-1, *[1] * axis)
            addresses, is_inside = addresses + along * stride * size, is_inside & (along < read(_EXTENTS[axis]))
    places, owners = upto(addresses.size) * size, np.full(addresses.size, thread)
    if is_load and read(_PADS):
        places = places + places // (8 << read(_PAD_INTERVAL)) * 4 * (read(_PAD_AMOUNT) + 1)
    call.threads.spend(20 + addresses.size / call.threads.count)
    offsets = memory.outer.offsets(addresses[is_inside], size, call.threads)
    return _Tile(offsets, is_inside.ravel(), places + read(_LDS_ADDRESS), owners, size)


def _tiles(call: Call, operands: Sequence[Array], *, is_load: bool) -> Iterator[_Tile]:
    threads = call.threads
    words = np.concatenate([threads.spread(each) for each in operands if each.ndim == 2][:4])
    for thread in (threads.whole_warps() * threads.warp_size).tolist():
        if (descriptor := int.from_bytes(words[:, thread].tobytes(), "little")) & 3:
            yield _tile(call, descriptor, thread, is_load=is_load)


def _access(call: Call, tile: _Tile, chosen: Array | slice) -> Access:
    owners = tile.owners[chosen]
    return Access(call.machine.memory.shared_offsets(tile.places[chosen], tile.size, owners), owners, _AGENT)


def _load(call: Call, *operands: Array) -> None:
    """Elements outside the tensor become zeros."""
    memory = call.machine.memory
    for tile in _tiles(call, operands, is_load=True):
        rows = np.zeros((len(tile.places), tile.size), np.uint8)
        rows[tile.is_inside] = memory.read_global(tile.offsets, tile.owners[tile.is_inside], tile.size)
        memory.shared.write(_access(call, tile, slice(None)), rows)
    call.machine.clocks.commit(_AGENT)


def _store(call: Call, *operands: Array) -> None:
    memory = call.machine.memory
    for tile in _tiles(call, operands, is_load=False):
        rows = memory.shared.read(access := _access(call, tile, tile.is_inside), tile.size)
        memory.write_global(tile.offsets, access.threads, rows)
    call.machine.clocks.commit(_AGENT)


AMDGCN: dict[str, Intrinsic] = {
    r"tensor\.load\.to\.lds(\.d2)?": _load,
    r"tensor\.store\.from\.lds(\.d2)?": _store,
    r"s\.wait\.tensorcnt": lambda call, most: call.machine.clocks.await_groups(_AGENT, immediate(most)),
}
