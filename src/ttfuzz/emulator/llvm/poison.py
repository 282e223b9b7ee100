"""The promises that an instruction's flags and operands make. Where one is broken, its result is poison.

Poison stands here as a wrong value. So it shows where it reaches an output, an address or a branch, and it does no harm
where the optimiser has only computed it ahead of a `select`.
"""

import re
from collections.abc import Callable

import numpy as np

from ttfuzz.emulator.machine import Machine
from ttfuzz.emulator.values import Value, signed, unsigned, wrapped
from ttfuzz.ir.llvm.syntax import Instruction
from ttfuzz.ir.llvm.types import Type
from ttfuzz.numerics.allowed import Array

#: Takes the types of the first operand and of the result, and then the result and the operands. Marks the poison.
Breach = Callable[..., Array]
_RANGE = re.compile(r"range\((-?\d+),(-?\d+)\)")
_SCRAMBLE = 0x5B5B_5B5B_5B5B_5B5B


def _product_overflows(left: Array, right: Array, bits: int) -> Array:
    """A float is exact for products that come near 2^32, and errs on the safe side near 2^64."""
    exact = left.astype(float) * right.astype(float)
    least = -(2.0 ** (bits - 1)) if left.dtype.kind == "i" else 0
    return (exact < least) | (exact > least + 2.0**bits - 1)


def _is_negative(value: Array, type: Type) -> Array:
    return signed(value, type.bits) < 0


#: By opcode and flag. A promise under no flag always holds.
_BREACHES: dict[tuple[str, str], Breach] = {
    ("or", "disjoint"): lambda t, to, result, a, b: a & b != 0,
    ("add", "nuw"): lambda t, to, result, a, b: result < a,
    ("sub", "nuw"): lambda t, to, result, a, b: a < b,
    ("mul", "nuw"): lambda t, to, result, a, b: _product_overflows(a, b, t.bits),
    ("shl", "nuw"): lambda t, to, result, a, b: result >> b != a,
    ("add", "nsw"): lambda t, to, result, a, b: _is_negative((a ^ result) & (b ^ result), t),
    ("sub", "nsw"): lambda t, to, result, a, b: _is_negative((a ^ b) & (a ^ result), t),
    ("mul", "nsw"): lambda t, to, result, a, b: _product_overflows(signed(a, t.bits), signed(b, t.bits), t.bits),
    ("shl", "nsw"): lambda t, to, result, a, b: signed(result, t.bits) >> signed(b) != signed(a, t.bits),
    **{(name, ""): lambda t, to, result, a, b: b >= t.bits for name in ("shl", "lshr", "ashr")},
    **{(name, ""): lambda t, to, result, a, b: b == 0 for name in ("udiv", "sdiv", "urem", "srem")},
    **{(name, "exact"): lambda t, to, result, a, b: wrapped(result << b, t) != a for name in ("lshr", "ashr")},
    **{(name, "exact"): lambda t, to, result, a, b: wrapped(result * b, t) != a for name in ("udiv", "sdiv")},
    **{(name, "nneg"): lambda t, to, result, a: _is_negative(a, t) for name in ("zext", "uitofp")},
    ("trunc", "nuw"): lambda t, to, result, a: result != a,
    ("trunc", "nsw"): lambda t, to, result, a: signed(result, to.bits) != signed(a, t.bits),
    ("icmp", "samesign"): lambda t, to, result, a, b: _is_negative(a ^ b, t),
}


def _outside(start: int, stop: int) -> Breach:
    """The range may wrap around."""
    return lambda t, to, result, *_: wrapped(result - start % 2**to.bits, to) >= (stop - start) % 2**to.bits


def breaches_of(instruction: Instruction) -> list[Breach]:
    """Leaves out booleans and integers of more than 64 bits, which Triton does no arithmetic on."""
    if instruction.opcode == "call":
        ranges = filter(None, map(_RANGE.fullmatch, instruction.words)) if 1 < instruction.type.bits <= 64 else ()
        return [_outside(int(each[1]), int(each[2])) for each in ranges]
    found = [each for word in ("", *instruction.words) if (each := _BREACHES.get((instruction.opcode, word)))]
    return found if found and 1 < instruction.operands[0].type.bits <= 64 else []


def with_poison(
    instruction: Instruction, breaches: list[Breach], result: Value, machine: Machine, *operands: Value
) -> Value:
    source = instruction.operands[0].type if operands else instruction.type
    for breach in breaches:
        if not (is_poison := breach(source, instruction.type, result, *operands)).any():
            continue
        if (is_poison & machine.threads.mask).any() and machine.device.suspicions.poisons(machine.threads.site):
            return np.where(is_poison, _scrambled(result, instruction.type), result)
    return result


def _scrambled(value: Array, type: Type) -> Array:
    if value.dtype.kind == "b":
        return ~value
    return (unsigned(value) ^ _SCRAMBLE % 2**type.bits).view(value.dtype)
