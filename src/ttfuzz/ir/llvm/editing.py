"""What an edit of LLVM IR needs: a plain form of a module, each value's type, and the values that a line can see."""

import re
from functools import lru_cache

from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.ir.llvm.module import Function, Module
from ttfuzz.ir.llvm.syntax import BINARY, CASTS, Instruction, Line, Scope

_ELEMENT = r"(?:i\d+|half|bfloat|float|double)\b"
#: The types that edits work with.
TYPE = rf"(?:<\d+ x {_ELEMENT}>|{_ELEMENT}|ptr(?: addrspace\(\d+\))?)"
LOCAL = r"%[\w.$-]+"
_DEBUG_ATTACHMENT = re.compile(r",? !dbg !\d+")
_DEBUG_UNITS = re.compile(r"(?m)^!llvm\.dbg\.cu.*")
_DEBUG_NODE = re.compile(r"(?m)^(!\d+ = )(?:distinct )?!DI.*")
_NUMBERED = re.compile(r'(?m)"(?:[^"\\\n]|\\.)*"|(%|^(?=\d+:))(\d+)\b')
_GRID_CONSTANT = re.compile(rf"\bbyval\([^%]*({LOCAL})")  # how Triton passes a tensor descriptor
_OF_THEIR_OWN_TYPE = BINARY | CASTS | {"fneg", "freeze", "load", "phi", "insertelement", "call"}
_OF_AN_OPERANDS_TYPE = {"getelementptr": 0, "select": 1, "atomicrmw": 1}


def editable(text: str) -> Module:
    """Drops debug information, and names all numbered values so that lines can be added and removed."""
    text = _DEBUG_UNITS.sub("", _DEBUG_ATTACHMENT.sub("", text))
    text = str(Module(_DEBUG_NODE.sub(r"\1!{}", text)))  # other metadata may still point at such a node
    named = _NUMBERED.sub(lambda match: f"{match[1]}n{match[2]}" if match[2] else match[0], text)
    return _without_unused_metadata(Module(named))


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


def lanes_and_element(type: str) -> tuple[int, str]:
    """A scalar has 0 lanes."""
    match = re.fullmatch(r"<(\d+) x (\w+)>", type)
    return (int(match[1]), match[2]) if match else (0, type)


def with_element(type: str, element: str) -> str:
    lanes = lanes_and_element(type)[0]
    return f"<{lanes} x {element}>" if lanes else element


def _result_type(instruction: Instruction) -> str:
    opcode, type = instruction.opcode, instruction.type.name
    if opcode in _OF_AN_OPERANDS_TYPE:
        return instruction.operands[_OF_AN_OPERANDS_TYPE[opcode]].type.name
    if opcode in ("icmp", "fcmp"):
        return with_element(type, "i1")
    if opcode == "extractelement":
        return lanes_and_element(type)[1]
    return type if opcode in _OF_THEIR_OWN_TYPE else ""


@lru_cache(maxsize=2**12)
def definition(line: str) -> tuple[str, str] | None:
    """Gives the name and the type that an instruction defines, if edits work with that type."""
    try:
        instruction = Line(line, Scope()).instruction()
        type = _result_type(instruction)
    except (UnjudgedError, IndexError, RecursionError):  # the text need not be valid
        return None
    return (instruction.name, type) if instruction.name and re.fullmatch(TYPE, type) else None


def arguments(function: Function) -> dict[str, str]:
    try:
        return {each.key: each.type.name for each in function.parameters if re.fullmatch(TYPE, each.type.name)}
    except (UnjudgedError, RecursionError):
        return {}


def visible(function: Function, block: list[str], line: int) -> dict[str, str]:
    """Gives the type of each value that certainly dominates this line, but for arguments that nothing may write."""
    lines = (function.blocks[0] if block is not function.blocks[0] else []) + block[:line]
    constant = _GRID_CONSTANT.findall(function.header)
    writable = {name: type for name, type in arguments(function).items() if name not in constant}
    return writable | dict(filter(None, map(definition, lines)))
