"""Tells whether the lowering is wrong only because the axis analysis has told it something false.

A hint on an op takes the place of what the analysis would claim of it. So if hints that are true for this launch
cure a defect, a claim was false. A fault of the lowering itself stays, since the truth allows all that a sound
claim does.
"""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from ttfuzz.ir.interpreter import interpret
from ttfuzz.ir.interpreter.expectation import Expectation
from ttfuzz.ir.mlir import Attributes, Operation
from ttfuzz.launch.hints import AXIS_HINTS
from ttfuzz.numerics.allowed import Allowed, Array

_INTEGERS = re.compile(r"(tensor<(\d+x)+)?i\d+\b")
_MOST_DIVISIBILITY, _MOST_RUNS = 2**30, 256


def _longest_run(rows: Array, step: int) -> int:
    """Gives the largest power of two such that each aligned group of that size goes up by `step`."""
    size = rows.shape[-1] & -rows.shape[-1]
    while (np.diff(rows.reshape(*rows.shape[:-1], -1, size)) != step).any():
        size //= 2
    return size


def _truth(runs: list[Array]) -> Iterator[tuple[int, int, int]]:
    """Yields the three hints for each axis, as they hold for all these values."""
    values = np.stack(runs).astype(np.int64)
    for axis in range(1, values.ndim):
        rows = values.swapaxes(axis, -1)
        contiguity = _longest_run(rows, 1)
        bits = int(np.bitwise_or.reduce(rows[..., ::contiguity], axis=None)) | _MOST_DIVISIBILITY
        yield contiguity, bits & -bits, _longest_run(rows, 0)


def _true_hints(root: Operation, expected: Expectation) -> dict[Operation, Attributes]:
    """One op's hints count for all its results."""
    runs: dict[Operation, list[Array | None]] = {}

    def watch(op: Operation, results: list[Any]) -> None:
        if op.results and not op.regions and all(_INTEGERS.match(each.type) for each in op.results):
            for each in results:
                is_usable = isinstance(each, Allowed) and each.known.all() and len(runs.get(op, ())) < _MOST_RUNS
                runs.setdefault(op, []).append(np.atleast_1d(each.low) if is_usable else None)

    interpret(root, expected.launch, programs=expected.programs, watch=watch)
    hints: dict[Operation, Attributes] = {}
    for op, values in runs.items():
        usable = [each for each in values if each is not None]
        if len(usable) == len(values) and len({each.shape for each in usable}) == 1 and op.name != "arith.constant":
            sizes = zip(AXIS_HINTS, zip(*_truth(usable), strict=True), strict=True)
            hints[op] = {name: f"dense<{list(each)}> : tensor<{len(each)}xi32>" for name, each in sizes}
    return hints


def misjudged_op(root: Operation, expected: Expectation, is_right: Callable[[], bool]) -> Operation | None:
    """Returns the first op of which a claim is false. `is_right` lowers and judges `root` as it then is."""
    hints = _true_hints(root, expected)
    ops = list(hints)

    def is_cured_up_to(last: int) -> bool:
        own = {op: op.attributes for op in ops[: last + 1]}
        for op in own:
            op.attributes = op.attributes | hints[op]
        try:
            return is_right()
        finally:
            for op, attributes in own.items():
                op.attributes = attributes

    if not ops or not is_cured_up_to(len(ops) - 1):
        return None
    return ops[bisect_left(range(len(ops) - 1), True, key=is_cured_up_to)]
