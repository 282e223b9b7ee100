"""The ops as a concrete run has them: with IEEE's answer wherever GPUs may give several."""

import re
from functools import reduce
from typing import Any

import numpy as np

from ttfuzz.ir.interpreter import HANDLERS
from ttfuzz.ir.interpreter.core import Handler, Interpreter
from ttfuzz.ir.interpreter.values import kind_of
from ttfuzz.ir.mlir import Operation
from ttfuzz.numerics.allowed import Allowed

#: These compute IEEE's result for an infinity, a NaN or an overflow, and then leave it unjudged.
_HAS_IEEE_RESULT = re.compile(r"math\.|arith\.(add|sub|mul|div|trunc)f$|tt\.(precise_|extern_elementwise)")


def _as_ieee(handler: Handler) -> Handler:
    def run(m: Interpreter, op: Operation, *operands: Allowed) -> Allowed:
        result: Allowed = handler(m, op, *operands)
        if not result.dtype.is_float or result.dtype.is_fp8 or result.known.all():  # fp8 saturates on some targets
            return result
        values = result.dtype.decode(result.dtype.encode(result.middle().low))
        return Allowed.exactly(result.dtype, values, reduce(np.logical_and, (each.known for each in operands)))

    return run


def _bitcast(m: Interpreter, op: Operation, value: Any) -> Any:
    """The sign of a zero and the bits of a NaN are NumPy's."""
    dtype = kind_of(op.results[0]).dtype
    if not isinstance(value, Allowed) or not (value.dtype.is_float or dtype.is_float):
        return HANDLERS[op.name](m, op, value)
    return Allowed.exactly(dtype, dtype.decode(value.dtype.encode(value.low).view(dtype.storage)), value.known)


CONCRETE_HANDLERS = {name: _as_ieee(each) if _HAS_IEEE_RESULT.match(name) else each for name, each in HANDLERS.items()}
CONCRETE_HANDLERS |= dict.fromkeys(("arith.bitcast", "tt.bitcast"), _bitcast)
