"""Loads, stores and atomics, through pointers and through AMD's buffer ops."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ttfuzz.ir.interpreter.arith import PURE, signed
from ttfuzz.ir.interpreter.core import Handler, Interpreter
from ttfuzz.ir.interpreter.memory.order import Ordering
from ttfuzz.ir.interpreter.values import (
    ADDRESS,
    Descriptor,
    Shared,
    UnjudgedError,
    decide,
    kind_of,
    number,
    numbers,
    optionals,
)
from ttfuzz.ir.mlir import Operation
from ttfuzz.numerics import elementwise, sums
from ttfuzz.numerics.allowed import Allowed, Array, select
from ttfuzz.numerics.dtypes import BOOL, DType

ALWAYS = Allowed.exactly(BOOL, True)
PAD_WITH_NAN = 2
_ACQUIRING, _RELEASING, _SCOPE_OF_A_PROGRAM = (2, 4), (3, 4), 2  # by `sem` and `scope`
#: By `atomic_rmw_op`.
_UPDATES: dict[int, Callable[..., Allowed]] = {
    **dict(enumerate((PURE[f"arith.{name}"] for name in ("andi", "ori", "xori", "addi")), 1)),
    5: sums.add,
    **dict(enumerate((PURE[f"arith.{name}"] for name in ("maxsi", "minsi", "maxui", "minui")), 6)),
    10: lambda old, value: value,
}


def _offset(pointers: Allowed, offsets: Allowed, element: DType) -> Allowed:
    addresses = pointers.low + signed(offsets).low.astype(np.int64) * element.storage.itemsize
    return Allowed.exactly(ADDRESS, addresses, pointers.known & offsets.known)


def _ordering(op: Operation) -> Ordering:
    sem = number(op, "sem") if number(op, "scope") != _SCOPE_OF_A_PROGRAM else 0
    return Ordering(sem in _ACQUIRING, sem in _RELEASING)


def load(
    m: Interpreter,
    pointers: Allowed,
    mask: Allowed | None,
    other: Allowed | None,
    dtype: DType,
    ordering: Ordering | None = None,
) -> Allowed:
    value = m.memory.read(pointers, mask or ALWAYS, dtype, ordering)
    if ordering is not None:
        m.memory.synchronise(pointers, mask or ALWAYS, ordering)
        m.poll(pointers, value)
    return select(mask, value, other) if mask and other else value.judged_only((mask or ALWAYS).known)


def block_lanes(
    block: Descriptor, indices: list[Array], dtype: DType, checked: list[int] | range
) -> tuple[Allowed, Allowed]:
    """The addresses at these indices, one array for each axis, and whether each lies inside the tensor."""
    offsets = sum(index.astype(np.int64) * stride for index, stride in zip(indices, block.strides, strict=True))
    inside = np.full(np.shape(offsets), True)
    for axis in checked:
        inside &= (indices[axis] >= 0) & (indices[axis] < block.shape[axis])
    return Allowed.exactly(ADDRESS, block.base + offsets * dtype.storage.itemsize), Allowed.exactly(BOOL, inside)


def block_indices(shape: tuple[int, ...], first: tuple[int, ...]) -> list[Array]:
    return [index + start for index, start in zip(np.indices(shape, sparse=True), first, strict=True)]


def _block_pointer_lanes(op: Operation, pointer: Descriptor) -> tuple[Allowed, Allowed]:
    shape, dtype, _ = kind_of(op.operands[0])
    return block_lanes(pointer, block_indices(shape, pointer.offsets), dtype, numbers(op, "boundaryCheck"))


def _load(m: Interpreter, op: Operation, *args: Any) -> Allowed:
    (pointers, mask, other), dtype = optionals(op, args, 3), kind_of(op.results[0]).dtype
    if isinstance(pointers, Descriptor):
        pointers, mask = _block_pointer_lanes(op, pointers)
        padding = number(op, "padding")
        other = Allowed.exactly(dtype, np.nan if padding == PAD_WITH_NAN else 0, padding != 0)
    return load(m, pointers, mask, other, dtype, Ordering(is_volatile=True) if number(op, "isVolatile") else None)


def _atomic_load(m: Interpreter, op: Operation, pointers: Allowed, mask: Allowed | None = None) -> Allowed:
    return load(m, pointers, mask, None, kind_of(op.results[0]).dtype, _ordering(op))


def _poll(m: Interpreter, op: Operation, pointers: Allowed, wanted: Allowed, *timeout: Allowed) -> Allowed:
    if timeout or not m.turns:
        raise UnjudgedError("a poll with a time-out, or among only some programs")
    while True:
        changes, seen = m.memory.changes, load(m, pointers, None, None, wanted.dtype, _ordering(op))
        matches = elementwise.compare(np.equal, seen, wanted)
        is_over = decide(Allowed.exactly(BOOL, matches.low.all(), matches.known.all()))
        m.spend(1)
        m.note_trip(is_idle=not is_over and changes == m.memory.changes)
        if is_over:
            return matches


def _store(m: Interpreter, op: Operation, pointers: Any, value: Allowed, mask: Allowed = ALWAYS) -> None:
    if isinstance(pointers, Descriptor):
        pointers, mask = _block_pointer_lanes(op, pointers)
    m.memory.write(pointers, mask, value, is_by_threads=True)


def _atomic_store(m: Interpreter, op: Operation, pointers: Allowed, value: Allowed, mask: Allowed = ALWAYS) -> None:
    if not m.turns:
        return m.memory.write(pointers, mask, value)
    m.memory.update(pointers, mask, lambda old, new: new, value)
    return m.memory.synchronise(pointers, mask, _ordering(op))


def _update(
    m: Interpreter, op: Operation, pointers: Allowed, mask: Allowed, change: Callable[..., Allowed], *operands: Allowed
) -> Allowed:
    old = m.memory.update(pointers, mask, change, *operands)
    m.memory.synchronise(pointers, mask, _ordering(op))
    if pointers.low.size == 1 and mask.low.all():  # the lowered code has many instructions for a larger one
        m.poll(pointers, old)
    return old


def _read_modify_write(
    m: Interpreter, op: Operation, pointers: Allowed, value: Allowed, mask: Allowed = ALWAYS
) -> Allowed:
    return _update(m, op, pointers, mask, _UPDATES[number(op, "atomic_rmw_op")], value)


def _compare_and_swap(m: Interpreter, op: Operation, pointers: Allowed, expected: Allowed, value: Allowed) -> Allowed:
    def swap(old: Allowed, expected: Allowed, value: Allowed) -> Allowed:
        return select(elementwise.compare(np.equal, old, expected), value, old)

    return _update(m, op, pointers, ALWAYS, swap, expected, value)


def _make_block_pointer(m: Interpreter, op: Operation, base: Allowed, *rest: Allowed) -> Descriptor:
    rank, values = len(rest) // 3, tuple(map(decide, rest))
    return Descriptor(decide(base), values[:rank], values[rank : 2 * rank], offsets=values[2 * rank :])


def _advance(m: Interpreter, op: Operation, pointer: Descriptor, *moves: Allowed) -> Descriptor:
    return pointer._replace(offsets=tuple(at + decide(move) for at, move in zip(pointer.offsets, moves, strict=True)))


def _buffer_load(m: Interpreter, op: Operation, *args: Allowed) -> Allowed:
    (base, offsets, _, mask, other), dtype = optionals(op, args, 5), kind_of(op.results[0]).dtype
    return load(m, _offset(base, offsets, dtype), mask, other or Allowed.exactly(dtype, 0), dtype)


def _buffer_store(m: Interpreter, op: Operation, *args: Allowed) -> None:
    value, base, offsets, _, mask = optionals(op, args, 5)
    m.memory.write(_offset(base, offsets, value.dtype), mask or ALWAYS, value, is_by_threads=True)


def _buffer_update(m: Interpreter, op: Operation, *args: Allowed) -> Allowed:
    base, offsets, value, _, mask = optionals(op, args, 5)
    return _read_modify_write(m, op, _offset(base, offsets, value.dtype), value, mask or ALWAYS)


def _copy_to_shared(
    m: Interpreter, shared: Shared, pointers: Allowed, mask: Allowed | None, other: Allowed | None
) -> None:
    dtype = shared.content.dtype
    shared.store(load(m, pointers, mask, other or Allowed.exactly(dtype, 0), dtype))


def _async_copy(m: Interpreter, op: Operation, *args: Any) -> None:
    pointers, shared, mask, other = optionals(op, args, 4)
    _copy_to_shared(m, shared, pointers, mask, other)


def _buffer_copy(m: Interpreter, op: Operation, *args: Any) -> None:
    shared, base, offsets, mask, other, _ = optionals(op, args, 6)
    _copy_to_shared(m, shared, _offset(base, offsets, shared.content.dtype), mask, other)


OPS: dict[str, Handler] = {
    "tt.addptr": lambda m, op, pointers, offsets: _offset(pointers, offsets, kind_of(op.results[0]).element),
    "tt.load": _load,
    "tt.atomic_load": _atomic_load,
    "tt.atomic_poll": _poll,
    "tt.store": _store,
    "tt.atomic_store": _atomic_store,
    "tt.atomic_rmw": _read_modify_write,
    "tt.atomic_cas": _compare_and_swap,
    "tt.make_tensor_ptr": _make_block_pointer,
    "tt.advance": _advance,
    "ttg.async_copy_global_to_local": _async_copy,
    "amdg.buffer_load": _buffer_load,
    "amdg.buffer_store": _buffer_store,
    "amdg.buffer_atomic_rmw": _buffer_update,
    "amdg.buffer_load_to_local": _buffer_copy,
}
