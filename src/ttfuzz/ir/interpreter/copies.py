"""Finds outputs that are copies of one inexact result of a reduction. Whatever its value, they must all have it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from ttfuzz.ir.interpreter import Execution, ProgramIds, UnjudgedError, interpret
from ttfuzz.ir.interpreter.core import Handler, Interpreter
from ttfuzz.ir.interpreter.tensors import has_rounding_combiner
from ttfuzz.ir.mlir import Operation
from ttfuzz.launch.arguments import Launch
from ttfuzz.numerics.allowed import Allowed, Array

_SIGNIFICANDS = 2**23  # of fp32
_MARK_SCALE = 2.0**70  # which no other value of a kernel is likely to have


def copies_in(
    module: Operation, launch: Launch, most_steps: int, programs: Sequence[ProgramIds] | None, plain: Execution
) -> dict[str, Array]:
    """Numbers the elements of each buffer, alike for copies and with 0 for others. `plain` is a run of the same."""
    has_tuples = any(op.name == "tt.reduce" and len(op.results) > 1 for op in module.walk())
    if not has_tuples or all(each.exact.all() for each in plain.contents.values()):
        return {}
    marks, random = list[Array](), np.random.default_rng(0)

    def marked(value: Allowed) -> Allowed:
        """The marks are random, so that a kernel does not compute one from others."""
        if not value.dtype.is_float or value.dtype.bits < 32:
            return value
        numbers = (_SIGNIFICANDS + random.integers(_SIGNIFICANDS, size=value.shape)) * _MARK_SCALE
        marks.append(np.ravel(numbers))
        return Allowed.exactly(value.dtype, np.where(value.exact, value.low, numbers))

    def marking(handler: Handler) -> Handler:
        def run(m: Interpreter, op: Operation, *args: Any) -> Any:
            results = handler(m, op, *args)
            return list(map(marked, results)) if op.name == "tt.reduce" and has_rounding_combiner(m, op) else results

        return run

    with suppress(UnjudgedError):
        run = interpret(module, launch, most_steps, programs, around=marking)
        drawn, counts = np.unique(np.concatenate([[], *marks]), return_counts=True)
        return {
            name: np.where(
                each.exact & ~plain.contents[name].exact & np.isin(each.low, drawn[counts == 1]), each.low, 0
            )
            for name, each in run.contents.items()
            if marks and each.dtype.is_float
        }
    return {}
