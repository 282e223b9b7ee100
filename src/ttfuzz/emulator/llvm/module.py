"""A module of LLVM IR. Only the blocks that run are parsed, since much of a kernel is for cases that do not arise."""

import re
from collections import Counter
from functools import cached_property
from typing import NamedTuple

from ttfuzz.emulator.llvm.syntax import Instruction, Line, Operand, Scope
from ttfuzz.emulator.llvm.types import Type
from ttfuzz.ir.interpreter import UnjudgedError

_NAME = re.compile(r'@(?:"[^"]*"|[-\w.$]+)')
_LOCAL = re.compile(r'%(?:"[^"]*"|[-\w.$]+)')
_LABEL = re.compile(r'("[^"]*"|[-\w.$]+):')
_KERNEL_CONVENTION = re.compile(r"\b(ptx|amdgpu)_kernel\b")


class Global(NamedTuple):
    space: int
    type: Type
    initial: Operand | None


class Function:
    def __init__(self, header: str, body: list[str], scope: Scope) -> None:
        self._header, self._body, self._scope = header, body, scope
        self.is_kernel = bool(_KERNEL_CONVENTION.search(header))

    @cached_property
    def parameters(self) -> list[Operand]:
        return Line(self._header[self._header.index("@") :], self._scope).parameters()

    @cached_property
    def blocks(self) -> dict[str, list[str]]:
        """Has each block's lines by its label, with the entry first."""
        # An entry with no label of its own has the number after those of the parameters.
        blocks: dict[str, list[str]] = {f"%{sum(each.key[1:].isdecimal() for each in self.parameters)}": []}
        lines = next(iter(blocks.values()))
        for line in self._body:
            if not (text := line.strip()) or text.startswith((";", "#dbg")):
                continue
            if label := not line.startswith(" ") and _LABEL.match(line):
                lines = blocks[f"%{label[1]}"] = []
            elif lines and lines[-1].startswith("switch") and "]" not in lines[-1]:
                lines[-1] += f" {text}"
            else:
                lines.append(text)
        return {label: lines for label, lines in blocks.items() if lines}

    @cached_property
    def _mentions(self) -> Counter[str]:
        return Counter(name for lines in self.blocks.values() for line in lines for name in _LOCAL.findall(line))

    def is_used(self, name: str | None) -> bool:
        return name is not None and self._mentions[name] > 1

    def parse(self, line: str) -> Instruction:
        return Line(line, self._scope).instruction()


class Module:
    def __init__(self, text: str) -> None:
        self.text, self.scope = text, Scope()
        self.functions: dict[str, Function] = {}
        self._globals: dict[str, str] = {}
        lines = iter(text.splitlines())
        for line in lines:
            if line.startswith("define") and (name := _NAME.search(line)):
                body = list(iter(lambda: next(lines, "}"), "}"))
                self.functions[name[0]] = Function(line, body, self.scope)
            elif name := _NAME.match(line):
                self._globals[name[0]] = line[name.end() :]
            elif line.startswith("%"):
                type_name, _, definition = line.partition(" = type ")
                self.scope.named_types[type_name] = definition
            elif line.startswith("target datalayout"):
                self.scope.pointer_bits = {int(space): int(bits) for space, bits in re.findall(r"-p(\d+):(\d+)", line)}

    @cached_property
    def kernel(self) -> Function:
        if len(kernels := [each for each in self.functions.values() if each.is_kernel]) != 1:
            raise UnjudgedError("the module is not one kernel")
        return kernels[0]

    def variable(self, name: str) -> Global:
        if name not in self._globals:
            raise UnjudgedError("the address of a function")
        line, space, words = Line(self._globals[name], self.scope), 0, [""]
        while words[-1] not in ("global", "constant"):
            space = line.address_space() or space
            words.append(line.take())
        type = line.type()
        return Global(space, type, None if "external" in words else line.value(type))

    def line_of(self, location: int) -> int | None:
        """Returns the source line that a debug location names."""
        match = re.search(rf"(?m)^!{location} = (?:distinct )?!DILocation\(line: (\d+)", self.text)
        return int(match[1]) or None if match else None
