"""Checks what a kernel tells the compiler of its values. If that is false, any result of the lowering is right."""

import re
from collections.abc import Sequence
from typing import Any

import numpy as np

from ttfuzz.ir.interpreter.values import Descriptor, kind_of
from ttfuzz.ir.mlir import Operation
from ttfuzz.numerics.allowed import Allowed, Array

_DESCRIPTOR_ALIGNMENT = 16
_FUNCTIONS = {"divisibility": "multiple_of", "contiguity": "max_contiguous", "constancy": "max_constancy"}
_SIZES = (256, 128, 64, 32, 16, 8, 4, 2)


def _by_axis(text: str, rank: int) -> list[int]:
    numbers = [int(each) for each in re.findall(r"\d+", text.partition(":")[0])]
    return numbers * rank if len(numbers) == 1 else numbers


def _holds(name: str, rows: Array, size: int, step: int) -> bool:
    """The hint is about the last axis. Divisibility is only that of the first in each run of neighbours."""
    steps = np.diff(rows)
    if name == "divisibility":
        return not (rows % size)[np.insert(steps != step, 0, True, -1)].any()
    is_inside_a_group = np.arange(1, rows.shape[-1]) % size > 0
    return bool((steps == (step if name == "contiguity" else 0))[..., is_inside_a_group].all())


def false_hint(op: Operation, results: list[Any]) -> str | None:
    if op.name == "ub.poison":  # the front end's stand-in for a loop's index, with which the hint is dropped
        return None
    value = results[0] if results else None
    if isinstance(value, Descriptor) and value.base % _DESCRIPTOR_ALIGNMENT:
        return "a descriptor whose base is not aligned"
    for name in _FUNCTIONS if op.attributes and isinstance(value, Allowed) else ():
        if text := op.attributes.get(f"tt.{name}"):
            assert isinstance(value, Allowed)
            kind, values = kind_of(op.results[0]), np.atleast_1d(value.low)
            step = kind.element.storage.itemsize if kind.is_pointer else 1
            sizes = zip(range(values.ndim), _by_axis(text, values.ndim), strict=False)
            if not value.exact.all():
                return f"a hint of {name} on a value that is not exact"
            if not all(
                _holds(name, values.astype(np.int64).swapaxes(axis, -1), size or 1, step) for axis, size in sizes
            ):
                return f"a hint of {name} that does not hold for this launch"
    return None


def true_hints(values: Sequence[Array]) -> dict[str, int]:
    """Gives the strongest hints about the last axis that hold for all these values of an integer."""
    rows, found = [np.atleast_1d(each).astype(np.int64) for each in values], {}
    for name, function in _FUNCTIONS.items():
        sizes = (size for size in _SIZES if name == "divisibility" or size <= rows[0].shape[-1])
        if size := next((size for size in sizes if all(_holds(name, each, size, 1) for each in rows)), None):
            found[function] = size
    return found
