"""All that a GPU host needs to check one program: binaries, launch data and expected values."""

import re
import zlib
from collections.abc import Mapping
from enum import StrEnum
from typing import Any

import numpy as np
from msgspec import Struct

from ttfuzz.launch.arguments import Launch
from ttfuzz.numerics.allowed import Allowed
from ttfuzz.numerics.dtypes import DTYPES


class Build(StrEnum):
    """Ways to compile one kernel, all of which must give allowed values. A failure is blamed in this order."""

    STOCK = "the stock pipeline"
    PTXAS_O0 = "ptxas -O0"
    LLVM_O0 = "LLVM -O0"
    FEWER_PASSES = "optional passes off"
    ONE_STAGE = "num_stages=1"


class TensorMap(Struct, frozen=True, array_like=True):
    """How the compiler wants a descriptor argument encoded."""

    swizzle: int
    element_bytes: int
    element_type: int  # in the device's numbering
    block: tuple[int, ...]
    pads_with_nan: bool = False


def tensor_map_in(wanted: Mapping[str, Any]) -> TensorMap:
    """Takes an entry of Triton's `tensordesc_meta`."""
    return TensorMap(wanted["swizzle"], wanted["elem_size"], wanted["elem_type"], tuple(wanted["block_size"]))


class Binary(Struct, frozen=True, kw_only=True):
    build: Build = Build.STOCK
    name: str
    cubin: bytes
    packed_ptx: bytes
    parameter_count: int
    has_atomics: bool
    num_warps: int
    num_ctas: int = 1
    shared_bytes: int = 0
    scratch_bytes: int = 0  # for each block
    tensor_maps: tuple[TensorMap, ...] = ()
    compile_seconds: float = 0

    @property
    def ptx(self) -> str:
        return zlib.decompress(self.packed_ptx).decode()


def parameter_count(ptx: str) -> int:
    return len(re.findall(r"\.param\b", ptx.partition(".visible .entry")[2].partition(")")[0]))


class Expected(Struct, frozen=True, array_like=True):
    """An `Allowed`, as bytes."""

    dtype: str
    low: bytes
    high: bytes | None  # None if it equals `low`
    known: bytes
    has_sign: bytes | None = None

    @staticmethod
    def of(allowed: Allowed) -> "Expected":
        low, high = allowed.low.tobytes(), allowed.high.tobytes()
        has_sign = zeros.tobytes() if (zeros := allowed.signed_zeros).any() else None
        return Expected(allowed.dtype.name, low, None if high == low else high, allowed.known.tobytes(), has_sign)

    def allowed(self) -> Allowed:
        dtype = DTYPES[self.dtype]
        storage = "f8" if dtype.is_float else dtype.storage
        low, high = (np.frombuffer(each, storage) for each in (self.low, self.high or self.low))
        has_sign = np.frombuffer(self.has_sign, np.bool_) if self.has_sign else None
        return Allowed(dtype, low, high, np.frombuffer(self.known, np.bool_), None, has_sign)


class Run(Struct, frozen=True, array_like=True):
    launch: Launch
    expected: dict[str, Expected]  # by memory; one that is left out must not change


class Trial(Struct, frozen=True, kw_only=True):
    source: str  # a kernel file
    target: str
    features: tuple[str, ...]  # its unusual ops and options
    binaries: tuple[Binary, ...]  # the stock one first
    runs: tuple[Run, ...]
    stands_for: str | None = None  # the id of the finding of which it is a smaller candidate
