"""Shared and tensor memory, matrix units, and the ops that only order or place things."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from ttfuzz.ir.interpreter.core import Handler, Interpreter
from ttfuzz.ir.interpreter.tensors import ScaledOperand, dot, scaled_dot
from ttfuzz.ir.interpreter.values import Shared, UnjudgedError, decide, kind_of, number, numbers, optionals, unknown
from ttfuzz.ir.mlir import Operation
from ttfuzz.numerics import folds
from ttfuzz.numerics.allowed import Allowed, Array
from ttfuzz.numerics.elementwise import absolute

_NO_EFFECT = (
    *("tt.print", "ttg.local_dealloc", "ttg.async_commit_group", "ttg.async_wait", "ttg.local_barrier"),
    *(f"ttng.{name}_barrier" for name in ("init", "inval", "wait", "arrive")),
    *("ttng.barrier_expect", "ttng.fence_async_shared", "ttng.async_tma_store_wait", "ttng.tc_gen5_commit"),
    *("ttng.tensormap_fenceproxy_acquire", "ttng.cluster_arrive", "ttng.cluster_wait", "ttng.cluster_barrier"),
    *("ttng.fence_mbarrier_init_release_cluster", "amdg.async_wait", "amdg.cond_barrier", "amdg.memory_counter_wait"),
    *(f"amdg.{name}" for name in ("init_barrier", "wait_barrier", "async_copy_mbarrier_arrive", "async_tdm_wait")),
    *(
        "ttng.async_copy_mbarrier_arrive",
        "amdg.async_tdm_intrinsic_wait",
        "amdg.instruction_sched_hint",
        "rocdl.s.setprio",
        "rocdl.sched.barrier",
        "rocdl.s.barrier",
        "rocdl.s.waitcnt",
        "llvm.fence",
    ),
)
_SAME_VALUE = ("ttg.convert_layout", "amdg.in_thread_transpose", "gluon.set_auto_layout")


def _allocate(m: Interpreter, op: Operation, value: Allowed | None = None) -> Shared:
    kind = kind_of(op.results[0])
    size = math.prod(kind.shape)
    shared = Shared(unknown(kind.dtype, (size,)).writable(), op, np.arange(size).reshape(kind.shape))
    if value:
        shared.store(value)
    return shared


def _view(move: Callable[..., Array]) -> Handler:
    return lambda m, op, shared: replace(shared, inside=move(op, shared.inside))


def _index(m: Interpreter, op: Operation, shared: Shared, index: Allowed) -> Shared:
    at, count, shape = decide(index), len(shared.inside), kind_of(op.results[0]).shape
    if 0 <= at < count:
        return replace(shared, inside=shared.inside[at].reshape(shape))
    memory = "tensor" if "tensor_memory" in op.results[0].type else "shared"
    return replace(shared, inside=shared.inside[0].reshape(shape), outside=f"buffer {at} of {count} in {memory} memory")


def _window(places: Array, op: Operation, offsets: list[int]) -> Array:
    return places[tuple(slice(at, at + size) for at, size in zip(offsets, kind_of(op.results[0]).shape, strict=True))]


def _tensor_memory_slice(op: Operation, places: Array) -> Array:
    """Up to 3.8 it takes only columns, from `N` on."""
    offset, axis = number(op, "offset", number(op, "N")), number(op, "dim", 1)
    return _window(places, op, [offset * (each == axis) for each in range(places.ndim)])


def _indexed(op: Operation, shared: Shared, indices: Allowed) -> Shared:
    axis = number(op, "axis")
    if not (indices.known & (indices.low >= 0) & (indices.low < shared.places.shape[axis])).all():
        raise UnjudgedError("an index into shared memory that is not exact, or lies outside")
    places = list(np.indices(indices.shape, sparse=True))
    places[axis] = indices.low
    return replace(shared, inside=shared.places[tuple(places)])


def _gather(m: Interpreter, op: Operation, shared: Shared, indices: Allowed, token: None = None) -> Allowed:
    return _indexed(op, shared, indices).load()


def _scatter(
    m: Interpreter, op: Operation, shared: Shared, values: Allowed, indices: Allowed, token: None = None
) -> None:
    """Where indices repeat, any of their values may win."""
    view = _indexed(op, shared, indices)
    view.store(values.judged_only(np.bincount(view.places.ravel())[view.places] == 1))


def _operand(value: Shared | Allowed) -> Allowed:
    return value.load() if isinstance(value, Shared) else value


def _if_used(addend: Allowed, is_used: Allowed | None) -> Allowed:
    return Allowed.exactly(addend.dtype, np.zeros(addend.shape)) if is_used and not decide(is_used) else addend


def _product(
    m: Interpreter, op: Operation, left: Any, right: Any, addend: Allowed, uses_addend: Allowed | None
) -> Allowed:
    return dot(m, op, _operand(left), _operand(right), _if_used(addend, uses_addend))


def _tensor_memory_product(m: Interpreter, op: Operation, *args: Any) -> None:
    left, right, total, _token, uses_total, predicate, *_ = optionals(op, args)
    if "is_unsigned" in op.properties:
        raise UnjudgedError("an unsigned product")
    if decide(predicate):
        total.store(_product(m, op, left, right, total.load(), uses_total))


def _scaled_tensor_memory_product(m: Interpreter, op: Operation, *args: Any) -> None:
    """The op does not say how fp4 is packed. An operand that has all its rows or columns is packed along K."""
    left, right, total, _token, left_scale, right_scale, uses_total, predicate, *_ = optionals(op, args)
    if not decide(predicate):
        return
    rows, columns = total.places.shape
    if (left_scale.places.shape[:-1], right_scale.places.shape[:-1]) != ((rows,), (columns,)):
        raise UnjudgedError("scales with another shape than their operands")
    product = scaled_dot(
        ScaledOperand(left.load(), left_scale.load(), number(op, "a_type"), left.places.shape[0] == rows),
        ScaledOperand(right.load(), right_scale.load(), number(op, "b_type"), right.places.shape[1] == columns),
        _if_used(total.load(), uses_total),
    )
    total.store(product)


def _copy_to_tensor_memory(m: Interpreter, op: Operation, source: Shared, target: Shared, *mbarrier: Shared) -> None:
    if source.places.shape != target.places.shape:
        raise UnjudgedError("a copy to tensor memory that changes the shape")
    target.store(source.load())


def _tensor_memory_load(m: Interpreter, op: Operation, shared: Shared, token: None = None) -> Allowed | list[Any]:
    """It may also reduce each row, and that result comes after any token."""
    tile = shared.load()
    if not (reduction := op.properties.get("redOp")):
        return tile
    values = absolute(tile) if op.properties.get("abs") == "true" else tile
    rows = folds.combine(values, np.maximum if "max" in reduction else np.minimum, folds.reduction(1, keep_dims=False))
    return [tile, *[None] * (len(op.results) - 2), rows]


def _tensor_memory_store(m: Interpreter, op: Operation, shared: Shared, *rest: Allowed) -> None:
    if decide(rest[-1]):
        shared.store(rest[-2])


OPS: dict[str, Handler] = {
    **dict.fromkeys(_NO_EFFECT, lambda m, op, *args: None),
    **dict.fromkeys(("gpu.barrier", "ttg.barrier"), lambda m, op: m.memory.barrier()),
    **dict.fromkeys(_SAME_VALUE, lambda m, op, value: value),
    **dict.fromkeys(("ttg.local_alloc", "ttng.tmem_alloc"), _allocate),
    # AMD's ping-pong schedule asks for it only to choose the warps that wait at a barrier.
    "rocdl.workitem.id.x": lambda m, op: unknown(kind_of(op.results[0]).dtype, ()),
    "ttg.local_load": lambda m, op, shared, token=None: shared.load(),
    "ttng.tmem_load": _tensor_memory_load,
    "ttg.local_store": lambda m, op, value, shared: shared.store(value),
    "ttg.local_gather": _gather,
    "ttg.local_scatter": _scatter,
    "ttng.tmem_store": _tensor_memory_store,
    "ttg.memdesc_index": _index,
    "ttg.memdesc_subslice": _view(lambda op, places: _window(places, op, numbers(op, "offsets"))),
    "ttg.memdesc_trans": _view(lambda op, places: places.transpose(numbers(op, "order"))),
    "ttg.memdesc_reshape": _view(lambda op, places: places.reshape(kind_of(op.results[0]).shape)),
    "ttng.tmem_subslice": _view(_tensor_memory_slice),
    "ttng.warp_group_dot": lambda m, op, left, right, addend, uses=None: _product(m, op, left, right, addend, uses),
    "ttng.warp_group_dot_wait": lambda m, op, *values: list(values),
    "ttng.tc_gen5_mma": _tensor_memory_product,
    "ttng.tc_gen5_mma_scaled": _scaled_tensor_memory_product,
    "ttng.tmem_copy": _copy_to_tensor_memory,
}
