"""A module of LLVM IR, cut into functions, blocks and lines. A line is parsed only on demand, since most never run."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from itertools import chain, takewhile
from typing import NamedTuple

from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.ir.llvm.syntax import Instruction, Line, Operand, Scope
from ttfuzz.ir.llvm.types import Type

_NAME = re.compile(r'@(?:"[^"]*"|[-\w.$]+)')
_LOCAL = re.compile(r'%(?:"[^"]*"|[-\w.$]+)')
_NUMBERED = re.compile(r"%\d+\b")
_LABEL = re.compile(r'("[^"]*"|[-\w.$]+):')
_KERNEL_CONVENTION = re.compile(r"\b(ptx|amdgpu)_kernel\b")


class Global(NamedTuple):
    space: int
    type: Type
    initial: Operand | None


class Function:
    def __init__(self, header: str, body: Iterable[str], scope: Scope) -> None:
        self.header, self._scope = header, scope
        self.is_kernel = bool(_KERNEL_CONVENTION.search(header))
        #: Each starts with its label. An entry with none of its own has the number after those of the parameters.
        self.blocks = [[f"{len(_NUMBERED.findall(header))}:"]]
        for line in body:
            block = self.blocks[-1]
            if label := _LABEL.match(line):
                self.blocks.append([label[0]])
            elif block[-1].lstrip().startswith("switch ") and "]" not in block[-1]:
                block[-1] += f" {line.strip()}"
            else:
                block.append(line)
        if len(self.blocks[0]) == 1:
            del self.blocks[0]

    @cached_property
    def parameters(self) -> list[Operand]:
        return Line(self.header[self.header.index("@") :], self._scope).parameters()

    @cached_property
    def by_label(self) -> dict[str, list[str]]:
        return {f"%{label[:-1]}": lines for label, *lines in self.blocks if lines}

    @cached_property
    def _mentions(self) -> Counter[str]:
        return Counter(name for line in chain(*self.blocks) for name in _LOCAL.findall(line))

    def is_used(self, name: str | None) -> bool:
        return name is not None and self._mentions[name] > 1

    def parse(self, line: str) -> Instruction:
        return Line(line, self._scope).instruction()


class Module:
    def __init__(self, text: str) -> None:
        self.text, self.scope = text, Scope()
        self.functions: dict[str, Function] = {}
        self.parts: list[str | Function] = []
        self._globals: dict[str, str] = {}
        lines = (line for line in text.splitlines() if line.strip() and not line.lstrip().startswith((";", "#dbg")))
        for line in lines:
            if line.startswith("define ") and re.search(r"@.*\(.*\{\s*$", line) and (name := _NAME.search(line)):
                self.functions[name[0]] = Function(line, takewhile(lambda each: each[0] != "}", lines), self.scope)
                self.parts.append(self.functions[name[0]])
                continue
            self.parts.append(line)
            if name := _NAME.match(line):
                self._globals[name[0]] = line[name.end() :]
            elif line.startswith("%"):
                type_name, _, definition = line.partition(" = type ")
                self.scope.named_types[type_name] = definition
            elif line.startswith("target datalayout"):
                self.scope.pointer_bits = {int(space): int(bits) for space, bits in re.findall(r"-p(\d+):(\d+)", line)}

    def __str__(self) -> str:
        lines = []
        for part in self.parts:
            lines += [part] if isinstance(part, str) else [part.header, *chain(*part.blocks), "}"]
        return "\n".join(lines) + "\n"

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
