"""Finds undefined behaviour that a pass has brought in. It does no harm until LLVM draws conclusions from it."""

import re
from contextlib import suppress
from typing import Any

from ttfuzz.ir.interpreter import UnjudgedError, interpret
from ttfuzz.ir.interpreter.core import Handler, Interpreter
from ttfuzz.ir.interpreter.expectation import Expectation
from ttfuzz.ir.mlir import Operation
from ttfuzz.numerics.allowed import Allowed

#: What each op does if its last operand is 0.
_NEEDS_NO_ZERO = {r"arith\.\w*(div|rem)[su]i": "it divides by zero", r"llvm\.intr\.assume": "it assumes what is false"}


def first_undefined_op(module: Operation, expected: Expectation, most_steps: int) -> tuple[Operation, str] | None:
    """Also says what that does."""
    found: list[tuple[Operation, str]] = []

    def watched(handler: Handler) -> Handler:
        def run(m: Interpreter, op: Operation, *operands: Any) -> Any:
            for name, deed in _NEEDS_NO_ZERO.items():
                is_due = re.fullmatch(name, op.name) and isinstance(last := operands[-1], Allowed)
                if is_due and (last.known & (last.low == 0)).any():
                    found.append((op, deed))
            return handler(m, op, *operands)

        return run

    with suppress(UnjudgedError):
        interpret(module, expected.launch, most_steps, expected.programs, around=watched)
    return next(iter(found), None)
