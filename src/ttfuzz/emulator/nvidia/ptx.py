"""Parses and runs a piece of inline PTX. The meaning of each statement is in a table."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from ttfuzz.emulator.llvm.inline_operands import Operands
from ttfuzz.emulator.machine import Machine, Table
from ttfuzz.emulator.values import Value, immediate, raw, unsigned
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.ir.llvm.syntax import Instruction
from ttfuzz.ir.llvm.types import UNSIGNED
from ttfuzz.numerics.allowed import Array

_COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)
_LABEL = re.compile(r"[\s{}]*(\w+):(?!:)")
_STATEMENT = re.compile(r"[\s{}]*(?:@(!?)([$%\w]+)\s+)?([.\w:]*)(.*)", re.DOTALL)
_OPERAND = re.compile(r"\[[^\]]*\]|\{[^}]*\}|[^,\s][^,]*")
_TERM = re.compile(r"[^\s,\[\]{}|]+(?:\s*\+\s*[-\w]+)?")
_BRANCH = re.compile(r"bra(\.uni)?")
_LABEL_OPCODE = ":"


class Statement(NamedTuple):
    opcode: str
    operands: tuple[tuple[str, ...], ...]  # a vector or an address has several terms, and any other operand has one
    guard: str | None = None
    is_negated: bool = False
    addresses: frozenset[int] = frozenset()  # which operands are in brackets


@lru_cache(maxsize=4096)
def parse(text: str) -> tuple[Statement, ...]:
    """Leaves out declarations, since a register takes the width of what is written to it."""
    statements = []
    for part in _COMMENT.sub("", text).split(";"):
        while label := _LABEL.match(part):
            statements.append(Statement(_LABEL_OPCODE, ((label[1],),)))
            part = part[label.end() :]
        match = _STATEMENT.match(part)
        assert match
        negation, guard, opcode, rest = match.groups()
        if opcode != ".reg" and (opcode or rest.strip()):
            operands = _OPERAND.findall(rest)
            terms = tuple(tuple(re.sub(r"\s+|\+ *0$", "", each) for each in _TERM.findall(one)) for one in operands)
            addresses = frozenset(at for at, each in enumerate(operands) if each[0] == "[")
            statements.append(Statement(opcode or rest.strip(), terms, guard, bool(negation), addresses))
    return tuple(statements)


@lru_cache(maxsize=4096)
def _literal(term: str) -> Array | None:
    if term[:2].lower() in ("0f", "0d"):
        return np.array([int(term[2:], 16)], np.uint64)
    if re.fullmatch(r"-?(0[xX][\da-fA-F]+|0|[1-9]\d*)U?", term):
        return np.array([int(term.removesuffix("U"), 0) % 2**64], np.uint64)
    return np.array([float(term)]) if re.fullmatch(r"-?\d+\.\d*(e[-+]?\d+)?", term) else None


class Ptx:
    """A statement as it runs. A meaning gets this alone. The threads' mask is already narrowed by the guard."""

    statement: Statement
    form: re.Match[str]  # of the opcode, by its row's pattern

    def __init__(self, machine: Machine, registers: dict[str, Array]) -> None:
        self.machine, self.threads, self.registers = machine, machine.threads, registers
        self.is_partial = False  # whether a guard or a branch has left some threads out

    @property
    def operands(self) -> tuple[tuple[str, ...], ...]:
        return self.statement.operands

    def term(self, term: str) -> Array:
        if (value := self.registers.get(term)) is not None or (value := _literal(term)) is not None:
            return value
        if term[0] == "!":
            return ~self.term(term[1:])
        base, plus, offset = term.partition("+")
        if not plus:
            raise UnjudgedError(f"the PTX operand {re.sub('[0-9]', '', term)}")
        return (value := self.term(base)) + self.term(offset).astype(value.dtype)

    def typed(self, term: str, dtype: np.dtype[Any]) -> Array:
        if (value := self.term(term)).dtype.kind == "f" or dtype.kind == "b":  # a literal, or a predicate
            return value.astype(dtype)
        return value.astype(UNSIGNED[dtype.itemsize], copy=False).view(dtype)

    def get(self, operand: int) -> Array:
        return self.term(self.operands[operand][0])

    def number(self, operand: int) -> int:
        return immediate(self.get(operand))

    def at(self, operand: int, thread: int, term: int = 0) -> int:
        value = self.term(self.operands[operand][term])
        return int(value[thread if len(value) > 1 else 0])

    def rows(self, operand: int, size: int) -> Array:
        """Returns the bytes of a vector whose elements have this size, for each thread."""
        elements = [self.typed(each, UNSIGNED[size]) for each in self.operands[operand]]
        return raw(
            np.stack([self.threads.spread(each) for each in elements])
            if len(elements) > 1
            else self.threads.spread(elements[0])
        )

    def set(self, name: str, value: Array) -> None:
        value = value if value.dtype.kind == "i" else unsigned(value)  # a signed value extends into a wider register
        if self.is_partial:
            old = self.registers.get(name, np.full(8, self.machine.device.chance.fill, np.uint8).view(np.uint64))
            value = np.where(self.threads.mask, value, old.astype(value.dtype))
        self.registers[name] = value

    def put(self, value: Array) -> None:
        self.set(self.operands[0][0], value)

    def put_rows(self, rows: Array, operand: int = 0, *, is_signed: bool = False) -> None:
        """Shares each thread's bytes out among the registers of a vector."""
        names = self.operands[operand]
        size = rows.shape[1] * rows.itemsize // len(names)
        for name, value in zip(names, np.ascontiguousarray(rows).view(f"{'ui'[is_signed]}{size}").T, strict=True):
            self.set(name, value)


Meaning = Callable[[Ptx], None]


class Assembly:
    def __init__(self, instruction: Instruction, table: Table[Meaning]) -> None:
        self._operands, self._table = Operands(instruction), table
        self._statements = parse(self._operands.text)

    def run(self, machine: Machine, *operands: Value) -> Value:
        self._execute(Ptx(machine, registers := self._operands.registers(operands)))
        return self._operands.results(registers, machine.device.chance.fill)

    def _execute(self, ptx: Ptx) -> None:
        """A branch back is taken to be a wait, so threads that take one run all of it again later."""
        threads, entered = ptx.threads, ptx.threads.mask
        here, ahead, passed, waiting = entered, dict[str, Array](), set[str](), None
        for statement in self._statements:
            ptx.statement, mask = statement, here
            if statement.guard:
                mask = here & (ptx.term(statement.guard).astype(bool, copy=False) ^ statement.is_negated)
            if statement.opcode == _LABEL_OPCODE:
                passed.add(label := statement.operands[0][0])
                here = here | ahead.pop(label, False)
            elif _BRANCH.fullmatch(statement.opcode):
                here = here & ~mask
                if (label := statement.operands[0][0]) not in passed:
                    ahead[label] = mask | ahead.get(label, False)
                elif re.search(r"\.(try|test)_wait", self._operands.text):
                    waiting = mask if waiting is None else waiting | mask
                else:
                    raise UnjudgedError("a loop in inline PTX")
            elif mask is entered or mask.any():
                ptx.form, meaning = self._table.find(statement.opcode)
                threads.mask, ptx.is_partial = mask, mask is not entered
                meaning(ptx)
            else:  # a later statement that no thread takes may still name its result
                for name in statement.operands[0] if statement.operands and 0 not in statement.addresses else ():
                    ptx.registers.setdefault(name, np.full(8, ptx.machine.device.chance.fill, np.uint8).view(np.uint64))
        threads.mask = entered
        if waiting is not None:
            threads.wait(waiting)
