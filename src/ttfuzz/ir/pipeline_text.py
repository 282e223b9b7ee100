"""Reads pass pipelines as people write them for `triton-opt`, and as MLIR prints them."""

import re
import shlex
from collections.abc import Iterable
from typing import NamedTuple

from ttfuzz.ir.syntax import GROUP
from ttfuzz.store.errors import InputError

#: Flags of `triton-opt` that name no pass.
_TOOL_FLAG = re.compile(r"(split-input-file|verify-\S+|allow-unregistered-dialect|mlir-\S+|debug\S*|run-reproducer|o)$")
_PIECE = re.compile(rf"\s*(?:[\w.]+\(|[),]|([\w.-]+)(?:(?=\{{)({GROUP}))?)")
_OPTION = re.compile(rf"([\w-]+)(?:=((?:(?=\{{){GROUP}|\S)*))?")


class PassText(NamedTuple):
    name: str
    options: dict[str, str]

    def __str__(self) -> str:
        options = " ".join(f"{name}={value}" for name, value in self.options.items())
        return f"{self.name}{{{options}}}" if options else self.name


def _options(text: str) -> dict[str, str]:
    return {match[1]: "true" if match[2] is None else match[2].strip("\"'") for match in _OPTION.finditer(text)}


def parse_pipeline(text: str) -> list[PassText]:
    """`a,b{x=1}` or `builtin.module(a, tt.func(b))`. Nesting is dropped: each pass knows what it runs on."""
    passes, position = [], 0
    while position < len(text.rstrip()):
        if not (piece := _PIECE.match(text, position)):
            raise InputError(f"cannot read the pass pipeline from {text[position:][:30]!r} on")
        passes += [PassText(piece[1], _options((piece[2] or "")[1:-1]))] if piece[1] else []
        position = piece.end()
    return passes


def parse_passes(text: str) -> list[PassText]:
    """Also takes `triton-opt`'s flags: `--a -b="x=1 y=2" --pass-pipeline=...`."""
    if not re.match(r"\s*-|[^{(]*=", text):
        return parse_pipeline(text)
    try:
        words = shlex.split(text)
    except ValueError as error:
        raise InputError(f"cannot read the passes: {error}") from None
    passes = []
    for previous, word in zip(["", *words], words, strict=False):
        name, _, value = word.lstrip("-").partition("=")
        if previous.lstrip("-") == "pass-pipeline" or name == "pass-pipeline":
            passes += parse_pipeline(value if name == "pass-pipeline" else word)
        elif _TOOL_FLAG.match(name) or not re.fullmatch(r"[\w.-]+", name) or previous == "-o":
            continue
        elif "=" in previous and not word.startswith("-") and passes:  # the shell has eaten the quotes
            passes[-1].options.update(_options(word))
        else:
            passes.append(PassText(name, _options(value)))
    return passes


def opt_flags(passes: Iterable[str]) -> str:
    """As `triton-opt` takes them, quoted for a shell."""
    flags = []
    for each in (each for text in passes for each in parse_pipeline(text)):
        options = " ".join(f"{name}={value}" for name, value in each.options.items() if value)
        flags.append(f"--{each.name}={shlex.quote(options)}" if options else f"--{each.name}")
    return " ".join(flags)
