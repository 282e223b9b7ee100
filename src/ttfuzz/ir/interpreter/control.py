"""Loops, branches and calls."""

from typing import Any

import numpy as np

from ttfuzz.ir.interpreter.core import Handler, Interpreter
from ttfuzz.ir.interpreter.values import UnjudgedError, decide, number
from ttfuzz.ir.mlir import Operation
from ttfuzz.numerics.allowed import Allowed, assemble, select
from ttfuzz.numerics.dtypes import INT32


class BackwardLoopError(UnjudgedError):
    """Python would make trips. Triton makes none, since it turns a loop round only if its step is a constant."""

    def __init__(self, loop: Operation) -> None:
        super().__init__("a loop whose step is negative and no constant")
        self.loop = loop


def _for(m: Interpreter, op: Operation, start: Allowed, stop: Allowed, step: Allowed, *initial: Any) -> list[Any]:
    if decide(step) < 0 and decide(start) > decide(stop) and "unsignedCmp" not in op.properties:
        raise BackwardLoopError(op)
    if decide(step) <= 0 or "unsignedCmp" in op.properties:
        raise UnjudgedError("a loop that is not counted upwards")
    carried, indices = list(initial), range(decide(start), decide(stop), decide(step))
    if indices and indices[-1] + indices.step > start.dtype.max:
        raise UnjudgedError("a loop whose index overflows")
    for index in indices:
        carried = m.run(op.regions[0], [Allowed.exactly(start.dtype, index), *carried])
    m.trips.append(len(indices))
    return carried


def _is_same(one: Any, other: Any) -> bool:
    is_exact = isinstance(one, Allowed) and one.exact.all() and other.exact.all()
    return one is other or bool(is_exact and np.array_equal(one.low, other.low))


def _while(m: Interpreter, op: Operation, *initial: Any) -> list[Any]:
    condition, *carried = m.run(op.regions[0], initial)
    trips = 0
    while decide(condition):
        before, changes = carried, m.memory.changes
        condition, *carried = m.run(op.regions[0], m.run(op.regions[1], carried))
        if m.turns:
            m.note_trip(is_idle=changes == m.memory.changes and all(map(_is_same, before, carried)))
        trips += 1
    m.note_trip(is_idle=False)
    m.trips.append(trips)
    return carried


def _if(m: Interpreter, op: Operation, condition: Allowed) -> list[Any]:
    if condition.shape:  # in a combiner, which runs on all its elements at once
        branches = zip(m.run(op.regions[0], []), m.run(op.regions[1], []), strict=True)
        return [select(condition, *pair) for pair in branches]
    region = op.regions[1 - decide(condition)]
    return m.run(region, []) if region else []


def _call(m: Interpreter, op: Operation, *args: Any) -> list[Any]:
    m.calls += (op,)
    results = m.run(m.functions[(op.properties["callee"] or "").removeprefix("@").strip('"')].regions[0], args)
    m.calls = m.calls[:-1]
    return results


def _map(m: Interpreter, op: Operation, *operands: Allowed) -> list[Allowed]:
    if number(op, "pack", 1) != 1:
        raise UnjudgedError("a packed map")
    shape = operands[0].shape
    rows = [
        m.run(op.regions[0], [each.rearrange(lambda part, at=at: part[at]) for each in operands])  # type: ignore[misc]
        for at in np.ndindex(shape)
    ]
    return [assemble(lambda parts: np.reshape(parts, shape), *column) for column in zip(*rows, strict=True)]


OPS: dict[str, Handler] = {"scf.for": _for, "scf.while": _while, "scf.if": _if}
OPS |= {
    "scf.execute_region": lambda m, op: m.run(op.regions[0], []),
    "tt.call": _call,
    "tt.map_elementwise": _map,
    "tt.get_program_id": lambda m, op: Allowed.exactly(INT32, m.program_ids[number(op, "axis")]),
    "tt.get_num_programs": lambda m, op: Allowed.exactly(INT32, m.grid[number(op, "axis")]),
}
