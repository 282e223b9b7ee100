"""LLVM's own instructions. Each row takes a parsed instruction, and returns the function of its operands.

Where LLVM says that a result is poison, they give what NumPy does, and `poison.py` then spoils that.
"""

from collections.abc import Callable
from functools import partial

import numpy as np

from ttfuzz.emulator import floats
from ttfuzz.emulator.clocks import Agent
from ttfuzz.emulator.machine import Machine
from ttfuzz.emulator.memory import WINDOWS, Space
from ttfuzz.emulator.talk import ordering_of
from ttfuzz.emulator.values import Value, choose, from_bytes, immediate, signed, to_bytes, unsigned, upto, wrapped
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.ir.interpreter.memory.order import Ordering
from ttfuzz.ir.llvm.syntax import Instruction
from ttfuzz.ir.llvm.types import Type
from ttfuzz.numerics.allowed import Array

Function = Callable[..., Value]
Decode = Callable[[Instruction], Function]
RELATIONS = {
    "eq": np.equal,
    "ne": np.not_equal,
    "lt": np.less,
    "le": np.less_equal,
    "gt": np.greater,
    "ge": np.greater_equal,
}


def _number(value: Array) -> Array:
    return value.astype(np.uint8) if value.dtype.kind == "b" else value


def _always(function: Function) -> Decode:
    return lambda instruction: function


def _wrapping(function: Function) -> Decode:
    def decode(instruction: Instruction) -> Function:
        if (type := instruction.type).bits in (8, 16, 32, 64):
            return function
        return lambda left, right: wrapped(function(_number(left), _number(right)), type)

    return decode


def on_signed(function: Function, type: Type) -> Function:
    return lambda *values: wrapped(function(*(signed(each, type.bits) for each in values)), type)


def _signed(function: Function) -> Decode:
    return lambda instruction: on_signed(function, instruction.type)


def _divisor(value: Array) -> Array:
    """Threads that take no part may have a zero there."""
    return np.where(value == 0, 1, value).astype(value.dtype)


def quotient(left: Array, right: Array) -> Array:
    """Rounds toward zero."""
    magnitude = unsigned(np.abs(left)) // _divisor(unsigned(np.abs(right)))
    return np.where((left < 0) != (right < 0), -magnitude, magnitude).astype(left.dtype)


def remainder(left: Array, right: Array) -> Array:
    return left - quotient(left, right) * right


def _shift(function: np.ufunc) -> Function:
    """An amount past the width gives poison, and with Python's integers must not fill the memory."""
    return lambda left, right: function(left, right & 1023 if right.dtype.kind == "O" else right)


def _compare_integers(instruction: Instruction) -> Function:
    relation, bits = RELATIONS[(predicate := instruction.words[-1])[-2:]], instruction.type.bits
    return (lambda left, right: relation(signed(left, bits), signed(right, bits))) if predicate[0] == "s" else relation


def compare_floats(predicate: str, left: Array, right: Array) -> Array:
    is_unordered = (left != left) | (right != right)
    if predicate in ("ord", "uno"):
        return is_unordered == (predicate == "uno")
    if predicate in ("true", "false"):
        return np.full_like(is_unordered, predicate == "true")
    holds = RELATIONS[predicate[1:]](left, right)
    return holds | is_unordered if predicate[0] == "u" else holds & ~is_unordered


def _cast(convert: Callable[[Array, Type, Type], Array]) -> Decode:
    def decode(instruction: Instruction) -> Function:
        source, target = instruction.operands[0].type, instruction.type
        return lambda value: convert(value, source, target)

    return decode


def _resize(value: Array, source: Type, target: Type) -> Array:
    return wrapped(value, target)


def _bitcast(value: Array, source: Type, target: Type) -> Array:
    if source.length == target.length and "O" not in (source.dtype.kind, target.dtype.kind):
        return value.view(target.dtype)
    return from_bytes(to_bytes(value, source), target)


def _to_float(value: Array, target: Type) -> Array:
    direct = target.dtype if target.dtype.kind == "f" and value.dtype.kind != "O" else np.float64
    return floats.narrowed(value.astype(direct), target.dtype)


def _from_float(code: str) -> Decode:
    def convert(value: Array, source: Type, target: Type) -> Array:
        return wrapped(floats.to_integer(value, np.dtype(f"{code}{8 if target.bits > 32 else 4}")), target)

    return _cast(convert)


def _change_space(value: Array, source: Type, target: Type) -> Array:
    start, new_start = (
        WINDOWS.get(Space(each.space), 0) if each.space in list(Space) else 0 for each in (source, target)
    )
    return wrapped(value.astype(np.uint64) + np.uint64(start) - np.uint64(new_start), target)


def _element_address(instruction: Instruction) -> Function:
    base, *steps = (each.type for each in instruction.operands)
    if base.length and base.space > Space.CLUSTER:
        raise UnjudgedError("arithmetic on a buffer resource")

    def address(pointer: Array, *indices: Array) -> Array:
        outer, type = None, instruction.type
        for index, index_type in zip(indices, steps, strict=True):
            if outer and outer.offsets:
                pointer, type = pointer + outer.offsets[field := immediate(index)], outer.members[field]
            else:
                type = outer.members[0] if outer and outer.members else type
                stride = outer.bits // 8 if outer and outer.bits else type.stride
                pointer = pointer + signed(index, index_type.bits).astype(base.dtype) * stride
            outer = type
        return pointer

    return address


def _extract_value(instruction: Instruction) -> Function:
    def extract(aggregate: Value) -> Value:
        for index in instruction.indices:
            aggregate = aggregate[index]
        return aggregate

    return extract


def _insert_value(indices: list[int], aggregate: Value, value: Value) -> Value:
    if not indices:
        return value
    at = indices[0]
    return (*aggregate[:at], _insert_value(indices[1:], aggregate[at], value), *aggregate[at + 1 :])


def _extract_element(vector: Array, index: Array) -> Array:
    if len(index) == 1:
        return vector[int(index[0]) % len(vector)]
    return vector[index.astype(np.uint64) % len(vector), upto(vector.shape[1])]


def _insert_element(vector: Array, element: Array, index: Array) -> Array:
    if len(index) > 1:
        return np.where(upto(len(vector))[:, None] == index, element, vector)
    result = np.repeat(vector, len(element), 1) if vector.shape[1] < len(element) else vector.copy()
    result[int(index[0]) % len(vector)] = element
    return result


def _shuffle_vector(left: Array, right: Array, mask: Array) -> Array:
    if max(picks := mask[:, 0].tolist()) < len(left):
        return left.take(picks, 0)
    both = (left, right) if left.shape == right.shape else np.broadcast_arrays(left, right)
    return np.concatenate(both)[mask[:, 0] % (2 * len(left))]


#: Those that only compute.
PURE: dict[str, Decode] = {
    "add": _wrapping(np.add),
    "sub": _wrapping(np.subtract),
    "mul": _wrapping(np.multiply),
    "udiv": _wrapping(lambda left, right: left // _divisor(right)),
    "urem": _wrapping(lambda left, right: left % _divisor(right)),
    "sdiv": _signed(quotient),
    "srem": _signed(remainder),
    "shl": _wrapping(_shift(np.left_shift)),
    "lshr": _wrapping(_shift(np.right_shift)),
    "ashr": _signed(_shift(np.right_shift)),
    "and": _always(np.bitwise_and),
    "or": _always(np.bitwise_or),
    "xor": _always(np.bitwise_xor),
    "fadd": _always(np.add),
    "fsub": _always(np.subtract),
    "fmul": _always(np.multiply),
    "fdiv": _always(np.divide),
    "frem": _always(floats.exactly(np.fmod)),
    "fneg": _always(lambda value: (unsigned(value) ^ 1 << 8 * value.itemsize - 1).view(value.dtype)),
    "icmp": _compare_integers,
    "fcmp": lambda instruction: partial(compare_floats, instruction.words[-1]),
    **dict.fromkeys(("trunc", "zext", "ptrtoint", "ptrtoaddr", "inttoptr"), _cast(_resize)),
    "sext": _cast(lambda value, source, target: wrapped(signed(value, source.bits), target)),
    **dict.fromkeys(("fptrunc", "fpext"), _cast(lambda value, source, target: floats.narrowed(value, target.dtype))),
    "uitofp": _cast(lambda value, source, target: _to_float(value, target)),
    "sitofp": _cast(lambda value, source, target: _to_float(signed(value, source.bits), target)),
    "fptoui": _from_float("u"),
    "fptosi": _from_float("i"),
    "bitcast": _cast(_bitcast),
    "addrspacecast": _cast(_change_space),
    "getelementptr": _element_address,
    "select": _always(choose),
    "freeze": _always(lambda value: value),
    "extractvalue": _extract_value,
    "insertvalue": lambda instruction: partial(_insert_value, instruction.indices),
    "extractelement": _always(_extract_element),
    "insertelement": _always(_insert_element),
    "shufflevector": _always(_shuffle_vector),
}


def _on_bits(function: Function) -> Function:
    return lambda *values: unsigned(function(*map(signed, values)))


#: What an atomic operation makes of the old value and its operands.
ATOMICS: dict[str, Function] = {
    "xchg": lambda old, value: value,
    "cmpxchg": lambda old, expected, value: np.where(unsigned(old) == unsigned(expected), value, old),
    **dict.fromkeys(("add", "fadd"), np.add),
    **dict.fromkeys(("sub", "fsub"), np.subtract),
    "and": np.bitwise_and,
    "or": np.bitwise_or,
    "xor": np.bitwise_xor,
    "umin": np.minimum,
    "umax": np.maximum,
    "min": _on_bits(np.minimum),
    "max": _on_bits(np.maximum),
    "fmin": floats.least_number,
    "fmax": floats.greatest_number,
}


#: AMD's GPUs drop a store past the end of LDS, and Triton masks one with this address. Any other there is a stray.
_DROPPED_IN_LDS = 2**31 - 1


def _ordering(instruction: Instruction) -> Ordering | None:
    return (
        ordering_of([*instruction.words, *instruction.ordering]) if instruction.words or instruction.ordering else None
    )


def _is_lds(space: int, machine: Machine) -> bool:
    """A plain access there needs no alignment, and Triton's padded layouts rely on that."""
    return space == Space.SHARED and machine.device.is_amd


def _load(instruction: Instruction, machine: Machine, address: Array) -> Array:
    space, type = instruction.operands[0].type.space, instruction.type
    if _is_lds(space, machine):
        return from_bytes(machine.memory.load_lds(address, type.size), type)
    rows = machine.memory.load(space, address, type.size, instruction.alignment, ordering=_ordering(instruction))
    return from_bytes(rows, type)


def _store(instruction: Instruction, machine: Machine, value: Array, address: Array) -> None:
    space, rows = instruction.operands[1].type.space, to_bytes(value, instruction.type)
    if _is_lds(space, machine):
        machine.memory.store(space, address, rows, condition=address != _DROPPED_IN_LDS)
    else:
        machine.memory.store(space, address, rows, instruction.alignment, ordering=_ordering(instruction))


def _read_modify_write(instruction: Instruction, machine: Machine, address: Array, value: Array) -> Array:
    if not (combine := ATOMICS.get(instruction.words[-1])):
        raise UnjudgedError(f"the instruction atomicrmw {instruction.words[-1]}")
    return machine.memory.atomic(instruction.type.space, address, combine, value, ordering=_ordering(instruction))


def _compare_exchange(
    instruction: Instruction, machine: Machine, address: Array, expected: Array, value: Array
) -> Value:
    old = machine.memory.atomic(
        instruction.type.space, address, ATOMICS["cmpxchg"], expected, value, ordering=_ordering(instruction)
    )
    return old, old == expected


def _fence(instruction: Instruction, machine: Machine) -> None:
    if machine.device.is_amd and {"acquire", "wavefront", "singlethread"}.isdisjoint(instruction.ordering):
        machine.clocks.complete(Agent.SELF_FENCED, machine.threads.active_warps())
    if machine.memory.talker and (ordering := _ordering(instruction)):
        machine.memory.talker.fence(ordering)


def _allocate(instruction: Instruction, machine: Machine, count: Array | None = None) -> Array:
    size = instruction.type.stride * (1 if count is None else immediate(count))
    offset = machine.memory.allocate_local(id(instruction), size)
    if machine.device.is_amd:
        return np.array([offset], np.uint32)
    return np.array([WINDOWS[Space.LOCAL] + offset], np.uint64)


#: Those that get the instruction and the machine, and then their operands.
EFFECTS: dict[str, Function] = {
    "load": _load,
    "store": _store,
    "atomicrmw": _read_modify_write,
    "cmpxchg": _compare_exchange,
    "alloca": _allocate,
    "fence": _fence,
}
