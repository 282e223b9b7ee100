"""Parses one line of LLVM IR by recursive descent. llvmlite cannot: its LLVM is older than that of recent Tritons."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.ir.llvm import types
from ttfuzz.ir.llvm.types import VOID, Type

_TOKEN = re.compile(r'/\*.*?\*/|[%@!c]?"[^"]*"|[%@!#]?[-+\w.$]+|\S')
_ESCAPE = re.compile(r"\\([0-9A-Fa-f]{2}|\\)")
_INTEGER_TYPE = re.compile(r"i\d+")
_CLOSERS = {"(": ")", "<": ">", "[": "]", "{": "}"}
CASTS = frozenset(
    (
        *("trunc", "zext", "sext", "fptrunc", "fpext", "fptoui", "fptosi", "uitofp", "sitofp"),
        *("ptrtoint", "ptrtoaddr", "inttoptr", "bitcast", "addrspacecast"),
    )
)
INTEGER_OPS = ("add", "sub", "mul", "and", "or", "xor", "shl", "lshr", "ashr", "udiv", "sdiv", "urem", "srem")
FLOAT_OPS = ("fadd", "fsub", "fmul", "fdiv")
BINARY = frozenset((*INTEGER_OPS, *FLOAT_OPS, "frem"))
_BINARY = BINARY | {"icmp", "fcmp"}
_WITH_OPERANDS = {
    *(*_BINARY, *CASTS, "call", "phi", "select", "freeze", "fneg", "alloca", "load", "store", "getelementptr"),
    *("atomicrmw", "cmpxchg", "extractvalue", "insertvalue", "extractelement", "insertelement", "shufflevector"),
}
_ORDERED = ("fence", "load", "store", "atomicrmw", "cmpxchg")
_ORDERS = ("monotonic", "acquire", "release", "acq_rel", "seq_cst")
_EXPRESSIONS = CASTS | {"getelementptr", "add", "sub", "xor"}
_CONSTANT_WORDS = _EXPRESSIONS | {"true", "false", "null", "undef", "poison", "zeroinitializer", "splat"}
_FLOAT_WORDS = ("f0x", "inf", "nan", "qnan", "snan")


class Operand(NamedTuple):
    type: Type
    key: str  # a local's name, or a constant's text with its type


@dataclass(slots=True)
class Instruction:
    opcode: str
    type: Type = VOID  # of the result; for `alloca` and `getelementptr`, what is pointed at
    operands: list[Operand] = field(default_factory=list)
    name: str | None = None
    words: list[str] = field(default_factory=list)  # flags, and a predicate or an atomic operation
    labels: list[str] = field(default_factory=list)  # successors, or the predecessors of a phi
    indices: list[int] = field(default_factory=list)  # into an aggregate
    callee: str = ""  # a function's name, or the text of inline assembly
    constraints: str | None = None  # of inline assembly
    alignment: int = 1
    ordering: list[str] = field(default_factory=list)  # of a fence or an atomic access, with its scope
    location: int = 0  # the number of its debug location


class Constant(NamedTuple):
    type: Type
    word: str = ""  # a number, a global's name, a string or a keyword
    elements: tuple[Operand, ...] = ()
    expression: Instruction | None = None


@dataclass
class Scope:
    """What the lines of one module share."""

    pointer_bits: dict[int, int] = field(default_factory=dict)  # by address space
    named_types: dict[str, str] = field(default_factory=dict)
    types: dict[str, Type] = field(default_factory=lambda: dict(types.NAMED))  # those that are one token
    constants: dict[str, Constant] = field(default_factory=dict)


def unescaped(quoted: str) -> str:
    text = quoted[quoted.index('"') + 1 : -1]
    return _ESCAPE.sub(lambda match: "\\" if match[1] == "\\" else chr(int(match[1], 16)), text)


class Line:
    def __init__(self, text: str, scope: Scope) -> None:
        self._tokens = [*(each for each in _TOKEN.findall(text) if each[:2] != "/*"), "\n"]
        self._at = 0
        self._scope = scope

    def peek(self) -> str:
        return self._tokens[self._at]

    def take(self) -> str:
        if (token := self._tokens[self._at]) == "\n":
            raise UnjudgedError("LLVM IR with a line that ends early")
        self._at += 1
        return token

    def accept(self, token: str) -> bool:
        is_there = self._tokens[self._at] == token
        self._at += is_there
        return is_there

    def expect(self, token: str) -> None:
        if not self.accept(token):
            raise UnjudgedError(f"LLVM IR that lacks a `{token}`")

    def number(self) -> int:
        if not (token := self.take()).isdecimal():
            raise UnjudgedError("LLVM IR that lacks a number")
        return int(token)

    def number_after(self, word: str, default: int) -> int:
        """Looks through the rest of the line, and takes nothing."""
        if word not in (rest := self._tokens[self._at :]):
            return default
        token = rest[rest.index(word) + 1].lstrip("!")
        return int(token) if token.isdecimal() else default

    def address_space(self) -> int:
        if not self.accept("addrspace"):
            return 0
        self.expect("(")
        space = self.number()
        self.expect(")")
        return space

    def _skip_group(self) -> None:
        depth = 0
        while depth := depth + ((token := self.take()) == "(") - (token == ")"):
            pass

    def _is_at_type(self) -> bool:
        token = self._tokens[self._at]
        is_known = token in self._scope.types or token == "ptr"
        return is_known or token[0] in "<[{%" or bool(_INTEGER_TYPE.fullmatch(token))

    def words_before_type(self) -> list[str]:
        """Takes flags and attributes, and drops what they have in parentheses. A range keeps its two bounds."""
        words = []
        while not self._is_at_type():
            words.append(self.take())
            if self.peek() == "(":
                start = self._at
                self._skip_group()
                words[-1] += f"({''.join(self._tokens[start + 2 : self._at])}" if words[-1] == "range" else ""
        return words

    def _ordering(self) -> list[str]:
        """Looks through the rest of the line for an atomic access's order and scope, and takes nothing."""
        rest = self._tokens[self._at :]
        scope = rest[rest.index("syncscope") :][2:3] if "syncscope" in rest else []
        return [each.strip('"') for each in (*(word for word in rest if word in _ORDERS), *scope)]

    def type(self) -> Type:
        scope, token = self._scope, self.take()
        if known := scope.types.get(token):
            return known
        if token == "ptr":
            return types.pointer(scope.pointer_bits.get(space := self.address_space(), 64), space)
        if token in "<[":
            length = self.number()
            self.expect("x")
            element = self.type()
            self.expect(_CLOSERS[token])
            return (types.vector if token == "<" else types.array)(length, element)
        if token == "{":
            members = []
            while not self.accept("}"):
                members.append(self.type())
                self.accept(",")
            return types.structure(tuple(members))
        if token in scope.named_types:
            scope.types[token] = Line(scope.named_types.pop(token), scope).type()
        elif _INTEGER_TYPE.fullmatch(token):
            scope.types[token] = types.integer(int(token[1:]))
        else:
            raise UnjudgedError(f"the LLVM type {token}")
        return scope.types[token]

    def _skip_attributes(self) -> None:
        while (token := self.peek())[0].isalpha() or token[0] == '"':
            if token in _CONSTANT_WORDS or token.startswith(('c"', *_FLOAT_WORDS)):
                return
            self._at += 2 if token == "align" else 1
            if self.peek() == "(":
                self._skip_group()

    def value(self, type: Type) -> Operand:
        if (token := self._tokens[self._at])[0] == "%":
            self._at += 1
            return Operand(type, token)
        start, constant = self._at, self._constant(type)
        key = f"{id(type)} {' '.join(self._tokens[start : self._at])}"
        self._scope.constants[key] = constant
        return Operand(type, key)

    def operand(self) -> Operand:
        type = self.type()
        self._skip_attributes()
        return self.value(type)

    def operands(self, closer: str) -> list[Operand]:
        found = []
        while not self.accept(closer):
            if self.accept("metadata"):
                self.take()
            else:
                found.append(self.operand())
            self.accept(",")
        return found

    def _constant(self, type: Type) -> Constant:
        word = self.take()
        if word in "<[{":
            return Constant(type, elements=tuple(self.operands(_CLOSERS[word])))
        if word == "splat":
            self.expect("(")
            return Constant(type, elements=tuple(self.operands(")")) * type.length)
        if word in _EXPRESSIONS:
            while not self.accept("("):
                self.take()
            expression = self._cast(word) if word in CASTS else self._listed(word)
            self.expect(")")
            return Constant(type, expression=expression)
        if "nan" in word and self.accept("("):  # its payload
            word = f"{word}({self.take()})"
            self.expect(")")
        return Constant(type, word)

    def _cast(self, opcode: str) -> Instruction:
        source = self.operand()
        self.expect("to")
        return Instruction(opcode, self.type(), [source])

    def _listed(self, opcode: str) -> Instruction:
        """Most instructions are a list of typed operands, and a few have a bare type before it."""
        found = Instruction(opcode)
        if opcode in ("getelementptr", "load", "alloca"):
            found.type = self.type()
        else:
            found.operands.append(self.operand())
            found.type = found.operands[0].type
        while self.accept(","):
            if self.peek().isdecimal():
                found.indices.append(self.number())
            elif self._is_at_type():
                found.operands.append(self.operand())
        found.alignment = self.number_after("align", 1)
        return found

    def _call(self) -> Instruction:
        found = Instruction("call", self.type())
        if self.peek() == "(":  # the parameters of a variadic function
            self._skip_group()
        if self.accept("asm"):
            while self.peek()[0] != '"':
                self.take()
            found.callee = unescaped(self.take())
            self.expect(",")
            found.constraints = unescaped(self.take())
        else:
            found.callee = self.take()
        self.expect("(")
        found.operands = self.operands(")")
        return found

    def _phi(self) -> Instruction:
        found = Instruction("phi", self.type())
        while self.accept("["):
            found.operands.append(self.value(found.type))
            self.expect(",")
            found.labels.append(self.take())
            self.expect("]")
            self.accept(",")
        return found

    def _branch(self, opcode: str) -> Instruction:
        found = Instruction(opcode)
        while self.peek() != "\n" and self.peek()[0] != "!":
            if self.accept("label"):
                found.labels.append(self.take())
            elif self.peek() in ",[]":
                self.take()
            elif not self.accept("void"):
                found.operands.append(self.operand())
        return found

    def _by_opcode(self, opcode: str) -> Instruction:
        if opcode in _BINARY:
            left = self.operand()
            self.expect(",")
            return Instruction(opcode, left.type, [left, self.value(left.type)])
        if opcode in CASTS:
            return self._cast(opcode)
        return self._call() if opcode == "call" else self._phi() if opcode == "phi" else self._listed(opcode)

    def instruction(self) -> Instruction:
        name = None
        if self.peek()[0] == "%":
            name = self.take()
            self.expect("=")
        if (opcode := self.take()) in ("tail", "notail", "musttail"):
            opcode = self.take()
        location, ordering = self.number_after("!dbg", 0), self._ordering() if opcode in _ORDERED else []
        if opcode in ("br", "switch", "ret", "unreachable"):
            found = self._branch(opcode)
        elif opcode not in _WITH_OPERANDS:  # such as a fence, or one that has no meaning here
            found = Instruction(opcode)
        else:
            words = self.words_before_type()
            found = self._by_opcode(opcode)
            found.words = words
        found.name, found.location, found.ordering = name, location, ordering
        return found

    def parameters(self) -> list[Operand]:
        """Reads the header of a function from its name on."""
        self.take()
        self.expect("(")
        return self.operands(")")
