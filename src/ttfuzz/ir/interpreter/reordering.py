"""Tensors whose order is the compiler's choice: the results of `cat`, and of `reshape` with `can_reorder`."""

import re
from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

import numpy as np

from ttfuzz.ir.interpreter.values import kind_of, number
from ttfuzz.ir.mlir import Operation
from ttfuzz.numerics.allowed import Allowed

_PASSES_VALUES_ON = re.compile(r"scf\.|tt\.call")
_ELEMENTWISE = re.compile(
    r"arith\.|math\.|ttg\.convert_layout"
    r"|tt\.(fp_to_fp|bitcast|clampf|precise_\w+|mulhiui|extern_elementwise|reshape|expand_dims)$"
)


class Reordered(NamedTuple):
    """The elements of `value`, in an unknown order."""

    value: Allowed
    order: Hashable  # tensors that share it have been moved alike

    def at_any_place(self) -> Allowed:
        """What an element may be, wherever it has come from."""
        value = self.value
        low, high = value.low.min(), value.high.max()
        is_bounded = low == high or (value.dtype.is_float and np.isfinite(low) and np.isfinite(high))
        lows, highs = (np.full(value.shape, each, value.low.dtype) for each in (low, high))
        return Allowed(value.dtype, lows, highs, np.full(value.shape, bool(is_bounded and value.known.all())))


def _may_reorder(op: Operation) -> bool:
    """With `efficient_layout` a pass has chosen the layout itself, so that the order suits the ops that follow."""
    flags = op.properties.keys() | op.attributes.keys()
    return op.name == "tt.cat" or (
        op.name == "tt.reshape" and "allow_reorder" in flags and "efficient_layout" not in flags
    )


def _is_uniform(value: Any) -> bool:
    return isinstance(value, Allowed) and all(
        (part == part.flat[0]).all() for part in (value.low, value.high, value.known)
    )


def settled(op: Operation, args: Sequence[Any]) -> tuple[Sequence[Any], Hashable | None]:
    """Returns the operands to run the op on, and the unknown order that its result has, if any."""
    orders = {each.order for each in args if isinstance(each, Reordered)}
    values = [each.value if isinstance(each, Reordered) else each for each in args] if orders else args
    if _may_reorder(op):
        shapes = tuple(kind_of(each).shape for each in (*op.operands, *op.results))
        return values, (op.name, shapes, *(each.order if isinstance(each, Reordered) else None for each in args))
    if not orders or _PASSES_VALUES_ON.match(op.name):
        return args, None
    if len(orders) == 1 and all(isinstance(each, Reordered) or _is_uniform(each) for each in args):
        if _ELEMENTWISE.match(op.name):
            return values, orders.pop()
        if op.name == "tt.histogram" or (op.name == "tt.reduce" and values[0].low.size == _extent(op, values[0])):
            return values, None
    return [each.at_any_place() if isinstance(each, Reordered) else each for each in args], None


def _extent(reduction: Operation, operand: Allowed) -> int:
    return operand.shape[number(reduction, "axis")]
