"""Triton's element types, under the names that kernel signatures use."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import ml_dtypes
import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class DType:
    name: str
    language_name: str  # `tl.<language_name>`
    storage: np.dtype[Any]
    scale: float = 1  # of a float that NumPy lacks, to the storage type with the same bits

    def decode(self, stored: NDArray[Any]) -> NDArray[Any]:
        """Floats become float64."""
        with np.errstate(invalid="ignore"):
            return np.asarray(stored.astype(np.float64) * self.scale) if self.is_float else stored.astype(self.storage)

    def encode(self, values: NDArray[Any]) -> NDArray[Any]:
        return np.asarray(values / self.scale if self.is_float else values).astype(self.storage)

    @cached_property
    def is_pointer(self) -> bool:
        return self.name[0] == "*"

    @cached_property
    def bits(self) -> int:
        return 1 if self.is_bool else 8 * self.storage.itemsize

    @cached_property
    def is_bool(self) -> bool:
        return self.name == "i1"

    @cached_property
    def is_float(self) -> bool:
        return self.name[0] in "fb"

    @cached_property
    def is_int(self) -> bool:
        """A boolean does not count."""
        return self.name[0] in "iu" and not self.is_bool

    @cached_property
    def is_signed(self) -> bool:
        return self.name[0] != "u" and not self.is_bool

    @cached_property
    def has_signed_zero(self) -> bool:
        return self.is_float and not self.storage.name.endswith("fnuz")

    @cached_property
    def is_fp8(self) -> bool:
        return self.is_float and self.bits == 8

    @cached_property
    def precision(self) -> int:
        """A float's significant bits."""
        return int(ml_dtypes.finfo(self.storage).nmant) + 1

    @cached_property
    def smallest_normal(self) -> float:
        return float(ml_dtypes.finfo(self.storage).smallest_normal) * self.scale

    @cached_property
    def max(self) -> float:
        if self.is_float:
            return float(ml_dtypes.finfo(self.storage).max) * self.scale
        return 2 ** (self.bits - self.is_signed) - 1

    @cached_property
    def min(self) -> float:
        return -self.max if self.is_float else -self.max - 1 if self.is_signed else 0


_TABLE: list[tuple[str, str, Any]] = [
    ("i1", "int1", np.bool_),
    *((f"i{bits}", f"int{bits}", f"i{bits // 8}") for bits in (8, 16, 32, 64)),
    *((f"u{bits}", f"uint{bits}", f"u{bits // 8}") for bits in (8, 16, 32, 64)),
    *((f"fp{bits}", f"float{bits}", f"f{bits // 8}") for bits in (16, 32, 64)),
    ("bf16", "bfloat16", ml_dtypes.bfloat16),
    ("fp8e4nv", "float8e4nv", ml_dtypes.float8_e4m3fn),
    ("fp8e5", "float8e5", ml_dtypes.float8_e5m2),
    ("fp8e4b8", "float8e4b8", ml_dtypes.float8_e4m3fnuz),
    ("fp8e5b16", "float8e5b16", ml_dtypes.float8_e5m2fnuz),
]
DTYPES = {name: DType(name, language_name, np.dtype(storage)) for name, language_name, storage in _TABLE}
DTYPES["fp8e4b15"] = DType("fp8e4b15", "float8e4b15", np.dtype(ml_dtypes.float8_e4m3fn), scale=2.0**-8)
#: An address is held as an integer.
POINTERS = {
    f"*{name}": DType(f"*{name}", f"pointer_type(tl.{dtype.language_name})", np.dtype(np.int64))
    for name, dtype in DTYPES.items()
}
ELEMENTS = DTYPES | POINTERS
BOOL, INT32, FLOAT32, FLOAT64 = DTYPES["i1"], DTYPES["i32"], DTYPES["fp32"], DTYPES["fp64"]
