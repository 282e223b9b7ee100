"""Moves the operands of inline assembly into its registers, named `$0` and so on, and its results out of them."""

import re
from collections.abc import Sequence

from ttfuzz.emulator.values import Value, filled, from_bytes, raw, to_bytes, unsigned, word, wrapped
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.ir.llvm.syntax import Instruction
from ttfuzz.ir.llvm.types import UNSIGNED, Type
from ttfuzz.numerics.allowed import Array


def _register(value: Value, type: Type) -> Array:
    if type.members:  # it takes several registers, and its name stands for the first
        return _register(value[0], type.members[0])
    if type.size not in UNSIGNED:
        raise UnjudgedError("an operand of inline assembly that is no register")
    return word(to_bytes(value, type)) if type.length else unsigned(value)


def _result(register: Array, type: Type) -> Array:
    if type.length:
        return from_bytes(raw(register.astype(UNSIGNED[type.size], copy=False)), type)
    if type.is_float:
        return register.astype(UNSIGNED[type.size], copy=False).view(type.dtype)
    return wrapped(register, type)


class Operands:
    def __init__(self, instruction: Instruction) -> None:
        constraints = [each for each in (instruction.constraints or "").split(",") if each and each[0] != "~"]
        outputs = sum(each[0] == "=" for each in constraints)
        self._instruction, self._outputs = instruction, instruction.type.members or (instruction.type,) * outputs
        # An input that is tied to an output is in that one's register.
        self._names = [f"${each if each.isdecimal() else at}" for at, each in enumerate(constraints) if at >= outputs]
        registers = {f"${at}": name for at, name in enumerate(self._names, outputs) if name != f"${at}"}
        if registers:
            self.text = re.sub(r"\$\d+", lambda name: registers.get(name[0], name[0]), instruction.callee)
        else:
            self.text = instruction.callee

    def registers(self, operands: Sequence[Value]) -> dict[str, Array]:
        values = [_register(value, each.type) for value, each in zip(operands, self._instruction.operands, strict=True)]
        return dict(zip(self._names, values, strict=True))

    def results(self, registers: dict[str, Array], fill: int) -> Value:
        results = tuple(
            _result(registers[name], type) if (name := f"${at}") in registers else filled(type, fill)
            for at, type in enumerate(self._outputs)
        )
        return results if self._instruction.type.members else results[0] if results else None
