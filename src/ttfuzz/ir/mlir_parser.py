"""Parses MLIR's generic form. Comments are dropped."""

import re
from collections import ChainMap

from ttfuzz.ir.mlir import Attributes, Block, Module, Operation, Value
from ttfuzz.ir.syntax import GROUP, MOST_BRACKET_DEPTH, STRING, split_commas
from ttfuzz.store.errors import InputError

MOST_BYTES = 2**23
MOST_REGION_DEPTH = 100

_NAME = r"[\w$.-]+"
_BLANK = r"(?:\s++|//[^\n]*+)*+"


def _token(pattern: str) -> re.Pattern[str]:
    return re.compile(f"{_BLANK}(?:{pattern})")


_ALIAS = _token(rf"([#!]{_NAME}) *= *([^\n]+)")
_HEAD = _token(r'(?:(%[^="]+)=\s*)?"([^"\n]+)"\(([^()]*)\)(?:\[([^\[\]]*)\])?')
_GROUP = _token(f"({GROUP})")
_LABEL = _token(rf"(\^{_NAME})")
_BARE_TYPE = _token(r"([!\w$.]+)")
_PUNCTUATION = _token(r"(->|[(){}<:,]|\Z)")
_LOCATION = _token(r"loc(?=\()")
_ATTRIBUTE = re.compile(rf"({STRING}|[^\s=]+)(?:\s*=\s*(.*))?", re.DOTALL)
_ARGUMENT = re.compile(rf"(%{_NAME})\s*:\s*(.+?)(?: loc\(.*)?", re.DOTALL)


class IrSyntaxError(InputError):
    """The text is not a module in generic form, or is past a limit."""


class _Parser:
    def __init__(self, text: str) -> None:
        self._text = text
        self._position = 0
        self._values: ChainMap[str, Value] = ChainMap()
        self._undefined: dict[str, Value] = {}  # used before their definition, which is legal across blocks

    def module(self) -> Module:
        aliases = self._aliases()
        root = self._operation({})
        aliases |= self._aliases()
        self._expect("")
        if self._undefined:
            raise IrSyntaxError(f"{min(self._undefined)} is never defined")
        return Module(root, {name: text for name, text in aliases.items() if not text.startswith("loc(")})

    def _fail(self, problem: str) -> IrSyntaxError:
        blank = re.compile(_BLANK).match(self._text, self._position)
        return IrSyntaxError(f"line {self._text.count(chr(10), 0, blank.end() if blank else 0) + 1}: {problem}")

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if match := pattern.match(self._text, self._position):
            self._position = match.end()
        return match

    def _peek(self) -> str | None:
        match = _PUNCTUATION.match(self._text, self._position)
        return match[1] if match else None

    def _skip(self, punctuation: str) -> bool:
        return self._peek() == punctuation and bool(self._take(_PUNCTUATION))

    def _expect(self, punctuation: str) -> None:
        if not self._skip(punctuation):
            raise self._fail(f"expected {repr(punctuation) if punctuation else 'the end'}")

    def _group(self) -> str:
        """Returns it without its outer brackets."""
        if not (match := self._take(_GROUP)):
            raise self._fail(f"brackets do not match, or nest more than {MOST_BRACKET_DEPTH} deep")
        return match[1][1:-1]

    def _aliases(self) -> dict[str, str]:
        aliases = {}
        while match := self._take(_ALIAS):
            aliases[match[1]] = match[2].strip()
        return aliases

    def _define(self, name: str, type: str) -> Value:
        value = self._values[name] = self._undefined.pop(name, Value(type))
        value.type = type
        return value

    def _use(self, name: str) -> Value:
        name = name if "#" in name else f"{name}#0"
        return self._values.get(name) or self._undefined.setdefault(name, Value(""))

    def _operation(self, blocks: dict[str, Block]) -> Operation:
        if not (head := self._take(_HEAD)):
            raise self._fail('expected an operation in generic form, such as `%0 = "dialect.op"(...)`')
        op = Operation(head[2], [self._use(name) for name in split_commas(head[3])])
        op.successors = [blocks.setdefault(name, Block()) for name in split_commas(head[4] or "")]
        if self._peek() == "<":
            op.properties = self._attributes(self._group()[1:-1])
        if self._skip("("):
            op.regions.append(self._region())
            while self._skip(","):
                op.regions.append(self._region())
            self._expect(")")
        if self._peek() == "{":
            op.attributes = self._attributes(self._group())
        self._expect(":")
        operand_count = len(split_commas(self._group()))
        self._expect("->")
        types, names = self._result_types(), self._result_names(head[1] or "")
        if (len(names), operand_count) != (len(types), len(op.operands)):
            raise self._fail(f"the type of {op.name} does not match its operands and results")
        op.results = list(map(self._define, names, types))
        if self._take(_LOCATION):
            op.location = self._group()
        return op

    def _result_names(self, text: str) -> list[str]:
        names = []
        for name, _, number in (item.partition(":") for item in split_commas(text)):
            if number and not (number.isascii() and number.isdigit() and len(number) < 5):
                raise self._fail(f"{name} has no sensible number of results")
            names += [f"{name}#{index}" for index in range(int(number or 1))]
        return names

    def _result_types(self) -> list[str]:
        if self._peek() == "(":
            return split_commas(self._group())
        if not (name := self._take(_BARE_TYPE)):
            raise self._fail("expected a type")
        return [f"{name[1]}<{self._group()}>" if self._text.startswith("<", self._position) else name[1]]

    def _attributes(self, text: str) -> Attributes:
        matches = [_ATTRIBUTE.fullmatch(item) for item in split_commas(text)]
        if not all(matches):
            raise self._fail("expected `name = value` in an attribute list")
        return {match[1]: match[2] for match in matches if match}

    def _region(self) -> list[Block]:
        if len(self._values.maps) > MOST_REGION_DEPTH:
            raise self._fail(f"regions nest more than {MOST_REGION_DEPTH} deep")
        self._values = self._values.new_child()
        region: list[Block] = []
        blocks: dict[str, Block] = {}
        self._expect("{")
        while not self._skip("}"):
            if label := self._take(_LABEL):
                region.append(blocks.setdefault(label[1], Block()))
                region[-1].args = self._arguments() if self._peek() == "(" else []
                self._expect(":")
            else:
                region = region or [Block()]
                region[-1].ops.append(self._operation(blocks))
        if len(set(region)) < len(region) or not set(region).issuperset(blocks.values()):
            raise self._fail("a block is defined twice, or never")
        self._values = self._values.parents
        return region

    def _arguments(self) -> list[Value]:
        matches = [_ARGUMENT.fullmatch(item) for item in split_commas(self._group())]
        if not all(matches):
            raise self._fail("expected `%name: type` in a block's arguments")
        return [self._define(f"{match[1]}#0", match[2]) for match in matches if match]


def parse_module(text: str) -> Module:
    if len(text) > MOST_BYTES:
        raise IrSyntaxError(f"the module is larger than the limit of {MOST_BYTES >> 20} MB")
    return _Parser(text).module()
