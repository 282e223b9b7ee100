"""Tensor descriptors, before and after their ops become TMA copies."""

import re
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from ttfuzz.ir.interpreter.arith import PURE
from ttfuzz.ir.interpreter.core import Handler, Interpreter
from ttfuzz.ir.interpreter.pointers import PAD_WITH_NAN, block_indices, block_lanes, load
from ttfuzz.ir.interpreter.values import ADDRESS, Descriptor, Shared, UnjudgedError, decide, kind_of, number, segments
from ttfuzz.ir.mlir import Operation
from ttfuzz.numerics import sums
from ttfuzz.numerics.allowed import Allowed
from ttfuzz.numerics.rounding import nearest_tf32

_REDUCTIONS = {1: "add", 2: "min", 3: "max", 6: "andi", 7: "ori", 8: "xori"}  # by `kind`
Lanes = tuple[Allowed, Allowed]


def _make(m: Interpreter, op: Operation, base: Allowed, *rest: Allowed) -> Descriptor:
    rank, values = len(rest) // 2, tuple(map(decide, rest))
    width = kind_of(op.operands[0]).element.storage.itemsize
    if values[-1] != 1 or any(each * width % 16 for each in values[rank:-1]):
        raise UnjudgedError("a descriptor whose strides are undefined")
    return Descriptor(decide(base), values[:rank], values[rank:], number(op, "padding") == PAD_WITH_NAN)


def _create_map(m: Interpreter, op: Operation, *args: Allowed) -> None:
    """A tensor map lists its axes innermost first, with strides in bytes."""
    (place,), (base,), _, extents, strides, _ = segments(op, args)
    width = kind_of(op.operands[1]).element.storage.itemsize
    shape, steps = tuple(map(decide, extents[::-1])), (*(decide(each) // width for each in strides[::-1]), 1)
    m.tensor_maps[decide(place)] = Descriptor(decide(base), shape, steps, bool(number(op, "fill_mode")))


def _scratch(m: Interpreter, op: Operation) -> Allowed:
    return Allowed.exactly(ADDRESS, m.memory.scratch_of((*m.calls, op), number(op, "nbytes")))


def _resolve(m: Interpreter, descriptor: Descriptor | Allowed) -> Descriptor:
    """One in global memory is read when it is used."""
    if isinstance(descriptor, Descriptor):
        return descriptor
    if not (created := m.tensor_maps.get(decide(descriptor))):
        raise UnjudgedError("a tensor map that nothing has created")
    return created


def _lanes(m: Interpreter, op: Operation, descriptor: Any, coordinates: Sequence[Allowed]) -> Lanes:
    block, (shape, dtype, _) = _resolve(m, descriptor), kind_of(op.operands[0])
    if coordinates[0].shape:  # rows to gather or scatter
        rows, column = coordinates
        if not rows.known.all():
            raise UnjudgedError("rows that are not exact")
        indices = [rows.low[:, None], np.arange(shape[1])[None, :] + decide(column)]
    elif len(coordinates) != len(shape):
        raise UnjudgedError("a descriptor with another rank than its coordinates")
    else:
        indices = block_indices(shape, tuple(map(decide, coordinates)))
    return block_lanes(block, indices, dtype, range(len(shape)))


def _read(m: Interpreter, op: Operation, descriptor: Any, *coordinates: Allowed) -> Allowed:
    dtype, block = kind_of(op.operands[0]).element, _resolve(m, descriptor)
    padding = Allowed.exactly(dtype, np.nan if block.pads_with_nan and dtype.is_float else 0)
    value = load(m, *_lanes(m, op, descriptor, coordinates), padding, dtype)
    if block.rounds_to_tf32:
        return Allowed(dtype, nearest_tf32(value.low), nearest_tf32(value.high), value.known)
    return value


def _load(m: Interpreter, op: Operation, *args: Any) -> Allowed:
    return _read(m, op, *args).rearrange(lambda part: part.reshape(kind_of(op.results[0]).shape))


def _copy_in(m: Interpreter, op: Operation, descriptor: Any, *rest: Any) -> None:
    *coordinates, _barrier, shared, predicate = rest
    if decide(predicate):
        shared.store(_read(m, op, descriptor, *coordinates))


def _update(m: Interpreter, op: Operation, *args: Any) -> Descriptor:
    """AMD's descriptors point at their tile, and hold what is left of the tensor from there on."""
    (block,), *numbers = segments(op, args)
    offsets, bounds, predicate = (tuple(map(decide, each)) for each in numbers)
    if min(offsets, default=0) < 0:
        raise UnjudgedError("a descriptor that moves backwards")
    if "clamp_bounds" in op.properties:
        bounds = tuple(max(extent - offset, 0) for extent, offset in zip(block.shape, offsets, strict=True))
    elements = sum(offset * stride for offset, stride in zip(offsets, block.strides, strict=False))
    base = block.base + elements * kind_of(op.operands[0]).element.storage.itemsize
    return block._replace(base=base, shape=bounds or block.shape, is_on=all(predicate) if predicate else block.is_on)


def _copy_tile(m: Interpreter, op: Operation, block: Descriptor, shared: Any, barrier: Any = None) -> None:
    corner = [Allowed.exactly(ADDRESS, 0)] * len(block.shape)
    if not isinstance(shared, Shared):
        raise UnjudgedError(f"a form of {op.name}")
    if block.is_on and op.name.endswith("to_local"):
        shared.store(_read(m, op, block, *corner))
    elif block.is_on:
        _write(m, op, block, corner, shared.load())


def _combiner(op: Operation, value: Allowed) -> Callable[..., Allowed]:
    name = _REDUCTIONS[number(op, "kind")]
    if name == "add":
        return sums.add if value.dtype.is_float else PURE["arith.addi"]
    sign = "ui" if re.search(r"xui\d", op.operands[0].type) else "si"
    return PURE[f"arith.{name}{'' if name.endswith('i') else 'numf' if value.dtype.is_float else sign}"]


def _write(m: Interpreter, op: Operation, descriptor: Any, coordinates: Sequence[Allowed], value: Allowed) -> None:
    pointers, mask = _lanes(m, op, descriptor, coordinates)
    if value.low.size != pointers.low.size:
        raise UnjudgedError("a copy with another size than its buffer")
    value = value.rearrange(lambda part: part.reshape(pointers.shape))
    if op.name.endswith("reduce"):
        m.memory.update(pointers, mask, _combiner(op, value), value)
    else:
        m.memory.write(pointers, mask, value)


OPS: dict[str, Handler] = {
    "tt.make_tensor_descriptor": _make,
    "ttng.tensormap_create": _create_map,
    "ttng.reinterpret_tensor_descriptor": lambda m, op, place: place,
    "ttg.global_scratch_alloc": _scratch,
    "amdg.update_tensor_descriptor": _update,
    **dict.fromkeys(("amdg.async_tdm_copy_global_to_local", "amdg.async_tdm_copy_local_to_global"), _copy_tile),
    **dict.fromkeys(("tt.descriptor_load", "tt.descriptor_gather"), _load),
    **dict.fromkeys(("ttng.async_tma_copy_global_to_local", "ttng.async_tma_gather"), _copy_in),
    **dict.fromkeys(
        ("tt.descriptor_store", "tt.descriptor_reduce"),
        lambda m, op, descriptor, value, *coordinates: _write(m, op, descriptor, coordinates, value),
    ),
    "tt.descriptor_scatter": lambda m, op, descriptor, *rest: _write(m, op, descriptor, rest[:-1], rest[-1]),
    **dict.fromkeys(
        ("ttng.async_tma_copy_local_to_global", "ttng.async_tma_reduce", "ttng.async_tma_scatter"),
        lambda m, op, descriptor, *rest: _write(m, op, descriptor, rest[:-1], rest[-1].load()),
    ),
}
