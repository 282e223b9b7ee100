"""LLVM IR as lines: enough structure to know each value's type and which values an instruction can see."""

import re
from dataclasses import dataclass, field
from itertools import chain

from ttfuzz.ir.syntax import split_commas

_ELEMENT = r"(?:i\d+|half|bfloat|float|double)\b"
TYPE = rf"(?:<\d+ x {_ELEMENT}>|{_ELEMENT}|ptr(?: addrspace\(\d+\))?)"
LOCAL = r"%[\w.$-]+"
_DEBUG_ATTACHMENT = re.compile(r",? !dbg !\d+")
_DEBUG_LINE = re.compile(r"\s*#dbg_|!llvm\.dbg\.cu|!\d+ = (distinct )?!DI")
_NUMBERED = re.compile(r'"(?:[^"\\]|\\.)*"|%(\d+)\b')
_LABEL = re.compile(r"([\w.$-]+):")
_DEFINITION = re.compile(rf"\s*({LOCAL}) = (?:(?:tail|notail|musttail) )?(\w+) (.*)")
_TYPED_LOCAL = re.compile(rf"({TYPE})[^%,]*({LOCAL})")
_GRID_CONSTANT = re.compile(rf"\bbyval\([^%]*({LOCAL})")  # how Triton passes a tensor descriptor
_CAST = re.compile(r"(fp)?trunc|[zs]ext|fpext|fpto[us]i|[us]itofp|ptrtoint|inttoptr|bitcast|addrspacecast")
INTEGER_OPS = ("add", "sub", "mul", "and", "or", "xor", "shl", "lshr", "ashr", "udiv", "sdiv", "urem", "srem")
FLOAT_OPS = ("fadd", "fsub", "fmul", "fdiv")
BINARY = frozenset((*INTEGER_OPS, *FLOAT_OPS, "frem"))
_LIKE_FIRST_TYPE = BINARY | {"fneg", "freeze", "load", "phi", "insertelement", "call"}


@dataclass
class Function:
    header: str
    blocks: list[list[str]]  # each starts with its label

    @property
    def arguments(self) -> dict[str, str]:
        inside = self.header[self.header.index("(", self.header.index("@")) + 1 :]
        matches = (_TYPED_LOCAL.match(item) for item in split_commas(inside))
        return {match[2]: match[1] for match in matches if match}

    def visible(self, block: list[str], line: int) -> dict[str, str]:
        """Types by name, of the values that certainly dominate this line, less arguments that nothing may write."""
        lines = (self.blocks[0] if block is not self.blocks[0] else []) + block[:line]
        constant = _GRID_CONSTANT.findall(self.header)
        arguments = {name: type for name, type in self.arguments.items() if name not in constant}
        return arguments | dict(filter(None, map(definition, lines)))


@dataclass
class Module:
    parts: list[str | Function] = field(default_factory=list)

    @property
    def functions(self) -> list[Function]:
        return [part for part in self.parts if isinstance(part, Function)]

    def __str__(self) -> str:
        lines = []
        for part in self.parts:
            lines += [part] if isinstance(part, str) else [part.header, *chain(*part.blocks), "}"]
        return "\n".join(lines) + "\n"


def definition(line: str) -> tuple[str, str] | None:
    """The name and type that an instruction defines, if it is a scalar, vector or pointer of a known type."""
    if not (match := _DEFINITION.match(line)):
        return None
    name, opcode, rest = match.groups()
    first = re.match(rf"(?:[a-z]+ |range\(.*?\) )*?({TYPE})", rest)
    if _CAST.fullmatch(opcode):
        found = re.search(rf" to ({TYPE})[^()]*$", rest)
    elif opcode in ("select", "getelementptr", "atomicrmw"):
        found = re.match(f"({TYPE})", [*split_commas(rest), "", ""][1])
    elif opcode == "extractelement":
        found = re.match(r"<\d+ x (\w+)>", rest)
    elif opcode in ("icmp", "fcmp") and first:
        return name, with_element(first[1], "i1")
    else:
        found = first if opcode in _LIKE_FIRST_TYPE else None
    return (name, found[1]) if found else None


def lanes_and_element(type: str) -> tuple[int, str]:
    """0 lanes for a scalar."""
    match = re.fullmatch(r"<(\d+) x (\w+)>", type)
    return (int(match[1]), match[2]) if match else (0, type)


def with_element(type: str, element: str) -> str:
    lanes = lanes_and_element(type)[0]
    return f"<{lanes} x {element}>" if lanes else element


def parse_module(text: str) -> Module:
    """Drops debug information, and names all numbered values so that lines can be added and removed."""
    module, function = Module(), None
    for raw in text.splitlines():
        line = _NUMBERED.sub(lambda match: f"%n{match[1]}" if match[1] else match[0], _DEBUG_ATTACHMENT.sub("", raw))
        if _DEBUG_LINE.match(line):
            number = re.match(r"!\d+ = ", line)  # other metadata may still point at it
            module.parts += [f"{number[0]}!{{}}"] if number else []
        elif not line.strip() or line.lstrip().startswith(";"):
            continue
        elif function is None:
            function = (
                Function(line, [])
                if line.startswith("define ") and line.rstrip().endswith("{") and "(" in line.partition("@")[2]
                else None
            )
            module.parts.append(function or line)
        elif line.startswith("}"):
            function = None
        elif label := _LABEL.match(line):
            function.blocks.append([f"{'n' * label[1].isdigit()}{label[1]}:"])
        else:
            if not function.blocks:  # the entry's implicit label follows the numbered arguments
                function.blocks.append([f"n{len(re.findall(r'%n[0-9]+', function.header))}:"])
            function.blocks[-1].append(line)
    return _without_unused_metadata(module)


def _without_unused_metadata(module: Module) -> Module:
    while True:
        used = set(re.findall(r"(?<=[ {])!\d+", str(module)))
        kept = [
            part
            for part in module.parts
            if not (isinstance(part, str) and re.match(r"!\d", part)) or part.partition(" ")[0] in used
        ]
        if len(kept) == len(module.parts):
            return module
        module.parts = kept
