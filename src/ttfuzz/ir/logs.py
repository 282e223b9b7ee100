"""Finds the modules in logs, issues and mails, whatever stands before each line.

Whatever precedes a module's first line is a prefix if the next line starts in the same shape: the same punctuation,
with any words, numbers and bracketed text between. That many tokens are then cut from each line. No list of log
formats is needed, and each line is read a bounded number of times.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from ttfuzz.ir.syntax import STRING
from ttfuzz.store.text import without_colours

_MOST_PREFIX = 400  # characters
_TOKEN = re.compile(r"\s*+(?:(\w++(?:[.,]\d++)*+)|(\[)[^\[\]]{0,200}+\]|(\()[^()]{0,200}+\)|(\S))")
_CHECK_LINE = re.compile(r"(//|;) *[A-Z][\w-]*: *$")
_NOT_CODE = re.compile(rf"{STRING}|//.*")

_MODULE = re.compile(r'(?<![\w.])module(?: @\S+)? ?(?:attributes ?)?\{|"builtin\.module"\(')
_FUNCTION = re.compile(r'(?<![\w."])tt\.func (?:public |private )?@|"tt\.func"\(')
_INSIDE_MLIR = re.compile(r'\s*+(?:[%}]|\^bb|//|"?[a-z_]+\.[a-z]|module\b)')
_ALIAS = re.compile(r"([#!][\w.]{1,100}) = (?:[#!]|loc\(|tensor<|[a-z]+\d)")
_COMMENT = re.compile(r"\s*+(?://(?! ?-----).*)?$")
_DUMP_HEADER = re.compile(r" IR Dump (Before|After)")

_DEFINITION = re.compile(r"(?<![\w.#])define [^@]{1,400}@")
_INSIDE_LLVM = re.compile(r"\s*+(?:[%;}]|[\w.]++:(?:\s|$)|(?:ret|br|store|call|tail|fence|switch|unreachable)\b)")
LLVM_TOP_LEVEL = re.compile(
    r"\s*+($|;|[@%$!][^ ]*+ = |define |declare |target (triple|datalayout)|source_filename|attributes #|module asm)"
)

_Shape = tuple[str, ...]


@dataclass(frozen=True)
class Excerpt:
    text: str
    line: int  # counted from 1
    is_whole: bool = True
    is_dumped: bool = False  # it stands under the header that a dump has before each pass
    is_quoted: bool = False  # by a diagnostic, as the op that it is about


def _kind(token: re.Match[str]) -> str:
    return token[2] or token[3] or token[4] or "word"


def _cuts(line: str, shape: _Shape) -> list[int]:
    """Where each token ends, for as long as the line's tokens have this shape."""
    cuts = [0]
    for kind in shape:
        token = _TOKEN.match(line, cuts[-1])
        if not token or _kind(token) != kind:
            break
        cuts.append(token.end())
    return cuts


def _shape_of(prefix: str) -> _Shape:
    return tuple(map(_kind, _TOKEN.finditer(prefix.rstrip())))


def _stripped(line: str, shape: _Shape) -> str | None:
    """Returns None for a line with another prefix, which something else has written."""
    cuts = _cuts(line, shape)
    return line[cuts[-1] :].removeprefix(" " if shape else "") if len(cuts) > len(shape) else None


def _shared_prefix(lines: list[str], at: int, column: int, inside: re.Pattern[str]) -> _Shape | None:
    """The longest start of this line's prefix behind which IR goes on. None if no IR follows."""
    shape = _shape_of(lines[at][:column])
    for line in islice(filter(str.strip, lines[at + 1 : at + 8]), 3):
        cuts = _cuts(line, shape)
        for count in reversed(range(len(cuts))):
            if inside.match(line, cuts[count]):
                return shape[:count]
    return None


def _start(pattern: re.Pattern[str], line: str) -> int | None:
    match = pattern.search(line, 0, 2 * _MOST_PREFIX)
    is_start = match and match.start() <= _MOST_PREFIX and not _CHECK_LINE.search(line, 0, match.start())
    return match.start() if match and is_start else None


def _depth(line: str) -> int:
    code = _NOT_CODE.sub("", line)
    return code.count("{") + code.count("(") - code.count("}") - code.count(")")


def _following(lines: list[str], start: int, shape: _Shape) -> Iterator[tuple[int, str]]:
    for at in range(start, len(lines)):
        if (line := _stripped(lines[at], shape)) is not None:
            yield at, line


def _preceding(lines: list[str], at: int, floor: int, shape: _Shape) -> tuple[list[str], int]:
    """The aliases and comments above a module, and the index of the first."""
    kept: list[str] = []
    while at > floor and not _DUMP_HEADER.search(lines[at - 1]):
        line = _stripped(lines[at - 1], shape)
        if line is not None and (_COMMENT.match(line) or _ALIAS.match(line.lstrip())):
            kept.append(line)
        elif alias := _ALIAS.search(lines[at - 1], 0, _MOST_PREFIX):  # a logger puts its message on the first line
            return [lines[at - 1][alias.start() :], *reversed(kept)], at - 1
        elif lines[at - 1].strip():
            break
        at -= 1
    return kept[::-1], at


def _body(lines: list[str], at: int, first: str, shape: _Shape) -> tuple[list[str], int, bool]:
    """A module's lines, the index after them, and whether its brackets close. Adjacent functions are one module."""
    kept, end, depth = [first], at + 1, _depth(first)
    between: list[str] = []
    for at, line in _following(lines, end, shape):
        if depth > 0 and (_ALIAS.match(line.lstrip()) or _start(_MODULE, line) is not None):
            break
        if depth > 0 or (_FUNCTION.match(first) and _FUNCTION.match(line.lstrip())):
            kept += [*between, line]
            end, depth, between = at + 1, depth + _depth(line), []
        elif _COMMENT.match(line):
            between.append(line)
        else:
            break
    return kept, end, depth <= 0


def _trailing(lines: list[str], end: int, shape: _Shape, defined: set[str]) -> tuple[list[str], int]:
    """The locations and the reproducer's record below a module, and the index after them."""
    kept, is_in_record = list[str](), False
    for at, line in _following(lines, end, shape):
        alias, text = _ALIAS.match(line.lstrip()), line.strip()
        is_own_location = alias and " = loc(" in line and alias[1] not in defined
        is_in_record = is_in_record or text.startswith("{-#")
        if not (is_in_record or is_own_location or not text or text.startswith("// ORIGIN:")):
            break
        kept.append(line)
        end = at + 1
        if text.endswith("#-}"):
            break
    return kept, end


def _lines(text: str) -> list[str]:
    return without_colours(text).split("\n")


def mlir_excerpts(text: str) -> list[Excerpt]:
    lines, excerpts, at, floor = _lines(text), list[Excerpt](), 0, 0
    while at < len(lines):
        line = lines[at]
        columns = [each for each in (_start(_MODULE, line), _start(_FUNCTION, line)) if each is not None]
        column, shape = min(columns, default=0), None
        code = _NOT_CODE.sub("", line[column:]).rstrip() if columns else ""
        if code.endswith(("{", "(", ",")) and not code.endswith('",'):
            shape = _shared_prefix(lines, at, column, _INSIDE_MLIR)
        elif code.endswith(("}", ")")) and "{" in code and not _depth(code):
            shape = _shape_of(line[:column])
        if shape is None:
            at += 1
            continue
        above, first = _preceding(lines, at, floor, shape)
        body, end, is_whole = _body(lines, at, line[column:], shape)
        defined = {alias[1] for each in above if (alias := _ALIAS.match(each.lstrip()))}
        below, floor = _trailing(lines, end, shape, defined)
        is_dumped = first > 0 and bool(_DUMP_HEADER.search(lines[first - 1]))
        is_quoted = "current operation:" in line[:column] + "".join(lines[max(at - 1, 0) : at])[-100:]
        excerpts.append(Excerpt("\n".join([*above, *body, *below]) + "\n", at + 1, is_whole, is_dumped, is_quoted))
        at = floor
    return excerpts


def llvm_excerpts(text: str) -> list[Excerpt]:
    lines, excerpts, at, floor = _lines(text), list[Excerpt](), 0, 0
    while at < len(lines):
        column = _start(_DEFINITION, lines[at]) if lines[at].rstrip().endswith("{") else None
        if column is None or (shape := _shared_prefix(lines, at, column, _INSIDE_LLVM)) is None:
            at += 1
            continue
        kept, is_in_function = [lines[at][column:]], True
        for above in reversed(range(floor, at)):
            if (line := _stripped(lines[above], shape)) is None or not LLVM_TOP_LEVEL.match(line):
                break
            kept.append(line)
        kept.reverse()
        floor = at + 1
        for below, line in _following(lines, floor, shape):
            is_another = line.lstrip().startswith(("; ModuleID", "source_filename")) or _DUMP_HEADER.search(line)
            if is_another or not (is_in_function or LLVM_TOP_LEVEL.match(line)):
                break
            kept.append(line)
            floor = below + 1
            is_in_function = line.lstrip().startswith("define ") or (is_in_function and line.strip() != "}")
        excerpts.append(Excerpt("\n".join(kept) + "\n", at + 1, not is_in_function))
        at = floor
    return excerpts[:1] if "*** IR Dump " in text else excerpts
