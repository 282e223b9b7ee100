"""Where the elements of a matrix lie in shared memory, for the units that take a descriptor of it."""

from typing import NamedTuple

import numpy as np

from ttfuzz.emulator.clocks import Agent
from ttfuzz.emulator.machine import Machine
from ttfuzz.emulator.memory import RANK_SHIFT
from ttfuzz.emulator.races import Access
from ttfuzz.emulator.values import immediate, upto
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.numerics.allowed import Array

CHUNK = 16  # bytes that stay together under any swizzle
K_BYTES = 32  # of one MMA
_SPANS = {0: CHUNK, 2: 128, 4: 64, 6: 32}  # of the swizzle, by a descriptor's top three bits


def swizzled(addresses: Array, span: int) -> Array:
    """The number of the 128-byte row is mixed into that of the chunk."""
    return addresses ^ (addresses >> 7 & span // CHUNK - 1) << 4


class Tile(NamedTuple):
    """One matrix for each of some threads. Its rows run along M or N."""

    descriptors: Array
    readers: Array
    rows: int
    element_bytes: int = 1
    is_transposed: bool = False  # so that M or N is contiguous, and not K
    first_rows: Array | int = 0
    row_bytes: int = K_BYTES
    ranks: Array | None = None  # of the CTAs that hold them, if not the readers' own


def read_tile(machine: Machine, tile: Tile) -> Array:
    """Returns bytes by reader, row and K."""
    descriptors, size = tile.descriptors.astype(np.uint64), tile.element_bytes
    span = _SPANS.get(immediate(descriptors >> 61))
    if not span or (span > CHUNK and (descriptors >> 49 & 15).any()):
        raise UnjudgedError("a matrix descriptor with a base offset or an unusual mode")
    if CHUNK < span < tile.row_bytes and not tile.is_transposed:
        raise UnjudgedError("a matrix whose rows are longer than its swizzle")
    start, leading, stride = ((descriptors >> at & 0x3FFF).astype(int)[:, None, None] << 4 for at in (0, 16, 32))
    first = np.reshape(tile.first_rows, (-1, 1, 1))
    if tile.is_transposed:
        along, k = first * size + upto(tile.rows * size // CHUNK) * CHUNK, upto(tile.row_bytes // size)[:, None]
        row_step, k_step = (leading, stride) if span > CHUNK else (stride, leading)
        offsets = along % span + along // span * row_step + k % 8 * span + k // 8 * k_step
    else:
        row, chunk = first + upto(tile.rows)[:, None], upto(tile.row_bytes // CHUNK)
        offsets = row % 8 * span + row // 8 * stride + chunk * (CHUNK if span > CHUNK else leading)
    ranks = machine.threads.rank[tile.readers] if tile.ranks is None else tile.ranks
    addresses = swizzled(start + offsets, span) | ranks[:, None, None] << RANK_SHIFT
    memory, owners = machine.memory, np.repeat(tile.readers, addresses[0].size)
    places = memory.shared_offsets(addresses.ravel(), CHUNK, owners, is_by_thread=False)
    data = memory.shared.read(Access(places, owners, Agent.MMA), CHUNK)
    machine.threads.spend(data.size / machine.threads.count / 4)
    if tile.is_transposed:
        data = data.reshape(len(tile.readers), -1, tile.rows, size).swapaxes(1, 2)
    return data.reshape(len(tile.readers), tile.rows, tile.row_bytes)
