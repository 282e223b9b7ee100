"""What each op starts, waits for and touches. The ordinary handlers compute the values."""

from functools import wraps
from typing import Any

from ttfuzz.ir.interpreter.asynchrony.machine import OrderedInterpreter
from ttfuzz.ir.interpreter.asynchrony.order import ACCUMULATOR, OPERAND, TILE, Access, Accesses, RaceError
from ttfuzz.ir.interpreter.core import Handler
from ttfuzz.ir.interpreter.values import Shared, UnjudgedError, decide, number, segments
from ttfuzz.ir.mlir import Operation
from ttfuzz.numerics.allowed import Allowed

WARP_SPECIALIZE = "ttg.warp_specialize"
#: These count arrivals or waits by threads and instructions, which only a layout gives.
_BY_THREADS = (
    *("ttng.async_copy_mbarrier_arrive", "amdg.async_copy_mbarrier_arrive", "amdg.init_barrier"),
    *("amdg.async_wait", "amdg.async_tdm_wait", "amdg.memory_counter_wait"),
)
_SCALED_PRODUCT = "ttng.tc_gen5_mma_scaled"
_PASS_RESULTS_ON = ("scf.", "ttng.warp_group_dot")


def _buffers(args: tuple[Any, ...]) -> list[Shared]:
    return [each for each in args if isinstance(each, Shared)]


def _holds(*predicates: Allowed) -> bool:
    return all(map(decide, predicates))


def _predicates(args: tuple[Any, ...]) -> list[Allowed]:
    return [each for each in args if isinstance(each, Allowed) and each.dtype.is_bool and not each.shape]


def _access(m: OrderedInterpreter, op: Operation, shared: Shared, role: str = TILE, *, is_write: bool) -> Accesses:
    return m.order.access(op, shared, m.partition.known, role, is_write=is_write)


def _load(m: OrderedInterpreter, op: Operation, args: tuple[Any, ...], result: Any) -> None:
    m.partition.known |= _access(m, op, args[0], is_write=False)


def _store(m: OrderedInterpreter, op: Operation, args: tuple[Any, ...], result: Any) -> None:
    if _holds(*_predicates(args)):
        m.partition.known |= _access(m, op, _buffers(args)[0], is_write=True)


def _allocate(m: OrderedInterpreter, op: Operation, args: tuple[Any, ...], result: Shared) -> None:
    if args:
        m.partition.known |= _access(m, op, result, is_write=True)


def _copy(m: OrderedInterpreter, op: Operation, args: tuple[Any, ...], result: Any) -> None:
    m.partition.copies.uncommitted |= _access(m, op, _buffers(args)[0], is_write=True)


def _commit_copies(m: OrderedInterpreter, op: Operation, args: tuple[Any, ...], result: Any) -> None:
    m.partition.copies.commit()


def _await_copies(m: OrderedInterpreter, op: Operation, args: tuple[Any, ...], result: Any) -> None:
    m.partition.known |= m.partition.copies.wait(number(op, "num"))


def _bulk_load(m: OrderedInterpreter, op: Operation, args: tuple[Any, ...], result: Any) -> None:
    *_, mbarrier, shared, predicate = args
    if _holds(predicate):
        size = shared.places.size * shared.content.dtype.storage.itemsize
        m.order.mbarrier(mbarrier).arrive(_access(m, op, shared, is_write=True), arrivals=0, bytes_due=-size)


def _bulk_store(m: OrderedInterpreter, op: Operation, args: tuple[Any, ...], result: Any) -> None:
    m.partition.stores.groups.append(_access(m, op, args[-1], is_write=False))


def _await_bulk_stores(m: OrderedInterpreter, op: Operation, args: tuple[Any, ...], result: Any) -> None:
    m.partition.known |= m.partition.stores.wait(number(op, "pendings"))


def _warp_group_dot(m: OrderedInterpreter, op: Operation, args: tuple[Any, ...], result: Allowed) -> None:
    dots, total = m.partition.warp_group_dots, Access(m.order.next_bit(), op, ACCUMULATOR, is_write=True)
    dots.groups.append(total.bit | sum(_access(m, op, each, OPERAND, is_write=False) for each in _buffers(args)))
    m.order.in_registers[id(result)] = result, total
    if not number(op, "isAsync"):
        m.partition.known |= dots.wait(0)


def _await_dots(m: OrderedInterpreter, op: Operation, args: tuple[Any, ...], result: Any) -> None:
    m.partition.known |= m.partition.warp_group_dots.wait(number(op, "pendings"))


def _by_the_tensor_core(m: OrderedInterpreter, op: Operation, shared: Shared, role: str, *, is_write: bool) -> None:
    """It keeps one partition's products and copies in order."""
    own = m.partition
    own.products |= m.order.access(op, shared, own.known | own.products, role, is_write=is_write)


def _arrive_after_products(m: OrderedInterpreter, mbarrier: Shared) -> None:
    m.order.mbarrier(mbarrier).arrive(m.partition.known | m.partition.products)


def _copy_to_tensor_memory(m: OrderedInterpreter, op: Operation, args: tuple[Any, ...], result: Any) -> None:
    source, target, *mbarriers = args
    _by_the_tensor_core(m, op, source, TILE, is_write=False)
    _by_the_tensor_core(m, op, target, TILE, is_write=True)
    for mbarrier in mbarriers:
        _arrive_after_products(m, mbarrier)


def _product(m: OrderedInterpreter, op: Operation, args: tuple[Any, ...], result: Any) -> None:
    (left,), (right,), (total,), _token, *rest = segments(op, args)
    scales = [*rest.pop(0), *rest.pop(0)] if op.name == _SCALED_PRODUCT else []
    _uses_total, (predicate,), mbarriers, predicates = rest[:4]
    if not _holds(predicate):
        return
    for operand in (left, right, *scales):
        _by_the_tensor_core(m, op, operand, OPERAND, is_write=False)
    _by_the_tensor_core(m, op, total, ACCUMULATOR, is_write=True)
    for mbarrier, is_signalled in zip(mbarriers, predicates, strict=True):
        if _holds(is_signalled):
            _arrive_after_products(m, mbarrier)
    if "is_async" not in op.properties:
        m.partition.known |= m.partition.products


def _commit_products(m: OrderedInterpreter, op: Operation, args: tuple[Any, ...], result: Any) -> None:
    if _holds(*_predicates(args)):
        _arrive_after_products(m, args[0])


def _initialise(m: OrderedInterpreter, op: Operation, args: tuple[Any, ...], result: Any) -> None:
    m.order.initialise(args[0], number(op, "count"))


def _arrive(m: OrderedInterpreter, op: Operation, args: tuple[Any, ...], result: Any) -> None:
    if _holds(*_predicates(args)):
        m.order.mbarrier(args[0]).arrive(m.partition.known, number(op, "count", 1), number(op, "size"))


def _wait(m: OrderedInterpreter, op: Operation, args: tuple[Any, ...], result: Any) -> None:
    if _holds(*_predicates(args)):
        m.wait(op, m.order.mbarrier(args[0]), decide(args[1]) & 1)


def _refuse(m: OrderedInterpreter, op: Operation, args: tuple[Any, ...], result: Any) -> None:
    raise UnjudgedError(op.name)


_EFFECTS = {
    **dict.fromkeys(("ttg.local_load", "ttng.tmem_load"), _load),
    **dict.fromkeys(("ttg.local_store", "ttng.tmem_store"), _store),
    **dict.fromkeys(("ttg.local_alloc", "ttng.tmem_alloc"), _allocate),
    **dict.fromkeys(("ttg.async_copy_global_to_local", "amdg.buffer_load_to_local"), _copy),
    "ttg.async_commit_group": _commit_copies,
    "ttg.async_wait": _await_copies,
    **dict.fromkeys(("ttng.async_tma_copy_global_to_local", "ttng.async_tma_gather"), _bulk_load),
    **dict.fromkeys((f"ttng.async_tma_{each}" for each in ("copy_local_to_global", "reduce", "scatter")), _bulk_store),
    "ttng.async_tma_store_wait": _await_bulk_stores,
    "ttng.warp_group_dot": _warp_group_dot,
    "ttng.warp_group_dot_wait": _await_dots,
    **dict.fromkeys(("ttng.tc_gen5_mma", _SCALED_PRODUCT), _product),
    "ttng.tmem_copy": _copy_to_tensor_memory,
    "ttng.tc_gen5_commit": _commit_products,
    "ttng.init_barrier": _initialise,
    **dict.fromkeys(("ttng.arrive_barrier", "ttng.barrier_expect"), _arrive),
    "ttng.wait_barrier": _wait,
    **dict.fromkeys(_BY_THREADS, _refuse),
}


def _ordered(handler: Handler) -> Handler:
    @wraps(handler)
    def run(m: OrderedInterpreter, op: Operation, *args: Any) -> Any:
        for each in args if m.order.in_registers and not op.name.startswith(_PASS_RESULTS_ON) else ():
            if (pending := m.order.in_registers.get(id(each))) and not pending[1].bit & m.partition.known:
                raise RaceError(pending[1], op, is_write=False)
        result = handler(m, op, *args)
        if effect := _EFFECTS.get(op.name):
            effect(m, op, args, result)
        return result

    return run


def _specialise(m: OrderedInterpreter, op: Operation, *captures: Any) -> list[Any]:
    """Up to 3.6 the outer op has the captures, and later the one that holds the partitions."""
    default, ((holder,),) = op.regions[0], (block.ops for block in op.regions[1])
    captured = captures or [m.value_of(each) for each in holder.operands]
    return m.side_by_side([(default, []), *((region, captured) for region in holder.regions)])


def has_partitions(module: Operation) -> bool:
    return any(op.name == WARP_SPECIALIZE for op in module.walk())


def with_order(handlers: dict[str, Handler]) -> dict[str, Handler]:
    return {name: _ordered(each) for name, each in handlers.items()} | {WARP_SPECIALIZE: _specialise}
