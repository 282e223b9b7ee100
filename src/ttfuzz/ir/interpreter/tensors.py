"""Ops that move, fold or multiply whole tensors."""

import re
from collections.abc import Callable
from functools import partial, reduce
from typing import NamedTuple

import numpy as np

from ttfuzz.ir.interpreter.core import Handler, Interpreter
from ttfuzz.ir.interpreter.values import UnjudgedError, kind_of, number, numbers, optionals, reinterpreted
from ttfuzz.ir.mlir import Operation
from ttfuzz.numerics import folds, sums
from ttfuzz.numerics.allowed import Allowed, Array, assemble
from ttfuzz.numerics.dtypes import DTYPES, FLOAT32, INT32
from ttfuzz.numerics.microscaling import scaled, times_scales, unpack_fp4

_OPERAND_BITS = {0: 11, 1: 11, 3: 8, 4: 8}  # by `inputPrecision`, of fp32 operands
_FP4, _GROUP_OF_NVFP4 = 4, 16
_SCALED_FORMATS = {0: "fp8e4nv", 1: "fp8e5", 5: "bf16", 6: "fp16"}
_PRODUCTS_PER_STEP = 2**14
_CHAIN = 4  # elements, as a thread folds its own
_ROUNDS = re.compile(r"arith\.(add|sub|mul|div)f|math\.(?!abs)|tt\.(precise_|approx_|extern_)")


def _moved(move: Callable[[Operation, Array], Array]) -> Handler:
    return lambda m, op, value: value.rearrange(partial(move, op))


def _reshape(op: Operation, part: Array) -> Array:
    return part.reshape(kind_of(op.results[0]).shape)


def _broadcast(op: Operation, part: Array) -> Array:
    """A combiner runs on all its elements at once, so there a tensor of one element stands for many."""
    shape = kind_of(op.results[0]).shape
    return part if shape == (1,) and part.shape else np.broadcast_to(part, shape)


def _gather(m: Interpreter, op: Operation, source: Allowed, indices: Allowed) -> Allowed:
    axis = number(op, "axis")
    is_inside = indices.known & (indices.low >= 0) & (indices.low < source.shape[axis])
    places = np.where(is_inside, indices.low, 0)
    m.memory.may_stray |= not is_inside.all()
    if (indices.known & ~is_inside).any():
        m.wild_gather = m.wild_gather or op
    return source.rearrange(lambda part: np.take_along_axis(part, places, axis)).judged_only(is_inside)


def _histogram(m: Interpreter, op: Operation, samples: Allowed, mask: Allowed | None = None) -> Allowed:
    bins, counted = kind_of(op.results[0]).shape[0], samples.low[mask.low] if mask else samples.low
    is_inside = (counted >= 0) & (counted < bins)
    known = samples.known.all() and is_inside.all() and (not mask or mask.known.all())
    return Allowed.exactly(INT32, np.bincount(counted[is_inside], minlength=bins), known)


def _float_sums(m: Interpreter, op: Operation) -> list[int]:
    """The results that are plain sums, whose order is the compiler's choice."""

    def added(operation: Operation, at: int) -> set[int] | None:
        block = operation.regions[0][0]
        source = next((each for each in block.ops if block.ops[-1].operands[at] in each.results), None)
        if not source or not set(block.args).issuperset(source.operands):
            return None
        if source.name == "tt.call" and source.operands == block.args:
            callee = m.functions[(source.properties["callee"] or "").removeprefix("@").strip('"')]
            return added(callee, source.results.index(block.ops[-1].operands[at]))
        return {block.args.index(each) for each in source.operands} if source.name == "arith.addf" else None

    return [at for at in range(len(op.results)) if added(op, at) == {at, at + len(op.results)}]


def _combine(m: Interpreter, op: Operation, left: list[Allowed], right: list[Allowed]) -> list[Allowed]:
    try:
        results = m.run(op.regions[0], left + right)
        return [each.without_terms().with_sign(False).broadcast_to(left[0].shape) for each in results]
    except ValueError:  # of shapes that do not fit
        raise UnjudgedError("a combiner that works on tensors") from None


def _sliced(values: list[Allowed], where: slice | int) -> list[Allowed]:
    return [value.rearrange(lambda part: part[where]) for value in values]


def _is_associative(m: Interpreter, op: Operation, operands: tuple[Allowed, ...]) -> bool:
    """Tries each three neighbours. A combiner that is not leaves the result to the compiler's grouping."""
    axis = number(op, "axis")
    values = [each.without_terms().rearrange(lambda part: np.moveaxis(part, axis, 0)) for each in operands]
    if values[0].shape[0] < 3:
        return True
    pairs = _combine(m, op, _sliced(values, slice(-1)), _sliced(values, slice(1, None)))
    from_left = _combine(m, op, _sliced(pairs, slice(-1)), _sliced(values, slice(2, None)))
    from_right = _combine(m, op, _sliced(values, slice(-2)), _sliced(pairs, slice(1, None)))
    is_known = np.all([each.known for each in values], 0)
    has_known_operands = is_known[:-2] & is_known[1:-1] & is_known[2:]
    return not any(
        (one.conflicts(other) | (has_known_operands & (one.known != other.known))).any()
        for one, other in zip(from_left, from_right, strict=True)
    )


def has_rounding_combiner(m: Interpreter, op: Operation) -> bool:
    """Tells whether it does arithmetic on floats other than plain sums, whose result depends on the order."""
    callees = ((each.properties["callee"] or "").strip('@"') for each in op.walk() if each.name == "tt.call")
    ops = (each for holder in (op, *(m.functions[name] for name in callees)) for each in holder.walk())
    return any(_ROUNDS.match(each.name) for each in ops) and len(_float_sums(m, op)) < len(op.results)


def _at_least_one(operands: tuple[Allowed, ...]) -> tuple[Allowed, ...]:
    """A fold of these overflows if any grouping of the operands may, even one that a zero would hide in the others."""
    sizes = (np.maximum(np.maximum(np.abs(each.low), np.abs(each.high)), 1) for each in operands)
    pairs = zip(operands, sizes, strict=True)
    return tuple(Allowed.exactly(each.dtype, size, each.known) if each.dtype.is_float else each for each, size in pairs)


def _unless_overflowing(results: list[Allowed], largest: list[Allowed]) -> list[Allowed]:
    return [each.judged_only(other.known) for each, other in zip(results, largest, strict=True)]


def _reduce(m: Interpreter, op: Operation, *operands: Allowed) -> list[Allowed]:
    """Folds in several orders. What they disagree on is unjudged, and what they round gets room for other orders."""
    axis, summed = number(op, "axis"), _float_sums(m, op)

    def fold(direction: int, chain: int = 2, folded: tuple[Allowed, ...] = operands) -> list[Allowed]:
        """Each round joins so many neighbours, one after the other."""
        values = [
            each.without_terms().rearrange(lambda part: np.moveaxis(part, axis, 0)[::direction]) for each in folded
        ]
        while (count := min(values[0].shape[0], chain)) > 1:
            values = reduce(partial(_combine, m, op), (_sliced(values, slice(at, None, count)) for at in range(count)))
        return _sliced(values, 0)

    results = list(operands)
    if len(summed) < len(operands) and m.is_concrete:  # any one order will do
        results = fold(1)
    elif len(summed) < len(operands):
        is_defined = _is_associative(m, op, operands)
        orders = [fold(1), fold(-1)]
        orders += [fold(1, _CHAIN)] if has_rounding_combiner(m, op) else []
        results = [folds.in_any_order(*each, rounds=len(orders) > 2) for each in zip(*orders, strict=True)]
        results = [each.judged_only(is_defined) for each in results]
        results = _unless_overflowing(results, fold(1, folded=_at_least_one(operands))) if orders[2:] else results
    for at in summed:
        results[at] = sums.fold_sum(operands[at], folds.reduction(axis, keep_dims=False))
    return results


def _scanned(m: Interpreter, op: Operation, operands: tuple[Allowed, ...]) -> list[Allowed]:
    """Each round combines every element with the one a power of two before it."""
    axis, direction, distance = number(op, "axis"), -1 if number(op, "reverse") else 1, 1
    values = [each.without_terms().rearrange(lambda part: np.moveaxis(part, axis, 0)[::direction]) for each in operands]
    while distance < values[0].shape[0]:
        later = _combine(m, op, _sliced(values, slice(-distance)), _sliced(values, slice(distance, None)))
        values = [assemble(np.concatenate, *pair) for pair in zip(_sliced(values, slice(distance)), later, strict=True)]
        distance *= 2
    return [each.rearrange(lambda part: np.moveaxis(part[::direction], 0, axis)) for each in values]


def _scan(m: Interpreter, op: Operation, *operands: Allowed) -> list[Allowed]:
    axis, is_reversed, summed = number(op, "axis"), bool(number(op, "reverse")), _float_sums(m, op)
    results = _scanned(m, op, operands) if len(summed) < len(operands) else list(operands)
    if len(summed) < len(operands) and not m.is_concrete and not _is_associative(m, op, operands):
        results = [each.judged_only(False) for each in results]
    elif len(summed) < len(operands) and not m.is_concrete and has_rounding_combiner(m, op):
        results = [folds.in_any_order(each, rounds=True) for each in results]
        results = _unless_overflowing(results, _scanned(m, op, _at_least_one(operands)))
    for at in summed:
        results[at] = sums.fold_sum(operands[at], folds.scan(axis, is_reversed))
    return results


def dot(m: Interpreter, op: Operation, left: Allowed, right: Allowed, addend: Allowed) -> Allowed:
    m.spend(addend.low.size * left.shape[-1] // _PRODUCTS_PER_STEP)
    if left.dtype == FLOAT32 and (bits := _OPERAND_BITS.get(number(op, "inputPrecision"))):
        left, right = sums.truncated(left, bits), sums.truncated(right, bits)
    precision = min(sums.FP8_ACCUMULATOR_BITS, addend.dtype.precision) if left.dtype.is_fp8 else None
    return sums.dot(left, right, addend, precision)


class ScaledOperand(NamedTuple):
    bits: Allowed
    scale: Allowed | None
    format: int  # as the IR numbers them
    is_packed_along_k: bool  # if it is fp4


def scaled_dot(left: ScaledOperand, right: ScaledOperand, addend: Allowed) -> Allowed:
    sides = left, right
    is_all_fp4 = left.format == right.format == _FP4
    is_nvfp4 = is_all_fp4 and all(each.scale and each.scale.dtype.name == "fp8e4nv" for each in sides)
    if not is_nvfp4 and any(each.scale and each.scale.dtype.is_float for each in sides):
        raise UnjudgedError("scales that are floats, other than those of NVFP4")
    in_fp16 = any(_SCALED_FORMATS.get(each.format) == "fp16" for each in sides)

    def values(operand: ScaledOperand, *, is_left: bool) -> Allowed:
        if operand.format == _FP4:
            value = unpack_fp4(operand.bits, -1 if is_left == operand.is_packed_along_k else -2)
        else:
            value = reinterpreted(operand.bits, DTYPES[_SCALED_FORMATS[operand.format]])
        depth = value.shape[-1 if is_left else -2]
        if operand.scale and not is_all_fp4 and depth == _GROUP_OF_NVFP4 * operand.scale.shape[-1]:
            raise UnjudgedError("scales for groups of 16, which Triton documents only for fp4")
        return scaled(value, operand.scale, is_left=is_left, in_fp16=in_fp16)

    return sums.dot(values(left, is_left=True), values(right, is_left=False), addend, sums.FP8_ACCUMULATOR_BITS)


def _dot_scaled(m: Interpreter, op: Operation, *args: Allowed) -> Allowed:
    left, right, addend, left_scale, right_scale = optionals(op, args, 5)
    return scaled_dot(
        ScaledOperand(left, left_scale, number(op, "a_elem_type"), bool(number(op, "lhs_k_pack", 1))),
        ScaledOperand(right, right_scale, number(op, "b_elem_type"), bool(number(op, "rhs_k_pack", 1))),
        addend,
    )


def _scaled_upcast(m: Interpreter, op: Operation, value: Allowed, scales: Allowed) -> Allowed:
    if scales.dtype.is_float:  # a bf16 that has the scale's byte as its exponent
        bits = reinterpreted(scales, DTYPES["u16"])
        scales = Allowed.exactly(DTYPES["u8"], bits.low >> 7 & 255, bits.known & (bits.low & 0x807F == 0))
    if not value.dtype.is_float:
        value = unpack_fp4(value, axis := number(op, "axis"))
        scales = scales.rearrange(partial(np.repeat, repeats=value.shape[axis] // scales.shape[axis], axis=axis))
    return times_scales(value, scales, kind_of(op.results[0]).element)


OPS: dict[str, Handler] = {
    **dict.fromkeys(("tt.reshape", "tt.expand_dims", "tt.unsplat"), _moved(_reshape)),
    **dict.fromkeys(("tt.splat", "tt.broadcast"), _moved(_broadcast)),
    "tt.trans": _moved(lambda op, part: part.transpose(numbers(op, "order"))),
    "tt.make_range": lambda m, op: Allowed.exactly(INT32, np.arange(number(op, "start"), number(op, "end"))),
    "tt.join": lambda m, op, *halves: assemble(lambda parts: np.stack(parts, -1), *halves),
    "tt.split": lambda m, op, value: [value.rearrange(partial(np.take, indices=half, axis=-1)) for half in (0, 1)],
    "tt.cat": lambda m, op, *halves: assemble(np.concatenate, *halves),
    "tt.gather": _gather,
    "tt.histogram": _histogram,
    "tt.reduce": _reduce,
    "tt.scan": _scan,
    "tt.dot": dot,
    "tt.dot_scaled": _dot_scaled,
    **dict.fromkeys(("amdg.scaled_upcast_fp4", "amdg.scaled_upcast_fp8"), _scaled_upcast),
    "ttg.fp4_to_fp": lambda m, op, packed: unpack_fp4(packed, number(op, "axis"), kind_of(op.results[0]).element),
}
