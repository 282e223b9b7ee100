"""Finds undefined behaviour that a pass has brought in. It does no harm until LLVM draws conclusions from it."""

import copy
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
_ACCESS = re.compile(r"tt\.(load|store|atomic_rmw)|ttg\.async_copy_global_to_local|amdg\.buffer_.*|ttng\.async_tma_.*")
#: Poison in any operand makes their result poison, even `false and poison`.
_SPREADS_POISON = re.compile(r"arith\.(?!select).*|tt\.(splat|broadcast|expand_dims|reshape|trans)")


def first_undefined_op(module: Operation, expected: Expectation, most_steps: int) -> tuple[Operation, str] | None:
    """Also says what that does."""
    found: list[tuple[Operation, str]] = []
    poison: dict[int, Allowed] = {}  # by `id`; each is held, so that its `id` stays its own

    def watched(handler: Handler) -> Handler:
        def run(m: Interpreter, op: Operation, *operands: Any) -> Any:
            for name, deed in _NEEDS_NO_ZERO.items():
                is_due = re.fullmatch(name, op.name) and isinstance(last := operands[-1], Allowed)
                if is_due and (last.known & (last.low == 0)).any():
                    found.append((op, deed))
            poisoned = [each for each in operands if id(each) in poison]
            if _ACCESS.fullmatch(op.name) and any(each.dtype.is_bool for each in poisoned):
                found.append((op, "an access may stray, since its mask is poison"))
            result = handler(m, op, *operands)
            is_poison = op.name == "ub.poison" or (poisoned and _SPREADS_POISON.fullmatch(op.name))
            if is_poison and isinstance(result, Allowed):
                result = copy.copy(result)  # a handler may give back an operand that is not poison
                poison[id(result)] = result
            return result

        return run

    with suppress(UnjudgedError):
        interpret(module, expected.launch, most_steps, expected.programs, around=watched)
    return next(iter(found), None)
