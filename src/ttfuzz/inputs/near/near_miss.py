"""A near miss as an input."""

import zlib
from dataclasses import dataclass, field
from functools import cache

import numpy as np

from ttfuzz.inputs.around.original import tiled
from ttfuzz.inputs.kernel import KernelFile
from ttfuzz.inputs.near.parents import table_in, with_launch
from ttfuzz.ir.interpreter.arguments import INVENTED_ELEMENTS
from ttfuzz.launch.arguments import Launch, Memory, Number, Pointer, Tile, TiledLaunch
from ttfuzz.launch.data import sample_data
from ttfuzz.numerics.dtypes import DTYPES
from ttfuzz.program.launch import launch_from
from ttfuzz.store.entry import CorruptEntryError, Entry
from ttfuzz.store.packing import inflate
from ttfuzz.store.records import NEAR

#: For the integers that a launch leaves free. The first is what is invented, and the others make loops short or empty.
SCALARS = (3, 1, -2)
_PERIOD = 257  # of the extreme values in a buffer; a prime puts them in other rows and columns each time
_MOST_BODY_BYTES = 2**24


@cache
def _with_extremes(name: str, place: int) -> Tile:
    dtype = DTYPES[name]
    data = sample_data(dtype, _PERIOD, "positive", (1, place)).copy()
    extremes = [np.nan, np.inf, -np.inf] if dtype.is_float else [dtype.max, dtype.min, dtype.max - 1]
    data[[1, 86, 171]] = np.array(extremes).astype(dtype.storage)
    return Tile(Memory(name, data.tobytes()), INVENTED_ELEMENTS)


@dataclass(frozen=True)
class NearMiss(KernelFile):
    """Its provenance lists its edits, so the oracles screen it as they do a variant."""

    has_other_launch: bool = field(default=False, kw_only=True, compare=False)
    harness = NEAR

    def entry(self) -> Entry:
        return Entry(NEAR, zlib.compress(self.file()[1], 1))

    def traits(self) -> frozenset[str]:
        """Steering thus avoids a pair of parent and edit that only repeats known bugs."""
        if not (provenance := self.provenance()):
            return frozenset()
        return frozenset(f"{self.target_name()} {provenance.place} {each}" for each in provenance.changes or ())

    def _launch(self) -> Launch:
        return launch_from(self.origin()) or Launch((1 + ("program_id" in self.text), 1, 1), {}, {})

    def _free_arguments(self) -> dict[str, str]:
        """Gives their types by name."""
        given = self._launch().args
        return {name: str(type) for name, type in table_in(self.text, "SIGNATURE").items() if name not in given}

    def has_free_scalars(self) -> bool:
        return any(type in ("i32", "i64") for type in self._free_arguments().values())

    def _extreme_tiles(self) -> dict[str, Tile]:
        """Only half of the near misses get extreme integers, since those make a kernel stray if they are indices."""
        names = ["fp16", "bf16", "fp32", "fp64", *(["i32", "i64"] if zlib.crc32(self.text.encode()) % 2 else [])]
        buffers = [(name, type[1:]) for name, type in self._free_arguments().items() if type[0] == "*"]
        return {name: _with_extremes(dtype, at) for at, (name, dtype) in enumerate(buffers) if dtype in names}

    def launched_with(self, scalar: int) -> "NearMiss":
        """Beside the first launch, a few elements of its free buffers are NaN, infinite or extreme."""
        if scalar == SCALARS[0]:
            return self
        launch, free, tiles = tiled(self._launch()), self._free_arguments(), self._extreme_tiles()
        scalars = {name: Number(type, scalar) for name, type in free.items() if type in ("i32", "i64")}
        pointers = {name: Pointer(name) for name in tiles}
        other = TiledLaunch(launch.grid, launch.tiles | tiles, launch.args | scalars | pointers)
        return NearMiss(with_launch(self.text, other), has_other_launch=True)


def near_miss_from(body: bytes) -> NearMiss:
    try:
        return NearMiss(inflate(body, _MOST_BODY_BYTES).decode())
    except ValueError as error:
        raise CorruptEntryError(f"damaged near miss: {error}") from None
