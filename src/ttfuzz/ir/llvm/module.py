"""A module of LLVM IR, cut into functions, blocks and lines. A line is parsed only on demand, since most never run."""

import itertools
import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from itertools import chain, takewhile
from pathlib import Path
from typing import NamedTuple

from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.ir.llvm.syntax import Instruction, Line, Operand, Scope, unescaped
from ttfuzz.ir.llvm.types import Type

_NAME = re.compile(r'@(?:"[^"]*"|[-\w.$]+)')
_LOCAL = re.compile(r'%(?:"[^"]*"|[-\w.$]+)')
_NUMBERED = re.compile(r"%\d+\b")
_NUMBERED_PART = re.compile(r"(%\d+\b)")
_QUOTED_NAME = re.compile(r'"[^"]*%\d[^"]*"')
_LABEL = re.compile(r'("[^"]*"|[-\w.$]+):')
_KERNEL_CONVENTION = re.compile(r"\b(ptx|amdgpu)_kernel\b")


class Global(NamedTuple):
    space: int
    type: Type
    initial: Operand | None


@cache
def _placeholders(count: int) -> list[str]:
    return [f"%{at}" for at in range(count)]


class Function:
    def __init__(self, header: str, body: Iterable[str], scope: Scope) -> None:
        self.header, self._scope = header, scope
        self._forms: dict[str, Instruction] = {}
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
        return Counter(_LOCAL.findall("\n".join(chain(*self.blocks))))

    def is_only_in(self, name: str, count: int) -> bool:
        """Tells whether so many mentions are all that it has."""
        return self._mentions[name] == count

    def is_used(self, name: str | None) -> bool:
        return name is not None and self._mentions[name] > 1

    def parse(self, line: str) -> Instruction:
        """Most lines differ from an earlier one only in their numbered names, so each form is parsed once."""
        code, _, location = line.partition(", !dbg !")
        if not location.isdecimal() or _QUOTED_NAME.search(code):
            return Line(line, self._scope).instruction()
        parts = _NUMBERED_PART.split(code)
        if not (form := self._forms.get(key := "%".join(parts[::2]))):
            count = itertools.count()
            renamed = _NUMBERED_PART.sub(lambda _: f"%{next(count)}", code)
            form = self._forms[key] = Line(renamed, self._scope).instruction()
        names = dict(zip(_placeholders(len(parts)), parts[1::2], strict=False))
        return Instruction(
            form.opcode,
            form.type,
            [Operand(each.type, names[each.key]) if each.key in names else each for each in form.operands],
            form.name and names.get(form.name, form.name),
            [*form.words],
            [names.get(each, each) for each in form.labels],
            form.indices,
            form.callee,
            form.constraints,
            form.alignment,
            form.ordering,
            int(location),
        )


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

    @cached_property
    def _metadata(self) -> dict[str, str]:
        return dict(re.findall(r"(?m)^!(\d+) = (.*)", self.text))

    @cached_property
    def _flags(self) -> set[str]:
        return set(re.findall(r'!"([-\w]+)", i32 1\}', self.text))

    def has_flag(self, name: str) -> bool:
        return name in self._flags

    def places_of(self, location: int) -> Iterator[tuple[Path, int]]:
        """Yields the file and the line that a debug location names, and then those of the calls it was inlined at."""

        def follow(node: str, field: str) -> str:
            return self._metadata.get(match[1], "") if (match := re.search(rf"\b{field}: !(\d+)", node)) else ""

        node = self._metadata.get(str(location), "")
        while line := re.search(r"DILocation\(line: (\d+)", node):
            parts = re.findall(r'"[^"]*"', follow(follow(node, "scope"), "file"))[1::-1]
            yield Path(*(os.fsdecode(unescaped(each).encode("latin-1")) for each in parts)), int(line[1])
            node = follow(node, "inlinedAt")

    def line_of(self, location: int) -> int | None:
        """Returns the source line that a debug location names."""
        return next((line or None for _, line in self.places_of(location)), None)
