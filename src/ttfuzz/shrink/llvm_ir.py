"""Smaller LLVM IR: by lines first, and then by `llvm-reduce` where it is installed."""

import os
import re
import select
import struct
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from ttfuzz.catalogue import chunks
from ttfuzz.coverage.tools import find_llvm_tool
from ttfuzz.ir.llvm import editing
from ttfuzz.ir.llvm.module import Function, Module
from ttfuzz.isolation.child import Child
from ttfuzz.shrink.reducer import Candidate, reduce

_TERMINATOR = re.compile(r"\s*(br|ret|switch|unreachable)\b")
_NOISE = (
    r"(?m)^(!.*|attributes #.*|source_filename.*)\n| #\d+|,? ![\w.]+ !\d+",
    r"(?m)^!.*\n|,? ![\w.]+ !\d+",
    r" (nuw|nsw|nneg|disjoint|exact|inbounds|noundef|nonnull|readnone|readonly|writeonly|local_unnamed_addr|tail)\b",
    r" (captures|range|initializes)\((?:[^()]|\([^()]*\))*\)",
    r"(?m)^target datalayout.*\n",
)
#: Hands each candidate to this process, whose worker is warm, and waits for the verdict.
_TEST = '#!/bin/sh\nrealpath "$1" >"$TTFUZZ_PIPES/request"\nread -r verdict <"$TTFUZZ_PIPES/reply"\nexit "$verdict"\n'


def _instructions(module: Module) -> list[tuple[Function, list[str], int]]:
    places = ((each, block) for each in module.functions.values() for block in each.blocks)
    return [(each, block, at) for each, block in places for at in range(1, len(block))]


def instruction_count(text: str) -> int:
    return len(_instructions(editing.editable(text)))


def _delete_lines(text: str) -> Iterator[Candidate[str]]:
    """A deleted value that is still used becomes an argument, or poison if its type is not known."""

    def delete(chunk: range) -> str:
        module = editing.editable(text)
        for function, block, at in reversed(_instructions(module)[chunk.start : chunk.stop]):
            if _TERMINATOR.match(block[at]):
                continue
            line = block.pop(at)
            name = line.partition(" = ")[0].strip()
            mention = re.compile(rf"{re.escape(name)}(?![\w.$-])")
            if not name.startswith("%") or not any(mention.search("\n".join(each)) for each in function.blocks):
                continue
            if found := editing.definition(line):
                head, _, rest = re.split(r"(\()", function.header[function.header.index("@") :], maxsplit=1)
                start = function.header[: function.header.index("@")]
                function.header = f"{start}{head}({found[1]} {name}{', ' * (rest[0] != ')')}{rest}"
            else:
                function.blocks = [[mention.sub("poison", line) for line in each] for each in function.blocks]
                return str(module)
        return str(module)

    return (partial(delete, chunk) for chunk in chunks(instruction_count(text)))


def _straighten(text: str) -> Iterator[Candidate[str]]:
    """All of a function's blocks run into one."""

    def merge() -> str:
        module = editing.editable(text)
        for function in module.functions.values():
            lines = [line for block in function.blocks for line in block[1:] if not _TERMINATOR.match(line)]
            function.blocks = [["entry:", *lines, "  ret void"]]
        return str(module)

    yield merge


def _drop_unused(text: str) -> Iterator[Candidate[str]]:
    def count(name: str) -> int:
        return len(re.findall(rf"{re.escape(name)}(?![\w.$-])", text))

    def declarations() -> str:
        pattern = r"(?m)^(?:declare [^@\n]*)?(@[\w.$-]+).*\n"
        return re.sub(pattern, lambda line: line[0] if count(line[1]) > 1 else "", text)

    def arguments() -> str:
        def header(line: re.Match[str]) -> str:
            kept = re.sub(
                rf"(?<=[( ]){editing.TYPE}[^%,]*({editing.LOCAL})(, )?",
                lambda m: m[0] if count(m[1]) > 1 else "",
                line[0],
            )
            return kept.replace(", )", ")")

        return re.sub(r"(?m)^define .*", header, text)

    yield declarations
    yield arguments
    yield from (partial(re.sub, pattern, "", text) for pattern in _NOISE)


def _sort_key(text: str) -> tuple[int, int, str]:
    return instruction_count(text), len(text), text


def with_old_float_literals(text: str) -> str:
    """LLVM 22 and earlier know neither `f0x…` nor `-inf`."""

    def bits(literal: re.Match[str]) -> str:
        digits = literal[2]
        if len(digits) == 8:
            digits = struct.pack(">d", struct.unpack(">f", bytes.fromhex(digits))[0]).hex().upper()
        return f"{literal[1]}0x{('R' if 'bfloat' in literal[1] else 'H') * (len(digits) == 4)}{digits}"

    text = re.sub(r"(bfloat [^\n]*?|)\bf0x([0-9A-Fa-f]+)", bits, text)
    for word, pattern in (("-inf", "FFF0"), (r"\+inf", "7FF0"), (r"\+qnan", "7FF8"), ("-qnan", "FFF8")):
        text = re.sub(rf"(?<=[ (]){word}\b", f"0x{pattern}{'0' * 12}", text)
    return text


def _with_llvm_reduce(
    tool: str, text: str, is_interesting: Callable[[str], bool], should_stop: Callable[[], bool]
) -> str:
    with tempfile.TemporaryDirectory(prefix="ttfuzz-") as scratch:
        Path(scratch, "in.ll").write_text(with_old_float_literals(text))
        Path(scratch, "test").write_text(_TEST)
        Path(scratch, "test").chmod(0o700)
        for name in ("request", "reply"):
            os.mkfifo(Path(scratch, name))
        request, reply = (os.open(Path(scratch, name), os.O_RDWR) for name in ("request", "reply"))
        command = [tool, "--test=./test", "--max-pass-iterations=1", "-o", "out.ll", "in.ll"]
        child = Child(command, cwd=scratch, environment={"TTFUZZ_PIPES": scratch, "TMPDIR": scratch})
        try:
            while child.code is None and not should_stop():
                if select.select([request], [], [], 0.1)[0]:
                    candidate = str(editing.editable(Path(os.fsdecode(os.read(request, 4096).strip())).read_text()))
                    holds = is_interesting(candidate)
                    text = min(text, candidate, key=_sort_key) if holds else text
                    os.write(reply, b"0\n" if holds else b"1\n")
        finally:
            child.wait(0)
            os.close(request)
            os.close(reply)
    return text


def reduce_llvm(text: str, is_interesting: Callable[[str], bool], should_stop: Callable[[], bool]) -> str:
    if not is_interesting(plain := str(editing.editable(text))):
        return text
    passes = [_delete_lines, _straighten, _drop_unused]
    text = reduce(plain, passes, is_interesting, _sort_key, should_stop)
    if tool := find_llvm_tool("llvm-reduce"):
        smaller = _with_llvm_reduce(tool, text, is_interesting, should_stop)
        text = reduce(smaller, passes, is_interesting, _sort_key, should_stop)
    return text
