"""Triton's element types, under the names that kernel signatures use."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import ml_dtypes
import numpy as np


@dataclass(frozen=True)
class DType:
    name: str
    language_name: str  # `tl.<language_name>`
    storage: np.dtype[Any]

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
        """Of 8 bits or more."""
        return not self.is_float and not self.is_bool

    @cached_property
    def is_signed(self) -> bool:
        return self.name[0] != "u" and not self.is_bool

    @cached_property
    def is_fp8(self) -> bool:
        return self.is_float and self.bits == 8

    @cached_property
    def precision(self) -> int:
        """A float's significant bits."""
        return int(ml_dtypes.finfo(self.storage).nmant) + 1

    @cached_property
    def smallest_normal(self) -> float:
        return float(ml_dtypes.finfo(self.storage).smallest_normal)

    @cached_property
    def max(self) -> float:
        if self.is_float:
            return float(ml_dtypes.finfo(self.storage).max)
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
]
DTYPES = {name: DType(name, language_name, np.dtype(storage)) for name, language_name, storage in _TABLE}
BOOL, INT32, FLOAT32, FLOAT64 = DTYPES["i1"], DTYPES["i32"], DTYPES["fp32"], DTYPES["fp64"]
