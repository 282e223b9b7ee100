"""The values of constants, and the addresses of global variables."""

import re

import ml_dtypes
import numpy as np

from ttfuzz.emulator.floats import narrowed
from ttfuzz.emulator.llvm.instructions import PURE
from ttfuzz.emulator.machine import Machine
from ttfuzz.emulator.memory import RANK_SHIFT, Space
from ttfuzz.emulator.values import Value, filled, to_bytes
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.ir.llvm.syntax import Constant, unescaped
from ttfuzz.ir.llvm.types import UNSIGNED, Type
from ttfuzz.numerics.allowed import Array

_OWN_BITS = re.compile(r"(?:f0x|0x[HR])(\w+)")
_NAN = re.compile(r"(?P<sign>[-+]?)(?P<kind>[qs]?)nan(?:\((?P<payload>\w+)\))?")


def _float(word: str, type: Type) -> Array:
    if bits := _OWN_BITS.fullmatch(word):
        return np.array([int(bits[1], 16)], UNSIGNED[type.size]).view(type.dtype)
    if word.startswith("0x"):  # the bits of a double, whatever the type
        return np.array([int(word, 16)], np.uint64).view(np.float64).astype(type.dtype)
    if nan := _NAN.fullmatch(word):  # every bit counts, since the optimiser may carry an integer in one
        fraction_bits, sign = ml_dtypes.finfo(type.dtype).nmant, 1 << type.bits - 1
        exponent, quiet = sign - (1 << fraction_bits), (nan["kind"] != "s") << fraction_bits - 1
        pattern = sign * (nan["sign"] == "-") | exponent | quiet | int(nan["payload"] or "0", 16)
        return np.array([pattern], UNSIGNED[type.size]).view(type.dtype)
    return narrowed(np.array([float(word)]), type.dtype)


def _bytes_of(value: Value, type: Type) -> bytes:
    if type.bits:
        return to_bytes(value, type)[0].tobytes().ljust(type.stride, b"\0")
    data = b""
    for at, (member, member_type) in enumerate(zip(value, type.fields, strict=False)):
        data = data.ljust(type.offsets[at] if type.offsets else 0, b"\0") + _bytes_of(member, member_type)
    return data.ljust(type.stride, b"\0")


class Constants(dict[str, Value]):
    """Evaluates each at its first use."""

    def __init__(self, machine: Machine) -> None:
        self._machine, self._module = machine, machine.device.module

    def __missing__(self, key: str) -> Value:
        if key[0] == "%":
            raise UnjudgedError("LLVM IR that uses a value before it has one")
        known = self if "@" in key else self._machine.device.constants  # an address may depend on the thread
        if key not in known:
            known[key] = self._address(key) if key[0] == "@" else self._evaluate(self._module.scope.constants[key])
        return known[key]

    def _address(self, name: str) -> Array:
        variable, machine = self._module.variable(name), self._machine
        if variable.space == Space.SHARED and not variable.type.size:
            ranks = machine.threads.rank if machine.device.shape.cluster_size > 1 else np.zeros(1, int)
            return ranks << RANK_SHIFT | machine.memory.shared_base
        if variable.space == Space.SHARED or not variable.initial:
            raise UnjudgedError("a global variable that is shared or external")
        return np.array([machine.memory.outer.allocate(_bytes_of(self[variable.initial.key], variable.type))])

    def _evaluate(self, constant: Constant) -> Value:
        type, word, elements, expression = constant
        if word[:1] == "@":
            return self[word].astype(type.dtype)
        if word in ("zeroinitializer", "null", "undef", "poison"):
            return filled(type, self._machine.device.chance.fill if word in ("undef", "poison") else 0)
        if word.startswith('c"'):
            return tuple(np.frombuffer(unescaped(word).encode("latin-1"), np.uint8)[:, None])
        if word in ("true", "false"):
            return np.array([word == "true"])
        if word:
            return _float(word, type) if type.is_float else np.array([int(word) % 2**type.bits], type.dtype)
        if expression:
            return PURE[expression.opcode](expression)(*(self[each.key] for each in expression.operands))
        values = tuple(self[each.key] for each in elements)
        return np.stack(np.broadcast_arrays(*values)) if type.bits else values
